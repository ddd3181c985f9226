use js_sys::Date;
use protocol::Kind;
use serde::{Deserialize, Serialize};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::Millis;
use crate::library::Filter;
use crate::text::Worded;
use crate::ui::choice;

/// What the fields above the list are set to.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Filters {
    pub kind: Option<Kind>,
    pub finished: Option<bool>,
    /// As a date field gives it: `2026-12-31`, or empty.
    pub last_day: String,
}

impl Filters {
    pub fn to_filter(&self) -> Filter {
        // With a time and no zone, a date is read as local. An empty one is not a number.
        let end = Date::parse(&format!("{}T23:59:59.999", self.last_day));
        let before = end.is_finite().then_some(end as Millis);
        Filter { kind: self.kind, finished: self.finished, before }
    }

    pub fn fields(&self, onchange: Callback<Self>) -> Html {
        let kinds = Kind::ALL.map(|kind| (Some(kind), kind.words()));
        let kinds = [(None, t!(all_games).to_owned())].into_iter().chain(kinds);
        let progresses =
            [(None, t!(all)), (Some(true), t!(finished)), (Some(false), t!(unfinished))];
        let progresses = progresses.map(|(finished, name)| (finished, name.to_owned()));
        let onkind = self.edit(&onchange, |filters, kind| filters.kind = kind);
        let onprogress = self.edit(&onchange, |filters, finished| filters.finished = finished);
        let onday = self.edit(&onchange, |filters, event: Event| {
            filters.last_day = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        html! {
            <div class="fields">
                {choice(t!(game), kinds, &self.kind, onkind)}
                {choice(t!(show), progresses, &self.finished, onprogress)}
                <label class="field">
                    <span>{t!(up_to)}</span>
                    // The attribute, since a half-typed date has no value and would be wiped.
                    <input type="date" ~defaultValue={self.last_day.clone()} onchange={onday} />
                </label>
            </div>
        }
    }

    fn edit<T: 'static>(&self, onchange: &Callback<Self>, set: fn(&mut Self, T)) -> Callback<T> {
        let filters = self.clone();
        onchange.reform(move |value| {
            let mut filters = filters.clone();
            set(&mut filters, value);
            filters
        })
    }
}
