use gloo_utils::document;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::text::{Element, rich};

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    /// The class that draws this player's piece.
    pub piece: &'static str,
    pub name: String,
    pub onready: Callback<()>,
}

/// Stands in for the board while two people change places.
#[component]
pub fn HandOver(HandOverProps { piece, name, onready }: &HandOverProps) -> Html {
    let node = use_node_ref();
    // The heading takes over a focus that went with the board. On the button, an Enter that was
    // meant for the board would show the next player's secrets.
    use_effect_with(node.clone(), |node| {
        let lost = document().active_element() == document().body().map(Into::into);
        if let Some(heading) = node.cast::<HtmlElement>().filter(|_| lost) {
            let _ = heading.focus();
        }
    });
    html! {
        <div class="hand-over">
            <i class={*piece} />
            <h2 ref={node} tabindex="-1">{rich(&t!(pass_the_screen, player = Element(0)), &[html! { <bdi>{name}</bdi> }])}</h2>
            <p>{t!(fleets_are_hidden)}</p>
            <button type="button" onclick={onready.reform(|_| ())}>{t!(show_my_sea)}</button>
        </div>
    }
}
