use yew::prelude::*;

use super::ONCE;

/// A button that is disabled without `onpress`. It stays focusable, so that a keyboard user who
/// has undone every move is not thrown back to the top of the page.
pub fn button(label: &str, class: impl Into<Classes>, onpress: Option<Callback<()>>) -> Html {
    plain_button(label, class.into(), onpress)
}

fn plain_button(label: &str, class: Classes, onpress: Option<Callback<()>>) -> Html {
    let disabled = onpress.is_none().then_some("true");
    let onclick = onpress.map(|onpress| onpress.reform(|_| ()));
    html! { <button type="button" {class} aria-disabled={disabled} {onclick}>{label}</button> }
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    /// Makes `New game` the obvious next step.
    pub over: bool,
    /// Whether `Undo` and `Redo` are shown at all.
    pub has_undo: bool,
    pub onnew: Callback<()>,
    pub onundo: Option<Callback<()>>,
    pub onredo: Option<Callback<()>>,
    pub onhint: Option<Callback<()>>,
    pub onrestore: Option<Callback<()>>,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    html! {
        <div class="controls">
            {button("New game", classes!(ONCE, props.over.then_some("primary")), Some(props.onnew.clone()))}
            if props.has_undo {
                {button("Undo", "", props.onundo.clone())}
                {button("Redo", "", props.onredo.clone())}
            }
            {button("Hint", "", props.onhint.clone())}
            if props.onrestore.is_some() {
                {button("Bring back the previous game", ["link", ONCE], props.onrestore.clone())}
            }
        </div>
    }
}
