use game::Seat;
use gloo_utils::document;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::ENSIGN;

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    pub seat: Seat,
    pub name: String,
    pub onready: Callback<()>,
}

/// Stands in for the seas while two people change places.
#[component]
pub fn HandOver(HandOverProps { seat, name, onready }: &HandOverProps) -> Html {
    let node = use_node_ref();
    // It takes over a focus that went with the seas.
    use_effect_with(node.clone(), |node| {
        let lost = document().active_element() == document().body().map(Into::into);
        if let Some(button) = node.cast::<HtmlElement>().filter(|_| lost) {
            let _ = button.focus();
        }
    });
    html! {
        <div class="hand-over">
            <i class={ENSIGN[*seat]} />
            <h2>{"Pass the screen to "}<bdi>{name}</bdi></h2>
            <p>{"Both fleets are hidden until then."}</p>
            <button ref={node} type="button" onclick={onready.reform(|_| ())}>{"Show my sea"}</button>
        </div>
    }
}
