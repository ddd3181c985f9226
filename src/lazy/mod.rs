//! Every page but Reversi's. They are linked as a WebAssembly module of their own, so that the
//! first Reversi move does not wait for them.

mod loader;

use yew::prelude::*;

pub use loader::LazyLoader;

use crate::laser::ServedLevels;
use crate::online::Online;
use crate::route::use_route;
use crate::{browser, router};

#[component]
pub fn LazyPages() -> Html {
    let page = router::lazy_page(use_route());
    if browser::has_server() {
        html! { <Online><ServedLevels>{page}</ServedLevels></Online> }
    } else {
        page
    }
}
