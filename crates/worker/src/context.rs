use std::cell::Cell;
use std::time::Duration;

/// What the Web Worker does for a job.
pub trait Host {
    fn now_ms(&self) -> f64;

    /// The file that came with the job, which is empty if none did.
    fn file_bytes(&self) -> Vec<u8>;

    fn file_text(&self) -> String;

    /// Tells the page how far the job has got.
    fn report(&self, percent: u8);

    /// Sends `bytes` with the answer, which as JSON would be slow to read.
    fn attach(&self, bytes: &[u8]);
}

/// A job's time, its file and its way to the page.
pub struct Context<'a> {
    pub host: &'a dyn Host,
    began: f64,
    reported: Cell<u8>,
}

impl<'a> Context<'a> {
    pub fn new(host: &'a dyn Host) -> Self {
        Self { host, began: host.now_ms(), reported: Cell::new(0) }
    }

    /// The time since the job began.
    pub fn elapsed_ms(&self) -> u32 {
        (self.host.now_ms() - self.began) as u32
    }

    /// The same, as the engines take it.
    pub fn clock(&self) -> impl Fn() -> Duration {
        || Duration::from_millis(self.elapsed_ms().into())
    }

    /// Says how much is `done`, from 0 to 1. The page hears only of each whole percent.
    pub fn progress(&self, done: f32) {
        let percent = (100.0 * done) as u8;
        if self.reported.replace(percent) != percent {
            self.host.report(percent);
        }
    }
}
