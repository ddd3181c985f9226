//! Asks the Web Worker, so that the page never waits for a search.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Engine, Job};
use yew::prelude::*;

use crate::browser;
use crate::ui::notice;

const STALLED_AFTER_MS: u32 = 6000;

#[derive(Clone, PartialEq)]
pub enum JobStatus<A> {
    Idle,
    Thinking,
    /// Still waiting for the engine or its weights to download.
    Stalled {
        retry: Callback<()>,
    },
    Ready(Rc<A>),
    Failed {
        retry: Callback<()>,
    },
}

impl<A> JobStatus<A> {
    pub fn answer(&self) -> Option<&Rc<A>> {
        match self {
            Self::Ready(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Thinking | Self::Stalled { .. })
    }

    /// Says that the worker has failed or stalled, if it has, and offers to try again.
    pub fn notice(&self) -> Html {
        self.failure().unwrap_or_default()
    }

    /// [`notice`](Self::notice), for a page that has several jobs and shows one failure.
    pub fn failure(&self) -> Option<Html> {
        match self {
            Self::Failed { retry } => Some(retry_notice(t!(computer_failed), retry)),
            Self::Stalled { retry } => Some(retry_notice(t!(computer_stalled), retry)),
            _ => None,
        }
    }
}

fn retry_notice(text: &'static str, retry: &Callback<()>) -> Html {
    notice(text, t!(retry), retry.clone())
}

/// The worker's answer to `job`, given no sooner than `pace_ms` after asking.
///
/// Another job, `None` or unmounting cancels the search, and its answer is never seen.
#[hook]
pub fn use_job<J: Job>(job: Option<J>, pace_ms: u32) -> JobStatus<J::Answer> {
    let message = job.map(|job| JobMessage {
        name: J::NAME,
        job: serde_json::to_string(&job).expect("jobs have only text for keys"),
        weights: J::Engine::WEIGHTS.unwrap_or_default(),
    });
    let asked = message.is_some();
    let (reply, retry) = use_reply(message, pace_ms);
    let is_stalled = reply == Some(Reply::Stalled);
    let answer = use_memo(reply, |reply| {
        reply.as_ref().map(|reply| match reply {
            Reply::Json(json) => serde_json::from_str(json).ok().map(Rc::new),
            Reply::Failure | Reply::Stalled => None,
        })
    });
    match &*answer {
        Some(Some(answer)) => JobStatus::Ready(Rc::clone(answer)),
        Some(None) if is_stalled => JobStatus::Stalled { retry },
        Some(None) => JobStatus::Failed { retry },
        None if asked => JobStatus::Thinking,
        None => JobStatus::Idle,
    }
}

/// Like [`use_job`], and hands each answer to `onanswer` once.
#[hook]
pub fn use_answer<J: Job>(
    job: Option<J>,
    pace_ms: u32,
    onanswer: Callback<J::Answer>,
) -> JobStatus<J::Answer> {
    let status = use_job(job, pace_ms);
    use_effect_with(status.answer().cloned(), move |answer| {
        if let Some(answer) = answer {
            onanswer.emit(J::Answer::clone(answer));
        }
    });
    status
}

#[derive(Clone, PartialEq)]
struct JobMessage {
    name: &'static str,
    job: String,
    weights: &'static str,
}

#[derive(Clone, PartialEq)]
enum Reply {
    Json(Rc<str>),
    Failure,
    Stalled,
}

#[hook]
fn use_reply(message: Option<JobMessage>, pace_ms: u32) -> (Option<Reply>, Callback<()>) {
    let attempt = use_state(|| 0_u32);
    let update = use_force_update();
    // Each message gets a cell of its own, so no reply can be taken for another message's.
    let reply_cell = use_memo((message.clone(), *attempt), |_| RefCell::new(None));
    use_effect_with((message, *attempt), {
        let reply_cell = reply_cell.clone();
        move |(message, _)| {
            let deliver = Callback::from(move |reply| {
                if reply_cell.replace(Option::clone(&reply)) != reply {
                    update.force_update();
                }
            });
            let running =
                message.as_ref().and_then(|message| RunningJob::send(message, pace_ms, deliver));
            || drop(running)
        }
    });
    let reply = reply_cell.borrow().clone();
    (reply, Callback::from(move |()| attempt.set(*attempt + 1)))
}

thread_local! {
    /// A worker that has finished its job and still has its weights loaded.
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

/// A job that a worker is running. Dropping it cancels the search.
struct RunningJob {
    /// Empty once the worker has answered.
    busy: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
}

impl RunningJob {
    fn send(message: &JobMessage, pace_ms: u32, deliver: Callback<Option<Reply>>) -> Option<Self> {
        let Some(worker) = IDLE.take().or_else(spawn) else {
            deliver.emit(Some(Reply::Failure));
            return None;
        };
        let busy = Rc::new(Cell::new(Some(worker.clone())));
        let due = browser::now() + u64::from(pace_ms);
        let stalled = deliver.reform(|()| Some(Reply::Stalled));
        let stall_timer =
            Rc::new(Cell::new(Some(Interval::new(STALLED_AFTER_MS, move || stalled.emit(())))));
        let on_error = EventListener::once(&worker, "error", {
            let (deliver, stall_timer) = (deliver.clone(), stall_timer.clone());
            move |_| {
                stall_timer.take();
                deliver.emit(Some(Reply::Failure));
            }
        });
        let on_message = EventListener::new(&worker, "message", {
            let (busy, mut is_answered) = (busy.clone(), false);
            move |event| {
                // The worker goes on to other jobs, whose messages are not for this one.
                if is_answered {
                    return;
                }
                stall_timer.take();
                // The worker first says that it has loaded what it needs.
                let Some(reply) = read_reply(event.unchecked_ref()) else {
                    return deliver.emit(None);
                };
                is_answered = true;
                if reply != Reply::Failure {
                    stop(IDLE.replace(busy.take()));
                }
                match due.saturating_sub(browser::now()).min(pace_ms.into()) {
                    0 => deliver.emit(Some(reply)),
                    wait => {
                        let deliver = deliver.clone();
                        Timeout::new(wait as u32, move || deliver.emit(Some(reply))).forget();
                    }
                }
            }
        });
        let parts =
            Array::of3(&message.name.into(), &(&message.job).into(), &message.weights.into());
        worker.post_message(&parts).expect("text can always be posted");
        Some(Self { busy, _listeners: [on_error, on_message] })
    }
}

impl Drop for RunningJob {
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

fn read_reply(event: &MessageEvent) -> Option<Reply> {
    let message: Array = event.data().dyn_into().ok()?;
    let (succeeded, text) = (message.get(0), message.get(1));
    if succeeded.is_truthy() {
        return Some(Reply::Json(text.as_string().unwrap_or_default().into()));
    }
    web_sys::console::warn_1(&text);
    Some(Reply::Failure)
}
