//! How much one client may ask of one process. `docs/server.md` lists every limit.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use protocol::{Cause, PlayerId, Refusal};
use tokio::sync::Semaphore;

use crate::failure::require;

/// A client's address. One IPv6 customer has a whole /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(wide) => Ipv6Addr::from_bits(wide.to_bits() >> 64 << 64).into(),
            narrow => narrow,
        })
    }
}

pub struct Limits {
    pub sockets_of_address: ConcurrencyLimit<Address>,
    pub sockets_of_player: ConcurrencyLimit<PlayerId>,
    pub connecting: Rate<Address>,
    pub new_guests: Rate<Address>,
    pub requests: Rate<Address>,
    pub chat: Rate<PlayerId>,
    /// Whatever bothers another player or leaves rows behind.
    pub approaches: Rate<PlayerId>,
    pub forms: Rate<Address>,
    pub password_guesses: Rate<String>,
    /// Hashing and solving take a core each, and games must keep one. A hash takes 19 MB too.
    pub heavy_work: Arc<Semaphore>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            sockets_of_address: ConcurrencyLimit::new(1000, Cause::TooManyConnections),
            sockets_of_player: ConcurrencyLimit::new(10, Cause::TooManyTabs),
            connecting: Rate::new(2000, 20, Cause::ConnectingTooOften),
            new_guests: Rate::new(600, 1000, Cause::TooManyGuests),
            requests: Rate::new(5000, 1, Cause::TooManyRequests),
            chat: Rate::new(8, 2000, Cause::WritingTooFast),
            approaches: Rate::new(30, 2000, Cause::TooOften),
            forms: Rate::new(600, 1000, Cause::TooManyForms),
            password_guesses: Rate::new(10, 30_000, Cause::TooManyGuesses),
            heavy_work: Arc::new(Semaphore::new(
                std::thread::available_parallelism()
                    .map_or(1, |cores| cores.get().div_ceil(2).min(2)),
            )),
        }
    }
}

impl Limits {
    /// For the messages of one socket.
    pub fn socket_rate() -> DefaultDirectRateLimiter {
        RateLimiter::direct(quota(100, 50))
    }

    /// Runs `work` off the async threads, when a core is free for it.
    pub async fn heavy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.heavy_work.clone().acquire_owned();
        let turn =
            tokio::time::timeout(Duration::from_secs(30), turn).await.map_err(|_| Cause::Busy)?;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(|_| Cause::Busy.into())
    }

    pub fn prune(&self) {
        [&self.connecting, &self.new_guests, &self.requests, &self.forms]
            .into_iter()
            .for_each(Rate::prune);
        [&self.chat, &self.approaches].into_iter().for_each(Rate::prune);
        self.password_guesses.prune();
    }
}

fn quota(burst: u32, then_every_ms: u64) -> Quota {
    let steady = Quota::with_period(Duration::from_millis(then_every_ms));
    steady
        .zip(NonZeroU32::new(burst))
        .map(|(quota, burst)| quota.allow_burst(burst))
        .expect("no quota is zero")
}

/// How often each key may do something.
pub struct Rate<K: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<K>,
    cause: Cause,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(burst: u32, then_every_ms: u64, cause: Cause) -> Self {
        Self { limiter: RateLimiter::keyed(quota(burst, then_every_ms)), cause }
    }

    pub fn spend(&self, key: &K) -> Result<(), Refusal> {
        require(self.limiter.check_key(key).is_ok(), self.cause)
    }

    fn prune(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

/// How many of something each key may have at once.
pub struct ConcurrencyLimit<K> {
    taken: Arc<Mutex<HashMap<K, u32>>>,
    most: u32,
    cause: Cause,
}

/// Given back when it is dropped.
pub struct Permit<K: Eq + Hash> {
    taken: Arc<Mutex<HashMap<K, u32>>>,
    key: K,
}

impl<K: Copy + Eq + Hash> ConcurrencyLimit<K> {
    fn new(most: u32, cause: Cause) -> Self {
        Self { taken: Arc::default(), most, cause }
    }

    pub fn take(&self, key: K) -> Result<Permit<K>, Refusal> {
        let mut taken = self.taken.lock();
        let count = taken.entry(key).or_default();
        require(*count < self.most, self.cause)?;
        *count += 1;
        Ok(Permit { taken: self.taken.clone(), key })
    }

    pub fn is_taken(&self, key: &K) -> bool {
        self.taken.lock().contains_key(key)
    }

    pub fn total(&self) -> u32 {
        self.taken.lock().values().sum()
    }
}

impl<K: Eq + Hash> Drop for Permit<K> {
    fn drop(&mut self) {
        let mut taken = self.taken.lock();
        match taken.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(taken.remove(&self.key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_address_and_a_mapped_address_is_itself() {
        let address = |text: &str| Address::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
    }

    #[test]
    fn a_permit_that_is_dropped_can_be_taken_again() {
        let permits = ConcurrencyLimit::new(2, Cause::TooManyTabs);
        let (first, second) = (permits.take(1).unwrap(), permits.take(1).unwrap());
        assert!(permits.take(1).is_err() && permits.take(2).is_ok());
        drop(first);
        assert!(permits.take(1).is_ok() && permits.is_taken(&1));
        drop(second);
        assert!(!permits.is_taken(&1));
    }
}
