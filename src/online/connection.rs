use std::ops::Deref;
use std::rc::Rc;

use gloo_net::http;
use protocol::{
    AccountForm, Me, NewRecoveryCode, RecoveryCode, RecoveryCodeForm, Refusal, Request,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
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
        let outcome = post("account", form).await.map(drop);
        self.state.dispatch(if outcome.is_ok() { SocketEvent::Reset } else { SocketEvent::Paused });
        self.socket.open();
        outcome
    }
}

/// Ends the account's last code.
pub async fn new_recovery_code(password: String) -> Result<RecoveryCode, Refusal> {
    let response = post("recovery-code", &RecoveryCodeForm { password }).await?;
    read(response).await.map(|NewRecoveryCode { code }| code)
}

async fn post(route: &str, form: &impl Serialize) -> Result<http::Response, Refusal> {
    let request = http::Request::post(&api(route)).header("Content-Type", "application/json");
    let request = request.body(serde_json::to_string(form).expect("keys are text"));
    let response =
        request.map_err(|_| no_connection())?.send().await.map_err(|_| no_connection())?;
    if response.ok() { Ok(response) } else { Err(read(response).await?) }
}

async fn read<T: DeserializeOwned>(response: http::Response) -> Result<T, Refusal> {
    serde_json::from_str(&response.text().await.unwrap_or_default()).map_err(|_| no_connection())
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
