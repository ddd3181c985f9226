use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::storage::Versioned;

/// How long a game has run. It reads the clock instead of counting ticks, which a browser may
/// delay; it is stored stopped, so time while the page is closed does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stopwatch {
    elapsed: Millis,
    #[serde(skip)]
    running_since: Option<Millis>,
}

/// The time of one game, as it is stored beside the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// Its id.
    #[serde(rename = "began")]
    pub game: u64,
    pub elapsed: Millis,
}

impl Versioned for Reading {}

impl Stopwatch {
    pub fn at(elapsed: Millis) -> Self {
        Self { elapsed, running_since: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(&self, now: Millis) -> Millis {
        self.elapsed.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    #[must_use]
    pub fn stopped(self, now: Millis) -> Self {
        Self { elapsed: self.read(now), running_since: None }
    }

    #[must_use]
    pub fn running(self, now: Millis) -> Self {
        Self { running_since: Some(now), ..self.stopped(now) }
    }

    /// Takes over a reading, if it is a later one. Only for a stopwatch that is stopped.
    pub fn catch_up(&mut self, elapsed: Millis) {
        self.elapsed = self.elapsed.max(elapsed);
    }
}

/// `m:ss`, or `h:mm:ss` from one hour on.
pub fn clock_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_counts() {
        let watch = Stopwatch::default().running(100).stopped(400).running(9_000);
        assert_eq!(watch.read(9_050), 350);
    }

    #[test]
    fn a_clock_that_is_set_back_takes_no_time_away() {
        assert_eq!(Stopwatch::default().running(0).running(500).read(20), 500);
    }

    #[test]
    fn hours_appear_only_when_needed() {
        assert_eq!([0, 59, 3599, 3661].map(clock_text), ["0:00", "0:59", "59:59", "1:01:01"]);
    }
}
