//! Which games the explorer counts.

use reversi_explorer::Filter;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::sources::OWN;
use crate::ui::{TextField, segments};

/// As they are typed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Filters {
    words: String,
    first_year: String,
    last_year: String,
    only_own: bool,
}

impl Filters {
    /// A year that is only half typed sets no limit yet.
    pub fn to_filter(&self) -> Filter {
        let year = |text: &str| text.trim().parse().ok().filter(|&year| year >= 1000);
        Filter {
            words: self.words.clone(),
            first_year: year(&self.first_year),
            last_year: year(&self.last_year),
            collection: self.only_own.then_some(OWN),
        }
    }

    pub fn fields(&self, onchange: &Callback<Self>) -> Html {
        let text =
            |label: &'static str, kind: &'static str, field: fn(&mut Self) -> &mut String| {
                let filters = self.clone();
                let value = field(&mut filters.clone()).clone();
                let oninput = onchange.reform(move |typed| {
                    let mut next = filters.clone();
                    *field(&mut next) = typed;
                    next
                });
                html! { <TextField {label} {kind} {value} {oninput} /> }
            };
        let whose = [(false, t!(all_games).to_owned()), (true, t!(my_games).to_owned())];
        let filters = self.clone();
        html! {
            <div class="fields game-filters">
                {segments(t!(whose_games), whose, &self.only_own, onchange.reform(move |only_own| Self { only_own, ..filters.clone() }))}
                {text(t!(player_or_event), "search", |it| &mut it.words)}
                {text(t!(first_year), "number", |it| &mut it.first_year)}
                {text(t!(last_year), "number", |it| &mut it.last_year)}
            </div>
        }
    }
}
