//! Stepping through a game that has ended.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button;

#[derive(PartialEq, Properties)]
pub struct ReplayProps {
    pub length: usize,
    /// None at the end.
    pub ply: Option<usize>,
    pub onchange: Callback<Option<usize>>,
}

#[component]
pub fn Replay(&ReplayProps { length, ply, ref onchange }: &ReplayProps) -> Html {
    let shown = ply.unwrap_or(length);
    let go = onchange.reform(move |ply| (ply < length).then_some(ply));
    let step = |to: Option<usize>| to.map(|to| go.reform(move |()| to));
    let oninput = go.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        if length > 0 {
            <div class="replay">
                {button(t!(back), "", step(shown.checked_sub(1)))}
                <input type="range" aria-label={t!(replay)} max={length.to_string()} value={shown.to_string()} {oninput} />
                {button(t!(forward), "", step(ply.map(|ply| ply + 1)))}
            </div>
        }
    }
}
