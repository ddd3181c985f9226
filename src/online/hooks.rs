//! The three ways in which a page talks to the server: it looks, it asks, or it acts.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::document;
use protocol::{Answer, Place, Reason, Refusal, Request};
use yew::prelude::*;

use super::connection::{Connection, use_connection};
use super::socket::Reply;
use crate::text::Worded;
use crate::ui::{error, notice, use_delay};

pub const RETRY_MS: u32 = 2000;

/// Has the server push `place` while the calling component is on screen.
#[hook]
pub fn use_look(place: Place) -> Option<Refusal> {
    let connection = use_connection();
    let gaps = connection.gaps;
    // A page is taken down before the next one is put up, so this cannot undo that one's look.
    use_effect_with((), |()| move || connection.ask(Request::Look(Place::Elsewhere), drop));
    use_query(Some(Request::Look(place)), gaps).and_then(|reply| Reply::clone(&reply).err())
}

/// The reply to `request`. It is asked again on each new connection, and when `edition` changes.
#[hook]
pub fn use_query<E: PartialEq + 'static>(
    request: Option<Request>,
    edition: E,
) -> Option<Rc<Reply>> {
    let connection = use_connection();
    let latest = use_state(|| None::<(Request, Rc<Reply>)>);
    let attempt = use_state(|| 0_u32);
    use_effect_with((request.clone().filter(|_| connection.is_up()), edition, *attempt), {
        let latest = latest.setter();
        move |(request, ..)| {
            if let Some(request) = request.clone() {
                connection.ask(request.clone(), move |reply| {
                    latest.set(Some((request.clone(), reply.into())))
                });
            }
        }
    });
    let reply = latest.as_ref().filter(|(asked, _)| Some(asked) == request.as_ref());
    let reply = reply.map(|(_, reply)| reply.clone());
    let failed = matches!(
        reply.as_deref(),
        Some(Err(Refusal { reason: Reason::Unavailable | Reason::Limit, .. }))
    );
    use_delay(
        *attempt,
        failed.then_some(RETRY_MS),
        Callback::from(move |()| attempt.set(*attempt + 1)),
    );
    reply
}

/// The reply to a request for a list of people, which a deleted account leaves at once.
#[hook]
pub fn use_list(request: Request) -> Option<Rc<Reply>> {
    let deletions = use_connection().deletions;
    use_query(Some(request), deletions)
}

/// Whether this tab is in the background.
#[hook]
pub fn use_hidden() -> bool {
    let update = use_force_update();
    use_effect_with((), |()| {
        let listener =
            EventListener::new(&document(), "visibilitychange", move |_| update.force_update());
        || drop(listener)
    });
    document().hidden()
}

/// What stands in for a page whose reply has not come, or is a refusal.
pub fn placeholder(refusal: Option<&Refusal>) -> Html {
    match refusal {
        Some(refusal) => error(&refusal.words()),
        None => html! { <p class="faint">{t!(asking_the_server)}</p> },
    }
}

/// Sends what a player does, and remembers why the last thing was refused.
#[derive(Clone, PartialEq)]
pub struct Actions {
    connection: Connection,
    progress: UseStateHandle<Progress>,
}

#[derive(Clone, PartialEq)]
enum Progress {
    Idle,
    Waiting,
    Refused(Refusal),
}

#[hook]
pub fn use_actions() -> Actions {
    Actions { connection: use_connection(), progress: use_state_eq(|| Progress::Idle) }
}

impl Actions {
    pub fn send(&self, request: Request, ondone: Callback<Answer>) {
        let progress = self.progress.setter();
        progress.set(Progress::Waiting);
        self.connection.ask(request, move |reply| match reply {
            Ok(answer) => {
                progress.set(Progress::Idle);
                ondone.emit(answer);
            }
            // The current state has come with it, and says all that there is to say.
            Err(Refusal { reason: Reason::Stale, .. }) => progress.set(Progress::Idle),
            Err(refusal) => progress.set(Progress::Refused(refusal)),
        });
    }

    /// For a [`button`](crate::ui::button), which is disabled while the connection is down.
    pub fn on(&self, request: Request) -> Option<Callback<()>> {
        self.on_then(request, Callback::noop())
    }

    pub fn on_then(&self, request: Request, ondone: Callback<Answer>) -> Option<Callback<()>> {
        let actions = self.clone();
        let send = move |()| actions.send(request.clone(), ondone.clone());
        self.connection.is_up().then(|| send.into())
    }

    pub fn is_waiting(&self) -> bool {
        *self.progress == Progress::Waiting
    }

    pub fn refusal(&self) -> Option<String> {
        if let Progress::Refused(refusal) = &*self.progress { Some(refusal.words()) } else { None }
    }

    pub fn dismiss(&self) {
        if self.refusal().is_some() {
            self.progress.set(Progress::Idle);
        }
    }

    pub fn notice(&self) -> Html {
        let (Some(text), actions) = (self.refusal(), self.clone()) else { return Html::default() };
        notice(&text, t!(dismiss), Callback::from(move |()| actions.dismiss()))
    }
}
