use std::ops::Deref;
use std::rc::Rc;

use gloo_net::http;
use protocol::{AccountForm, Me, Refusal, Request};
use yew::prelude::*;

use super::api;
use super::socket::{Reply, Socket, no_connection};
use super::state::{LinkState, ServerState, SocketEvent};

/// What every online page gets by context. It dereferences to what the server has told.
#[derive(Clone)]
pub struct Connection {
    state: UseReducerHandle<ServerState>,
    socket: Rc<Socket>,
}

impl Connection {
    pub fn is_up(&self) -> bool {
        self.link == LinkState::Up
    }

    pub fn me(&self) -> Option<&Me> {
        self.state.me.as_deref()
    }

    pub fn ask(&self, request: Request, onreply: impl Fn(Reply) + 'static) {
        self.socket.ask(request, onreply.into());
    }

    /// A socket is whoever its cookie was when it opened, so the form goes between two sockets.
    pub async fn submit(&self, form: &AccountForm) -> Result<(), Refusal> {
        self.socket.close();
        let outcome = post(form).await.unwrap_or_else(|| Err(no_connection()));
        self.state.dispatch(if outcome.is_ok() { SocketEvent::Reset } else { SocketEvent::Paused });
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
    type Target = ServerState;

    fn deref(&self) -> &ServerState {
        &self.state
    }
}

impl PartialEq for Connection {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

#[hook]
pub fn use_connection_root() -> Connection {
    let state = use_reducer(ServerState::default);
    let socket = use_memo((), |()| Socket::new(state.dispatcher().to_callback()));
    use_effect_with((), {
        let socket = socket.clone();
        move |()| {
            socket.open();
            move || socket.close()
        }
    });
    Connection { state, socket }
}

#[hook]
pub fn use_connection() -> Connection {
    use_context().expect("Online provides the connection")
}
