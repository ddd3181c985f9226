use std::ops::Deref;
use std::rc::Rc;

use gloo_net::http;
use protocol::{AccountForm, Me, Refusal, Request};
use yew::prelude::*;

use super::api;
use super::socket::{Reply, Socket, no_connection};
use super::state::{Link, Tidings, Told};

/// What every online page gets by context. It dereferences to what the server has told.
#[derive(Clone)]
pub struct Connection {
    told: UseReducerHandle<Told>,
    socket: Rc<Socket>,
}

impl Connection {
    pub fn is_up(&self) -> bool {
        self.link == Link::Up
    }

    pub fn me(&self) -> Option<&Me> {
        self.told.me.as_deref()
    }

    pub fn ask(&self, request: Request, onreply: impl Fn(Reply) + 'static) {
        self.socket.ask(request, onreply.into());
    }

    /// A socket is whoever its cookie was when it opened, so the form goes between two sockets.
    pub async fn submit(&self, form: &AccountForm) -> Result<(), Refusal> {
        self.socket.close();
        let outcome = post(form).await.unwrap_or_else(|| Err(no_connection()));
        self.told.dispatch(if outcome.is_ok() { Tidings::Reset } else { Tidings::Paused });
        self.socket.open();
        outcome
    }
}

async fn post(form: &AccountForm) -> Option<Result<(), Refusal>> {
    let request = http::Request::post(&api("account")).header("Content-Type", "application/json");
    let response = request.body(serde_json::to_string(form).ok()?).ok()?.send().await.ok()?;
    if response.ok() {
        Some(Ok(()))
    } else {
        serde_json::from_str(&response.text().await.ok()?).ok().map(Err)
    }
}

impl Deref for Connection {
    type Target = Told;

    fn deref(&self) -> &Told {
        &self.told
    }
}

impl PartialEq for Connection {
    fn eq(&self, other: &Self) -> bool {
        self.told == other.told
    }
}

#[hook]
pub fn use_connection_root() -> Connection {
    let told = use_reducer(Told::default);
    let socket = use_memo((), |()| Socket::new(told.dispatcher().to_callback()));
    use_effect_with((), {
        let socket = socket.clone();
        move |()| {
            socket.open();
            move || socket.close()
        }
    });
    Connection { told, socket }
}

#[hook]
pub fn use_connection() -> Connection {
    use_context().expect("Online provides the connection")
}
