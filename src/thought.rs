//! Asks the Web Worker, so that the page never waits for thought.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Brain, Job};
use yew::prelude::*;

use crate::browser;
use crate::ui::Notice;

#[derive(Clone, PartialEq)]
pub enum Thought<A> {
    Idle,
    Thinking,
    Ready(Rc<A>),
    Failed { retry: Callback<()> },
}

impl<A> Thought<A> {
    pub fn answer(&self) -> Option<&Rc<A>> {
        match self {
            Self::Ready(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Thinking)
    }

    /// Says that the worker failed, if it did, and offers to try again.
    pub fn notice(&self) -> Html {
        self.failure().unwrap_or_default()
    }

    /// [`notice`](Self::notice), for a page that has several thoughts and shows one failure.
    pub fn failure(&self) -> Option<Html> {
        match self {
            Self::Failed { retry } => Some(failure_notice(retry)),
            _ => None,
        }
    }
}

fn failure_notice(retry: &Callback<()>) -> Html {
    let text = "The computer player could not be loaded. Check the connection, or reload the page.";
    html! { <Notice {text} action="Retry" onaction={retry} /> }
}

/// The worker's answer to `job`, given no sooner than `pace_ms` after asking.
///
/// Another job, `None` or unmounting cancels the search, and its answer is never seen.
#[hook]
pub fn use_thought<J: Job>(job: Option<J>, pace_ms: u32) -> Thought<J::Answer> {
    let order = job.map(|job| Order {
        name: J::NAME,
        job: serde_json::to_string(&job).expect("jobs have only text for keys"),
        weights: J::Brain::WEIGHTS.unwrap_or_default(),
    });
    let asked = order.is_some();
    let (reply, retry) = use_reply(order, pace_ms);
    let answer = use_memo(reply, |reply| {
        reply.as_ref().map(|reply| match reply {
            Reply::Json(json) => serde_json::from_str(json).ok().map(Rc::new),
            Reply::Failure => None,
        })
    });
    match &*answer {
        Some(Some(answer)) => Thought::Ready(Rc::clone(answer)),
        Some(None) => Thought::Failed { retry },
        None if asked => Thought::Thinking,
        None => Thought::Idle,
    }
}

/// Like [`use_thought`], and hands each answer to `onanswer` once.
#[hook]
pub fn use_answer<J: Job>(
    job: Option<J>,
    pace_ms: u32,
    onanswer: Callback<J::Answer>,
) -> Thought<J::Answer> {
    let thought = use_thought(job, pace_ms);
    use_effect_with(thought.answer().cloned(), move |answer| {
        if let Some(answer) = answer {
            onanswer.emit(J::Answer::clone(answer));
        }
    });
    thought
}

#[derive(Clone, PartialEq)]
struct Order {
    name: &'static str,
    job: String,
    weights: &'static str,
}

#[derive(Clone, PartialEq)]
enum Reply {
    Json(Rc<str>),
    Failure,
}

#[hook]
fn use_reply(order: Option<Order>, pace_ms: u32) -> (Option<Reply>, Callback<()>) {
    let attempt = use_state(|| 0_u32);
    let update = use_force_update();
    // A new order gets a new box, so no reply can be taken for another order's.
    let inbox = use_memo((order.clone(), *attempt), |_| RefCell::new(None));
    use_effect_with((order, *attempt), {
        let inbox = inbox.clone();
        move |(order, _)| {
            let deliver = Callback::from(move |reply| {
                inbox.replace(Some(reply));
                update.force_update();
            });
            let errand = order.as_ref().and_then(|order| Errand::send(order, pace_ms, deliver));
            || drop(errand)
        }
    });
    let reply = inbox.borrow().clone();
    (reply, Callback::from(move |()| attempt.set(*attempt + 1)))
}

thread_local! {
    /// A worker that has finished its job and still has its weights loaded.
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

/// One order on its way. Dropping it cancels the search.
struct Errand {
    /// Empty once the worker has answered.
    busy: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
}

impl Errand {
    fn send(order: &Order, pace_ms: u32, deliver: Callback<Reply>) -> Option<Self> {
        let Some(worker) = IDLE.take().or_else(spawn) else {
            deliver.emit(Reply::Failure);
            return None;
        };
        let busy = Rc::new(Cell::new(Some(worker.clone())));
        let due = browser::now() + u64::from(pace_ms);
        let on_error = EventListener::once(&worker, "error", {
            let deliver = deliver.clone();
            move |_| deliver.emit(Reply::Failure)
        });
        let on_message = EventListener::once(&worker, "message", {
            let busy = busy.clone();
            move |event| {
                let reply = read_reply(event.unchecked_ref());
                if reply != Reply::Failure {
                    stop(IDLE.replace(busy.take()));
                }
                match due.saturating_sub(browser::now()).min(pace_ms.into()) {
                    0 => deliver.emit(reply),
                    wait => drop(Timeout::new(wait as u32, move || deliver.emit(reply)).forget()),
                }
            }
        });
        let message = Array::of3(&order.name.into(), &(&order.job).into(), &order.weights.into());
        worker.post_message(&message).expect("text can always be posted");
        Some(Self { busy, _listeners: [on_error, on_message] })
    }
}

impl Drop for Errand {
    /// Without shared memory, the only way to stop a search is to end its worker.
    fn drop(&mut self) {
        stop(self.busy.take());
    }
}

fn spawn() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&browser::asset("worker.js"), &options).ok()
}

fn stop(worker: Option<Worker>) {
    if let Some(worker) = worker {
        worker.terminate();
    }
}

fn read_reply(event: &MessageEvent) -> Reply {
    let message: Array = event.data().unchecked_into();
    let (succeeded, text) = (message.get(0), message.get(1));
    if succeeded.is_truthy() {
        return Reply::Json(text.as_string().unwrap_or_default().into());
    }
    web_sys::console::warn_1(&text);
    Reply::Failure
}
