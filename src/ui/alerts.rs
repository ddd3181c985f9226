//! Messages that any code in any module can show at the top of any page.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::notice;
use crate::route::Route;

const SHOW: &str = "parlour-alert";
const WITHDRAW: &str = "parlour-alert-over";

/// Shows `text` until it is dismissed, and only once however often it is asked.
pub fn show(text: &str) {
    send(SHOW, text);
}

/// Like [`show`], until the page that the address has by now is left.
pub fn show_on_this_page(text: &str) {
    show(text);
    let (text, page) = (text.to_owned(), Route::current().page());
    let own = Rc::new(Cell::new(None));
    let listener = EventListener::new(&window(), "hashchange", {
        let own = own.clone();
        move |_| {
            if Route::current().page() != page {
                withdraw(&text);
                // Later, since a listener cannot be dropped while it runs.
                let own = own.clone();
                spawn_local(async move { drop(own.take()) });
            }
        }
    });
    own.set(Some(listener));
}

pub fn withdraw(text: &str) {
    send(WITHDRAW, text);
}

/// The modules share no memory, so it goes as an event of the window.
fn send(kind: &'static str, text: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&text.into());
    // Later, since the first render may come before `Alerts` listens.
    spawn_local(async move {
        let event = CustomEvent::new_with_event_init_dict(kind, &init);
        let _ = event.and_then(|event| window().dispatch_event(&event));
    });
}

#[component]
pub fn Alerts() -> Html {
    let (texts, update) = (use_mut_ref(Vec::<String>::new), use_force_update());
    let _listeners = use_memo((), |()| {
        [SHOW, WITHDRAW].map(|kind| {
            let (texts, update) = (texts.clone(), update.clone());
            EventListener::new(&window(), kind, move |event| {
                let text = event.unchecked_ref::<CustomEvent>().detail().as_string();
                let mut texts = texts.borrow_mut();
                texts.retain(|shown| Some(shown) != text.as_ref());
                texts.extend(text.filter(|_| kind == SHOW));
                update.force_update();
            })
        })
    });
    let dismissible = |text: &String| {
        let dismissed = text.clone();
        notice(text, t!(dismiss), Callback::from(move |()| withdraw(&dismissed)))
    };
    html! { <div class="notices alerts">{for texts.borrow().iter().map(dismissible)}</div> }
}
