use yew::prelude::*;

use super::button;

/// A message that stays until its button, which says `action`, is pressed.
pub fn notice(text: &str, action: &str, onaction: Callback<()>) -> Html {
    html! { <div class="notice" role="alert"><p>{text}</p>{button(action, "", Some(onaction))}</div> }
}

/// A message that stays for as long as its cause.
pub fn error(text: &str) -> Html {
    html! { <p class="error" role="alert">{text}</p> }
}
