//! Every page but Reversi's. They are linked as two WebAssembly modules of their own, so that the
//! first Reversi move waits for neither, and no other page for both.

mod loader;

use yew::prelude::*;

pub use loader::LazyLoader;

use crate::games::reversi::GameOpener;
use crate::laser::ServedLevels;
use crate::online::Online;
use crate::route::use_route;
use crate::{browser, router};

#[derive(Clone, Copy, PartialEq)]
pub enum LazyModule {
    Local,
    /// What needs a server, and the laser maze and My games, to which a server adds.
    Online,
}

#[component]
pub fn LocalPages() -> Html {
    let page = router::local_page(use_route());
    html! { <><GameOpener />{page}</> }
}

#[component]
pub fn OnlinePages() -> Html {
    let page = router::online_page(use_route());
    if browser::has_server() {
        html! { <Online><ServedLevels>{page}</ServedLevels></Online> }
    } else {
        page
    }
}
