use protocol::Variant;
use yew::prelude::*;

use crate::browser;
use crate::route::Route;
use crate::ui::button;

/// Leads from a game's page to the same game online, if there is a server.
pub fn invite_button(variant: Variant) -> Html {
    let oninvite = Callback::from(move |()| Route::Invite { variant }.go());
    html! { if browser::has_server() { {button("Invite a friend", "", Some(oninvite))} } }
}
