//! Word of long work on standard error, by the clock rather than by how the work goes.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

/// Does `work`, and meanwhile prints what `state` says every two seconds.
pub fn report_during<T>(work: impl FnOnce() -> T, state: impl Fn() -> String + Send) -> T {
    let start = Instant::now();
    every(BETWEEN_REPORTS, move || eprintln!("{}, after {:.0?}", state(), start.elapsed()), work)
}

fn every<T>(period: Duration, report: impl Fn() + Send, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                report();
            }
        });
        work()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_finds_nothing_is_reported_on_all_the_same() {
        let (reports, heard) = mpsc::channel();
        let report = move || reports.send(()).unwrap();
        assert_eq!(every(Duration::from_millis(1), report, || heard.iter().take(3).count()), 3);
    }
}
