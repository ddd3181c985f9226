use js_sys::Date;
use protocol::Kind;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::Millis;
use crate::library::Filter;
use crate::ui::choice;

pub fn fields(filter: Filter, onchange: Callback<Filter>) -> Html {
    let kinds = Kind::ALL.map(|kind| (Some(kind), kind.name().to_owned()));
    let kinds = [(None, "All games".to_owned())].into_iter().chain(kinds);
    let progresses = [(None, "All"), (Some(true), "Finished"), (Some(false), "Unfinished")];
    let ondate = onchange.reform(move |event: Event| {
        let day = event.target_unchecked_into::<HtmlInputElement>().value();
        // With a time and no zone, a date is read as local. An empty one is not a number.
        let end = Date::parse(&format!("{day}T23:59:59.999"));
        Filter { before: end.is_finite().then_some(end as Millis), ..filter }
    });
    html! {
        <div class="fields">
            {choice("Game", kinds, &filter.kind, onchange.reform(move |kind| Filter { kind, ..filter }))}
            {choice("Show", progresses.map(|(it, name)| (it, name.to_owned())), &filter.finished, onchange.reform(move |finished| Filter { finished, ..filter }))}
            <label class="field"><span>{"Up to"}</span><input type="date" onchange={ondate} /></label>
        </div>
    }
}
