//! The WebSocket: numbers requests, matches their replies, and comes back by itself.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use protocol::{
    Answer, Envelope, Farewell, MAX_SILENCE_MS, Message, Reason, Refusal, Request,
    reconnect_delay_ms,
};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

use super::api;
use super::state::SocketEvent;
use crate::browser;

/// A request without a sign of life for this long is said to be slow, and after the next, lost.
const SLOW_MS: u32 = 2000;
const STALLED_MS: u32 = 8000;

pub type Reply = Result<Answer, Refusal>;

#[derive(Clone)]
pub struct Socket {
    state: Rc<RefCell<State>>,
    onevent: Callback<SocketEvent>,
}

#[derive(Default)]
struct State {
    connection: Option<OpenSocket>,
    /// Gives up on a silent connection, or tries again without one.
    timer: Option<Timeout>,
    /// The player had a live game when the server last said.
    is_playing: bool,
    is_slow: bool,
    failures: u32,
    last_id: u32,
    waiting: Vec<(u32, Callback<Reply>)>,
}

struct OpenSocket {
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

impl Socket {
    pub fn new(onevent: Callback<SocketEvent>) -> Self {
        Self { state: Rc::default(), onevent }
    }

    pub fn open(&self) {
        let url =
            api(&format!("socket?version={}", protocol::LATEST_VERSION)).replacen("http", "ws", 1);
        // `navigator.onLine` is not asked, since it can be false on a working local network.
        let Ok(socket) = WebSocket::new(&url) else { return self.disconnected(None) };
        let (receiver, closer) = (self.clone(), self.clone());
        let listeners = [
            EventListener::new(&socket, "message", move |event| {
                receiver.receive(event.unchecked_ref())
            }),
            EventListener::new(&socket, "close", move |_| closer.disconnected(None)),
        ];
        self.state.borrow_mut().connection = Some(OpenSocket { socket, _listeners: listeners });
        self.restart_silence_timer();
    }

    /// Stays closed until [`open`](Self::open).
    pub fn close(&self) {
        let waiting = {
            let mut state = self.state.borrow_mut();
            (state.connection, state.timer) = (None, None);
            std::mem::take(&mut state.waiting)
        };
        waiting.into_iter().for_each(|(_, onreply)| onreply.emit(Err(no_connection())));
    }

    pub fn ask(&self, request: Request, onreply: Callback<Reply>) {
        let mut state = self.state.borrow_mut();
        state.last_id += 1;
        let id = state.last_id;
        let text = serde_json::to_string(&Envelope { id, request }).expect("keys are text");
        let open = state
            .connection
            .as_ref()
            .filter(|connection| connection.socket.ready_state() == WebSocket::OPEN);
        if open.is_some_and(|connection| connection.socket.send_with_str(&text).is_ok()) {
            state.waiting.push((id, onreply));
            let is_first = state.waiting.len() == 1;
            drop(state);
            if is_first {
                self.restart_silence_timer();
            }
        } else {
            drop(state);
            onreply.emit(Err(no_connection()));
        }
    }

    fn receive(&self, event: &MessageEvent) {
        self.restart_silence_timer();
        if std::mem::take(&mut self.state.borrow_mut().is_slow) {
            self.onevent.emit(SocketEvent::Slow(false));
        }
        match serde_json::from_str(&event.data().as_string().unwrap_or_default()) {
            Ok(Message::Done { id, answer }) => self.answer(id, Ok(answer)),
            Ok(Message::Refused { id, refusal }) => {
                self.answer(id.unwrap_or_default(), Err(refusal))
            }
            Ok(Message::Pulse) => {}
            Ok(Message::Goodbye(farewell)) => self.disconnected(Some(farewell)),
            Ok(message) => {
                self.state.borrow_mut().failures = 0;
                if let Message::Me(me) = &message {
                    self.state.borrow_mut().is_playing =
                        me.games.iter().any(|game| game.terms.is_live());
                }
                self.onevent.emit(SocketEvent::Message(message, browser::now()));
            }
            Err(_) => self.disconnected(Some(Farewell::Outdated)),
        }
    }

    fn answer(&self, id: u32, reply: Reply) {
        let asker =
            self.state.borrow_mut().waiting.extract_if(.., |(asked, _)| *asked == id).next();
        self.restart_silence_timer();
        if let Some((_, onreply)) = asker {
            onreply.emit(reply);
        }
    }

    fn disconnected(&self, farewell: Option<Farewell>) {
        self.close();
        let State { failures, is_playing, .. } = *self.state.borrow();
        self.state.borrow_mut().failures = failures.saturating_add(1);
        let delay_ms =
            |failures| reconnect_delay_ms(failures, is_playing, browser::random() as u32);
        match farewell {
            Some(Farewell::Outdated) => {}
            // Another tab is getting the new cookie, which a new guest's must not replace.
            Some(Farewell::SignedOut) => self.after(1000, Self::open),
            Some(Farewell::Refused(_)) => self.after(2000 + delay_ms(failures), Self::open),
            Some(Farewell::Stopping) | None => self.after(delay_ms(failures), Self::open),
        }
        self.onevent.emit(SocketEvent::Lost(farewell));
    }

    fn restart_silence_timer(&self) {
        if self.state.borrow().waiting.is_empty() {
            return self.after(MAX_SILENCE_MS, |socket| socket.disconnected(None));
        }
        self.after(SLOW_MS, |socket| {
            socket.state.borrow_mut().is_slow = true;
            socket.after(STALLED_MS - SLOW_MS, |socket| socket.disconnected(None));
            socket.onevent.emit(SocketEvent::Slow(true));
        });
    }

    fn after(&self, delay_ms: u32, then: fn(&Self)) {
        let socket = self.clone();
        self.state.borrow_mut().timer = Some(Timeout::new(delay_ms, move || then(&socket)));
    }
}

pub fn no_connection() -> Refusal {
    Reason::Unavailable.because(t!(no_connection))
}
