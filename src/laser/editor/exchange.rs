//! Levels as text, in and out.

use laser::{Draft, Level};
use yew::prelude::*;

use super::workshop::{Edit, Workshop};
use crate::browser;
use crate::kept::Kept;
use crate::laser::{counted, sentence};
use crate::ui::{Import, button};

const MAX_IMPORTED: usize = 500;

#[derive(PartialEq, Properties)]
pub struct ExchangeProps {
    pub workshop: Kept<Workshop>,
}

#[component]
pub fn Exchange(ExchangeProps { workshop }: &ExchangeProps) -> Html {
    let onedit = workshop.callback(Edit::Import);
    let onimport = Callback::from(move |text: String| {
        let levels = laser::read(&text).map_err(sentence)?;
        if levels.len() > MAX_IMPORTED {
            return Err(format!("This is more than the limit of {MAX_IMPORTED} levels at a time."));
        }
        onedit.emit(levels.iter().map(|level| Draft::clone(level)).collect());
        Ok(format!("Imported {}.", counted(levels.len(), "level")))
    });
    let onexport = workshop.levels().next().map(|_| {
        let workshop = workshop.clone();
        Callback::from(move |()| {
            let texts: Vec<_> = workshop.levels().map(|level| level.to_string()).collect();
            browser::download("laser-levels.txt", &texts.join("\n"));
        })
    });
    html! {
        <>
            if let Ok(level) = Level::new(workshop.open.clone()) {
                <label class="field">
                    <span>{"This level as text"}</span>
                    <textarea class="code" rows="9" readonly=true value={level.to_string()} />
                </label>
            }
            {button("Download all playable levels", "", onexport)}
            <Import label="Levels to import" {onimport} />
        </>
    }
}
