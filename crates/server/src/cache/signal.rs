use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use slab::Slab;
use tokio::sync::Notify;

/// Wakes one connection, whichever of its signals has news. It is registered once for each, so
/// the connection has one thing to wait on.
pub type Waker = Arc<Notify>;

#[derive(Default)]
pub struct Signal {
    count: AtomicU64,
    wakers: Mutex<Slab<Waker>>,
}

impl Signal {
    pub fn send(&self) {
        self.count.fetch_add(1, Ordering::AcqRel);
        self.wakers.lock().iter().for_each(|(_, waker)| waker.notify_one());
    }

    pub fn listen(self: &Arc<Self>, waker: &Waker) -> Listener {
        let place = self.wakers.lock().insert(waker.clone());
        Listener { signal: self.clone(), place, heard: self.count.load(Ordering::Acquire) }
    }
}

pub struct Listener {
    signal: Arc<Signal>,
    place: usize,
    heard: u64,
}

impl Listener {
    pub fn has_news(&self) -> bool {
        self.signal.count.load(Ordering::Acquire) != self.heard
    }

    /// Whether there was any.
    pub fn take_news(&mut self) -> bool {
        let count = self.signal.count.load(Ordering::Acquire);
        std::mem::replace(&mut self.heard, count) != count
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.signal.wakers.lock().remove(self.place);
    }
}
