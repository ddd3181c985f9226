use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use protocol::Reason;

use crate::db::word;

pub struct Metrics {
    /// From a move's arrival to its commit.
    pub move_seconds: Histogram,
    pub games_ended: Counter,
    pub refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            move_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 12)),
            games_ended: Counter::default(),
            refusals: Family::default(),
        }
    }
}

impl Metrics {
    pub fn count_refusal(&self, reason: Reason) {
        self.refusals.get_or_create(&[("reason", word(reason))]).inc();
    }
}
