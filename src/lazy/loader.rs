use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::ui::notice;

#[wasm_bindgen]
extern "C" {
    /// In `static/boot.js`.
    #[wasm_bindgen(js_name = startLazyPages)]
    fn start_lazy_pages() -> js_sys::Promise;
}

#[derive(PartialEq, Properties)]
pub struct LazyLoaderProps {
    /// Whether the current page is one of the lazy module's.
    pub needed: bool,
}

/// Starts the lazy module when one of its pages is wanted, or at once if it has a server to talk to.
#[component]
pub fn LazyLoader(&LazyLoaderProps { needed }: &LazyLoaderProps) -> Html {
    let asked = use_mut_ref(|| false);
    let loaded = use_state(|| None);
    use_effect_with(needed || browser::has_server(), {
        let loaded = loaded.setter();
        move |&wanted| {
            if wanted && !asked.replace(true) {
                spawn_local(async move { loaded.set(Some(start_lazy_pages().await.is_ok())) });
            }
        }
    });
    // A browser remembers a failed import until the page is loaded again.
    let onaction = |()| browser::reload();
    match *loaded {
        None if needed => html! { <p class="page faint">{t!(setting_the_table)}</p> },
        Some(false) if needed => html! {
            <div class="page">
                {notice(t!(page_not_loaded), t!(retry), onaction.into())}
            </div>
        },
        _ => Html::default(),
    }
}
