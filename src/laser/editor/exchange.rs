//! Levels as text, in and out.

use laser::{Draft, Level};
use yew::prelude::*;

use super::drafts::{Edit, LevelDrafts};
use crate::browser;
use crate::storage::Store;
use crate::text::Worded;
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
        let levels = laser::read(&text).map_err(|error| error.words())?;
        if levels.len() > MAX_IMPORTED {
            return Err(t!(laser_too_many_levels, limit = MAX_IMPORTED));
        }
        onedit.emit(levels.iter().map(|level| Draft::clone(level)).collect());
        Ok(t!(laser_imported, count = levels.len()))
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
                    <span>{t!(this_level_as_text)}</span>
                    <textarea class="code" rows="9" readonly=true value={level.to_string()} />
                </label>
            }
            {button(t!(download_all_playable_levels), "", onexport)}
            <Import label={t!(levels_to_import)} {onimport} />
        </>
    }
}
