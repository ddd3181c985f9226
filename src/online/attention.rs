//! Tells a player who is not looking that a game needs them: in the tab's title, on the app's icon,
//! and by a notification if they have asked for one.

use gloo_utils::{document, window};
use js_sys::{Function, Reflect};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{
    MutationObserver, MutationObserverInit, Notification, NotificationOptions,
    NotificationPermission, ServiceWorkerRegistration,
};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::connection::use_connection;
use super::words;
use crate::route::Route;
use crate::storage::{self, Preferences, Versioned, use_store};
use crate::text::Worded;
use crate::ui::{error, switch, use_change};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Notifications {
    wanted: bool,
}

impl Versioned for Notifications {}

impl Preferences for Notifications {
    const NAME: &'static str = "notifications";
}

#[component]
pub fn Attention() -> Html {
    let connection = use_connection();
    let mut calls = Vec::new();
    if let Some(me) = connection.me() {
        for game in connection.unfinished().iter().filter(|game| game.needs_me()) {
            let (player, name) = (
                words::name_of(words::opponent(game.pairing, me.id)),
                game.pairing.terms.kind().words(),
            );
            calls.push((Route::Game { id: game.pairing.id }, t!(notify_turn, player, game = name)));
        }
    }
    use_effect_with(calls.len(), |&count| {
        set_badge(count);
        let title = TitleCount::show(count);
        || drop(title)
    });
    if let Some(me) = connection.me() {
        for challenge in me.received_challenges() {
            let terms = words::terms(challenge.terms);
            calls.push((Route::Lobby, t!(challenges_you, player = challenge.from.name, terms)));
        }
    }
    use_change(calls, |before, now| {
        let is_looking = !document().hidden() && document().has_focus() == Ok(true);
        if !is_looking && storage::peek::<Notifications>().is_some_and(|it| it.wanted) {
            now.iter()
                .filter(|call| !before.contains(call))
                .for_each(|(route, text)| notify(route, text));
        }
    });
    Html::default()
}

/// Keeps a count in front of the title, which pages of any module set, until it is dropped.
struct TitleCount {
    prefix: String,
    observer: MutationObserver,
    _onchange: Closure<dyn Fn()>,
}

impl TitleCount {
    fn show(count: usize) -> Option<Self> {
        let prefix = (count > 0).then(|| format!("({count}) "))?;
        let wanted = prefix.clone();
        let mark = move || {
            if !document().title().starts_with(&wanted) {
                document().set_title(&format!("{wanted}{}", document().title()));
            }
        };
        mark();
        let onchange = Closure::<dyn Fn()>::new(mark);
        let observer = MutationObserver::new(onchange.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        observer
            .observe_with_options(&*document().query_selector("title").ok()??, &options)
            .ok()?;
        Some(Self { prefix, observer, _onchange: onchange })
    }
}

impl Drop for TitleCount {
    fn drop(&mut self) {
        self.observer.disconnect();
        document().set_title(document().title().trim_start_matches(&self.prefix));
    }
}

/// Zero clears it. Only some browsers have a badge, and only for an installed app.
fn set_badge(count: usize) -> Option<()> {
    let navigator = window().navigator();
    let set: Function = Reflect::get(&navigator, &"setAppBadge".into()).ok()?.dyn_into().ok()?;
    let done: js_sys::Promise = set.call1(&navigator, &count.into()).ok()?.dyn_into().ok()?;
    spawn_local(async { drop(done.await) });
    Some(())
}

/// A page served over plain HTTP has neither.
fn can_notify() -> bool {
    let has = |owner: &JsValue, name: &str| Reflect::has(owner, &name.into()) == Ok(true);
    has(&window(), "Notification") && has(&window().navigator(), "serviceWorker")
}

/// Through the service worker, since a phone allows no other way. It opens `route` on a tap.
fn notify(route: &Route, text: &str) {
    let options = NotificationOptions::new();
    options.set_body(text);
    // Several tabs then make one notification.
    options.set_tag(&route.link());
    let show = async move {
        let worker: ServiceWorkerRegistration =
            window().navigator().service_worker().ready()?.await?.unchecked_into();
        worker.show_notification_with_options(t!(site_name), &options)?.await
    };
    if can_notify() {
        spawn_local(async { drop(show.await) });
    }
}

#[component]
pub fn NotifySwitch() -> Html {
    let (settings, is_refused) = (use_store::<Notifications>(), use_state(|| false));
    if !can_notify() {
        return Html::default();
    }
    let is_allowed = || Notification::permission() == NotificationPermission::Granted;
    let (store, onrefusal) =
        (settings.callback(|wanted| Notifications { wanted }), is_refused.setter());
    let onchange = Callback::from(move |wanted: bool| {
        let (store, onrefusal) = (store.clone(), onrefusal.clone());
        let Some(asked) =
            (wanted && !is_allowed()).then(Notification::request_permission).and_then(Result::ok)
        else {
            return store.emit(wanted);
        };
        spawn_local(async move {
            drop(asked.await);
            store.emit(is_allowed());
            onrefusal.set(!is_allowed());
        });
    });
    html! {
        <>
            {switch(t!(notify_me), settings.wanted && is_allowed(), onchange)}
            if *is_refused { {error(t!(notifications_refused))} }
        </>
    }
}
