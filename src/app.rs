use yew::prelude::*;

use crate::annex::Door;
use crate::frame::Frame;
use crate::kept::use_kept;
use crate::reversi::{ReversiPage, ReversiTable};
use crate::route::{Route, use_route};
use crate::ui::use_title;

/// The routes, the page frame, and the Reversi game that every Reversi page shares.
#[component]
pub fn App() -> Html {
    let route = use_route();
    let reversi: ReversiTable = use_kept();
    let page = match &route {
        Route::Home | Route::Reversi => html! { <ReversiPage /> },
        Route::NotFound => html! { <NotFound /> },
        _ => Html::default(),
    };
    html! {
        <ContextProvider<ReversiTable> context={reversi}>
            <Door route={route.clone()} />
            <Frame {route} />
            {page}
        </ContextProvider<ReversiTable>>
    }
}

#[component]
fn NotFound() -> Html {
    use_title("Page not found".into());
    html! {
        <div class="sheet">
            <h1>{"Page not found"}</h1>
            <p>{"There is no game at this address."}</p>
            <a class="button primary" href={Route::Home.href()}>{"Play Reversi"}</a>
        </div>
    }
}
