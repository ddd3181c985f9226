use yew::prelude::*;

use crate::browser;
use crate::frame::Frame;
use crate::games::reversi::ReversiTable;
use crate::lazy::{LazyLoader, LazyModule};
use crate::route::use_route;
use crate::router;
use crate::storage::use_store;
use crate::ui::alerts::Alerts;
use crate::ui::{guard_taps, use_change};

/// The page frame, and the Reversi game: one reducer's state, kept in local storage, from which
/// `ScorePanel`, `Timer`, `Board` and its `Cell`s are all drawn.
#[component]
pub fn App() -> Html {
    let route = use_route();
    let reversi: ReversiTable = use_store();
    let _guard = use_memo((), |()| guard_taps());
    use_effect_with((), |()| word_the_notices());
    use_change(route.clone().page(), |_, _| browser::scroll_to_top());
    let (page, lazy) = (router::first_page(route.clone()), router::lazy_module(route.clone()));
    html! {
        <ContextProvider<ReversiTable> context={reversi}>
            <Alerts />
            for module in [LazyModule::Local, LazyModule::Study, LazyModule::Online] { <LazyLoader {module} needed={lazy == Some(module)} /> }
            <Frame {route} />
            {page}
        </ContextProvider<ReversiTable>>
    }
}

/// `index.html` has these, since scripts show them.
fn word_the_notices() {
    for (id, text) in [
        ("crashed-text", t!(crashed)),
        ("crashed-button", t!(reload_the_page)),
        ("updated-text", t!(new_version_ready)),
        ("updated-button", t!(reload)),
        ("offline-ready-text", t!(offline_ready)),
    ] {
        browser::element(id).set_text_content(Some(text));
    }
}
