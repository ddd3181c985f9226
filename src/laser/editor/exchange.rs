//! Levels as text, in and out.

use laser::{Draft, Level};
use yew::prelude::*;

use super::drafts::{Edit, LevelDrafts};
use crate::browser;
use crate::laser::{counted, sentence};
use crate::storage::Store;
use crate::ui::{Import, button};

const MAX_IMPORTED: usize = 500;

#[derive(PartialEq, Properties)]
pub struct ExchangeProps {
    pub drafts: Store<LevelDrafts>,
}

#[component]
pub fn Exchange(ExchangeProps { drafts }: &ExchangeProps) -> Html {
    let onedit = drafts.callback(Edit::Import);
    let onimport = Callback::from(move |text: String| {
        let levels = laser::read(&text).map_err(sentence)?;
        if levels.len() > MAX_IMPORTED {
            return Err(format!("This is more than the limit of {MAX_IMPORTED} levels at a time."));
        }
        onedit.emit(levels.iter().map(|level| Draft::clone(level)).collect());
        Ok(format!("Imported {}.", counted(levels.len(), "level")))
    });
    let onexport = drafts.levels().next().map(|_| {
        let drafts = drafts.clone();
        Callback::from(move |()| {
            let texts: Vec<_> = drafts.levels().map(|level| level.to_string()).collect();
            browser::download("laser-levels.txt", &texts.join("\n"));
        })
    });
    html! {
        <>
            if let Ok(level) = Level::new(drafts.open.clone()) {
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
