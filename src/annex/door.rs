use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::route::Route;
use crate::ui::Notice;

#[wasm_bindgen]
extern "C" {
    /// In `static/boot.js`.
    #[wasm_bindgen(js_name = startModule)]
    fn start_module(name: &str) -> js_sys::Promise;
}

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    pub route: Route,
}

/// Starts the annex when one of its pages is wanted, or at once if it has a server to talk to.
#[component]
pub fn Door(DoorProps { route }: &DoorProps) -> Html {
    let asked = use_mut_ref(|| false);
    let loaded = use_state(|| None);
    use_effect_with(route.is_in_annex() || browser::has_server(), {
        let loaded = loaded.setter();
        move |&wanted| {
            if wanted && !asked.replace(true) {
                spawn_local(async move { loaded.set(Some(start_module("annex").await.is_ok())) });
            }
        }
    });
    // A browser remembers a failed import until the page is loaded again.
    let onaction = |()| browser::reload();
    match *loaded {
        None if route.is_in_annex() => html! { <p class="sheet faint">{"Setting the table…"}</p> },
        Some(false) if route.is_in_annex() => html! {
            <div class="sheet">
                <Notice text="This page could not be loaded. Check the connection." action="Retry" {onaction} />
            </div>
        },
        _ => Html::default(),
    }
}
