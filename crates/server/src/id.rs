//! Ids and chance, from the system's clock and random source.

use std::time::{Duration, SystemTime};

const RANDOM_BITS: u32 = 11;

pub fn random() -> u64 {
    getrandom::u64().expect("the system has a random source")
}

pub fn rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(random())
}

pub fn wall_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The microsecond and some random bits: ids sort by age, and processes need not agree on them.
pub fn fresh() -> i64 {
    first_at(wall_time()) | (random() >> (64 - RANDOM_BITS)) as i64
}

/// Every id that is older than `age` is below this.
pub fn older_than(age: Duration) -> i64 {
    first_at(wall_time().saturating_sub(age))
}

/// When `id` was made, in milliseconds since 1970.
pub fn birth_ms(id: i64) -> u64 {
    (id as u64 >> RANDOM_BITS) / 1000
}

fn first_at(time: Duration) -> i64 {
    (time.as_micros() as i64) << RANDOM_BITS
}
