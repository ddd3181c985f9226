use protocol::Kind;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::LazyModule;
use crate::browser;
use crate::offers::Topic;
use crate::ui::notice;

#[wasm_bindgen]
extern "C" {
    /// In `static/boot.js`.
    #[wasm_bindgen(js_name = startLazyModule)]
    fn start_lazy_module(name: &str) -> js_sys::Promise;
}

#[derive(PartialEq, Properties)]
pub struct LazyLoaderProps {
    pub module: LazyModule,
    /// Whether the current page is one of its own.
    pub needed: bool,
}

/// Starts a lazy module when one of its pages is wanted, or at once if it has a server to talk to.
#[component]
pub fn LazyLoader(&LazyLoaderProps { module, needed }: &LazyLoaderProps) -> Html {
    let (name, starts_at_once) = match module {
        LazyModule::Local => ("local-pages", false),
        LazyModule::Study => ("study-pages", false),
        LazyModule::Online => ("online-pages", browser::has_server()),
    };
    let asked = use_mut_ref(|| false);
    let loaded = use_state(|| None);
    // The study pages open the games that are pasted at a table.
    let is_offered = use_state_eq(|| false);
    let _watch = use_memo((), |()| {
        Kind::ALL.map(|kind| {
            let is_offered = is_offered.setter();
            Topic::Games(kind).watch(move || is_offered.set(module == LazyModule::Study))
        })
    });
    use_effect_with(needed || starts_at_once || *is_offered, {
        let loaded = loaded.setter();
        move |&wanted| {
            if wanted && !asked.replace(true) {
                spawn_local(async move { loaded.set(Some(start_lazy_module(name).await.is_ok())) });
            }
        }
    });
    // A browser remembers a failed import until the page is loaded again.
    let onaction = |()| browser::reload();
    match *loaded {
        None if needed => html! { <p class="page faint">{t!(setting_the_table)}</p> },
        Some(false) if needed || *is_offered => html! {
            <div class="page">
                {notice(t!(page_not_loaded), t!(retry), onaction.into())}
            </div>
        },
        _ => Html::default(),
    }
}
