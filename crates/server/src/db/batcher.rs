use std::time::Duration;

use protocol::Cause;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

use crate::failure::Result;

const MAX_BATCH: usize = 1000;

/// A database that is down must not be asked, and the log filled, as fast as it can refuse.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

/// Does the work of many callers together. What is asked during one batch joins the next, so the
/// cost of a round trip or a durable write is paid once for many, and a lone caller waits for nothing.
pub struct Batcher<In, Out>(mpsc::UnboundedSender<(In, oneshot::Sender<Result<Out>>)>);

impl<In: Send + 'static, Out: Send + 'static> Batcher<In, Out> {
    /// `work` answers in the order of the questions.
    pub fn start<F>(work: impl Fn(Vec<In>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<Result<Out>>>> + Send,
    {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        let batcher = Self(queue);
        tokio::spawn(async move {
            let mut batch: Vec<(In, oneshot::Sender<Result<Out>>)> = Vec::new();
            while waiting.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let (questions, callers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                match work(questions).await {
                    Ok(answers) => callers
                        .into_iter()
                        .zip(answers)
                        .for_each(|(caller, answer)| drop(caller.send(answer))),
                    Err(fault) => {
                        tracing::error!(%fault, requests = callers.len(), "a batch failed");
                        sleep(PAUSE_AFTER_FAILURE).await;
                    }
                }
            }
        });
        batcher
    }

    pub async fn ask(&self, question: In) -> Result<Out> {
        let (caller, answer) = oneshot::channel();
        self.0.send((question, caller)).map_err(|_| Cause::DatabaseUnavailable)?;
        answer.await.map_err(|_| Cause::DatabaseUnavailable)?
    }
}
