//! The clock that games run on. It advances only while some server can write to the database,
//! so downtime costs nobody time, and every process reads the same.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::db::{Change, values};
use crate::failure::Result;
use crate::id;
use crate::referee::Moment;

pub const HEARTBEAT: Duration = Duration::from_millis(500);
/// Of a longer gap between heartbeats, only this much counts.
const LONGEST_STEP_MS: i64 = 1000;

pub struct Uptime {
    last_beat: Mutex<(Moment, Instant)>,
}

impl Default for Uptime {
    fn default() -> Self {
        Self { last_beat: Mutex::new((0, Instant::now())) }
    }
}

impl Uptime {
    pub fn now(&self) -> Moment {
        let (moment, instant) = *self.last_beat.lock();
        moment + LONGEST_STEP_MS.min(instant.elapsed().as_millis() as i64)
    }

    /// Advances the stored clock. Pass the result to [`set`](Self::set) once it is committed.
    pub async fn beat(change: &mut Change<'_>) -> Result<Moment> {
        // A machine whose clock is a little behind adds nothing, or the two would count twice.
        // One that is far behind has had its clock set, and starts the count again.
        let advance = values!(
            "UPDATE uptime SET
                 total = total + CASE WHEN $1 < wall THEN 0 WHEN $1 > wall + $2 THEN $2 ELSE $1 - wall END,
                 wall = CASE WHEN $1 BETWEEN wall - 10000 AND wall THEN wall ELSE $1 END
             RETURNING total",
            id::wall_time().as_millis() as i64,
            LONGEST_STEP_MS,
        );
        Ok(advance.fetch_one(&mut **change).await?)
    }

    pub fn set(&self, moment: Moment) {
        *self.last_beat.lock() = (moment, Instant::now());
    }
}
