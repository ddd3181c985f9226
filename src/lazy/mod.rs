//! Every page but Reversi's. They are linked as three WebAssembly modules of their own, so that the
//! first Reversi move waits for none of them, and no other page for more than one.

mod loader;

use yew::prelude::*;

pub use loader::LazyLoader;

use crate::games::{backgammon, reversi};
use crate::laser::ServedLevels;
use crate::online::Online;
use crate::opener::Opener;
use crate::route::use_route;
use crate::{browser, router};

#[derive(Clone, Copy, PartialEq)]
pub enum LazyModule {
    Local,
    /// The reviews, and the readers, editors and puzzles around them.
    Study,
    /// What needs a server, and the laser maze and My games, to which a server adds.
    Online,
}

#[component]
pub fn LocalPages() -> Html {
    router::local_page(use_route())
}

#[component]
pub fn StudyPages() -> Html {
    let page = router::study_page(use_route());
    html! { <><Opener<reversi::ReadFiles> /><Opener<backgammon::ReadFiles> />{page}</> }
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
