//! The WebSocket: numbers requests, matches their replies, and comes back by itself.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use protocol::{Answer, Envelope, Farewell, MAX_SILENCE_MS, Message, Reason, Refusal, Request};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

use super::api;
use super::state::Tidings;
use crate::browser;

const FIRST_RETRY_MS: u32 = 250;
const LONGEST_RETRY_MS: u32 = 4000;

pub type Reply = Result<Answer, Refusal>;

#[derive(Clone)]
pub struct Socket {
    state: Rc<RefCell<State>>,
    ontidings: Callback<Tidings>,
}

#[derive(Default)]
struct State {
    line: Option<Line>,
    /// Gives up on a silent line, or tries again without one.
    timer: Option<Timeout>,
    failures: u32,
    last_id: u32,
    waiting: Vec<(u32, Callback<Reply>)>,
}

struct Line {
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

impl Drop for Line {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

impl Socket {
    pub fn new(ontidings: Callback<Tidings>) -> Self {
        Self { state: Rc::default(), ontidings }
    }

    pub fn open(&self) {
        let url = api(&format!("socket?version={}", protocol::VERSION)).replacen("http", "ws", 1);
        // An installed app that is offline should not fill the console with failures.
        let socket = window().navigator().on_line().then(|| WebSocket::new(&url).ok()).flatten();
        let Some(socket) = socket else { return self.lose(None) };
        let (hearer, loser) = (self.clone(), self.clone());
        let listeners = [
            EventListener::new(&socket, "message", move |event| hearer.hear(event.unchecked_ref())),
            EventListener::new(&socket, "close", move |_| loser.lose(None)),
        ];
        self.state.borrow_mut().line = Some(Line { socket, _listeners: listeners });
        self.expect_life();
    }

    /// Stays closed until [`open`](Self::open).
    pub fn close(&self) {
        let waiting = {
            let mut state = self.state.borrow_mut();
            (state.line, state.timer) = (None, None);
            std::mem::take(&mut state.waiting)
        };
        waiting.into_iter().for_each(|(_, onreply)| onreply.emit(Err(no_connection())));
    }

    pub fn ask(&self, request: Request, onreply: Callback<Reply>) {
        let mut state = self.state.borrow_mut();
        state.last_id += 1;
        let id = state.last_id;
        let text = serde_json::to_string(&Envelope { id, request }).expect("keys are text");
        let open = state.line.as_ref().filter(|line| line.socket.ready_state() == WebSocket::OPEN);
        if open.is_some_and(|line| line.socket.send_with_str(&text).is_ok()) {
            state.waiting.push((id, onreply));
        } else {
            drop(state);
            onreply.emit(Err(no_connection()));
        }
    }

    fn hear(&self, event: &MessageEvent) {
        self.expect_life();
        match serde_json::from_str(&event.data().as_string().unwrap_or_default()) {
            Ok(Message::Done { id, answer }) => self.answer(id, Ok(answer)),
            Ok(Message::Refused { id, refusal }) => {
                self.answer(id.unwrap_or_default(), Err(refusal))
            }
            Ok(Message::Pulse) => {}
            Ok(Message::Goodbye(farewell)) => self.lose(Some(farewell)),
            Ok(message) => {
                self.state.borrow_mut().failures = 0;
                self.ontidings.emit(Tidings::Message(message, browser::now()));
            }
            Err(_) => self.lose(Some(Farewell::Outdated)),
        }
    }

    fn answer(&self, id: u32, reply: Reply) {
        let asker =
            self.state.borrow_mut().waiting.extract_if(.., |(asked, _)| *asked == id).next();
        if let Some((_, onreply)) = asker {
            onreply.emit(reply);
        }
    }

    fn lose(&self, farewell: Option<Farewell>) {
        self.close();
        let failures = self.state.borrow().failures;
        self.state.borrow_mut().failures = failures.saturating_add(1);
        let patience = match farewell {
            Some(Farewell::Outdated) => None,
            // Another tab is getting the new cookie, which a new guest's must not replace.
            Some(Farewell::SignedOut) => Some(1000),
            Some(Farewell::Refused(_)) => Some(LONGEST_RETRY_MS),
            _ => Some(LONGEST_RETRY_MS.min(FIRST_RETRY_MS << failures.min(8))),
        };
        if let Some(patience) = patience {
            // Spread out, so that a restarted server is not met by everybody at once.
            self.after(patience + browser::random() as u32 % (patience / 2), Self::open);
        }
        self.ontidings.emit(Tidings::Lost(farewell));
    }

    fn expect_life(&self) {
        self.after(MAX_SILENCE_MS, |socket| socket.lose(None));
    }

    fn after(&self, delay_ms: u32, then: fn(&Self)) {
        let socket = self.clone();
        self.state.borrow_mut().timer = Some(Timeout::new(delay_ms, move || then(&socket)));
    }
}

pub fn no_connection() -> Refusal {
    Reason::Unavailable.because("There is no connection to the server.")
}
