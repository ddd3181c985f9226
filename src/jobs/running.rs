//! The Web Workers, and the messages of `static/worker.js`.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::Blob;
use gloo_timers::callback::{Interval, Timeout};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Engine, Job};
use yew::prelude::*;

use super::Update;
use crate::browser;

const STALLED_AFTER_MS: u32 = 6000;
/// WebAssembly's memory never shrinks, so a worker that has read a larger file is not kept.
const LARGE_FILE_BYTES: u64 = 4 << 20;

#[derive(Clone, PartialEq)]
pub struct JobMessage {
    pub name: &'static str,
    pub job: String,
    pub weights: &'static str,
    pub file: Option<Blob>,
}

impl JobMessage {
    pub fn of<J: Job>(job: &J) -> Self {
        Self {
            name: J::NAME,
            job: serde_json::to_string(job).expect("jobs have only text for keys"),
            weights: J::Engine::WEIGHTS.unwrap_or_default(),
            file: None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Reply {
    Update(Update),
    /// The answer, and what is attached to it.
    Json(Rc<str>, Option<Blob>),
    Failure,
}

thread_local! {
    /// A worker that has finished its job and still has its weights loaded.
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

/// A job that a worker is running. Dropping it cancels the search.
pub struct RunningJob {
    /// Empty once the worker has answered.
    busy: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
}

impl RunningJob {
    pub fn send(
        message: &JobMessage,
        pace_ms: u32,
        deliver: Callback<Option<Reply>>,
    ) -> Option<Self> {
        let Some(worker) = IDLE.take().or_else(spawn) else {
            deliver.emit(Some(Reply::Failure));
            return None;
        };
        let busy = Rc::new(Cell::new(Some(worker.clone())));
        let due = browser::now() + u64::from(pace_ms);
        let stalled = deliver.reform(|()| Some(Reply::Update(Update::Stalled)));
        let stall_timer =
            Rc::new(Cell::new(Some(Interval::new(STALLED_AFTER_MS, move || stalled.emit(())))));
        let on_error = EventListener::once(&worker, "error", {
            let (deliver, stall_timer) = (deliver.clone(), stall_timer.clone());
            move |_| {
                stall_timer.take();
                deliver.emit(Some(Reply::Failure));
            }
        });
        let is_kept = message.file.as_ref().is_none_or(|file| file.size() < LARGE_FILE_BYTES);
        let on_message = EventListener::new(&worker, "message", {
            let (busy, mut is_answered) = (busy.clone(), false);
            move |event| {
                // The worker goes on to other jobs, whose messages are not for this one.
                if is_answered {
                    return;
                }
                stall_timer.take();
                // The worker first says that it has loaded what it needs.
                let reply = match read_reply(event.unchecked_ref()) {
                    Some(last @ (Reply::Json(..) | Reply::Failure)) => last,
                    update => return deliver.emit(update),
                };
                is_answered = true;
                if reply != Reply::Failure && is_kept {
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
        let mut parts =
            Array::of3(&message.name.into(), &(&message.job).into(), &message.weights.into());
        parts.extend(message.file.iter().map(AsRef::<JsValue>::as_ref));
        worker.post_message(&parts).expect("text and files can always be posted");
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
    if let Some(percent) = event.data().as_f64() {
        return Some(Reply::Update(Update::Percent(percent as u8)));
    }
    let message: Array = event.data().dyn_into().ok()?;
    let (succeeded, text) = (message.get(0), message.get(1));
    if succeeded.is_truthy() {
        let attachment = message.get(2).dyn_into::<web_sys::Blob>().ok().map(Blob::from);
        return Some(Reply::Json(text.as_string().unwrap_or_default().into(), attachment));
    }
    web_sys::console::warn_1(&text);
    Some(Reply::Failure)
}
