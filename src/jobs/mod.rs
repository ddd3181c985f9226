//! Asks the Web Worker, so that the page never waits for a search.

mod running;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_file::Blob;
use worker::Job;
use yew::platform::pinned::oneshot;
use yew::prelude::*;

use crate::ui::notice;
use running::{JobMessage, Reply, RunningJob};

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
    let message = job.as_ref().map(JobMessage::of);
    let asked = message.is_some();
    let (reply, retry) = use_reply(message, pace_ms);
    let is_stalled = reply == Some(Reply::Update(Update::Stalled));
    let answer = use_memo(reply, |reply| match reply.as_ref()? {
        Reply::Json(json, _) => Some(serde_json::from_str(json).ok().map(Rc::new)),
        Reply::Failure => Some(None),
        Reply::Update(_) => None,
    });
    match &*answer {
        Some(Some(answer)) => JobStatus::Ready(Rc::clone(answer)),
        Some(None) => JobStatus::Failed { retry },
        None if is_stalled => JobStatus::Stalled { retry },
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

/// What a job that is [run] says before it answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    /// Still waiting for the engine or its weights to download.
    Stalled,
    Percent(u8),
}

/// The answer to `job` and what is attached to it, or None if the worker fails. Dropping the
/// future cancels the job.
pub async fn run<J: Job>(
    job: &J,
    file: Option<&Blob>,
    onupdate: Callback<Update>,
) -> Option<(J::Answer, Option<Blob>)> {
    let (sender, receiver) = oneshot::channel();
    let sender = RefCell::new(Some(sender));
    let deliver = Callback::from(move |reply| match reply {
        None => onupdate.emit(Update::Percent(0)),
        Some(Reply::Update(update)) => onupdate.emit(update),
        Some(last) => drop(sender.take().map(|sender| sender.send(last))),
    });
    let message = JobMessage { file: file.cloned(), ..JobMessage::of(job) };
    let _running = RunningJob::send(&message, 0, deliver)?;
    let Reply::Json(json, attachment) = receiver.await.ok()? else { return None };
    Some((serde_json::from_str(&json).ok()?, attachment))
}
