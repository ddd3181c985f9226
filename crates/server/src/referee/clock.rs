//! The players' own clocks. They are settled once a turn, so nothing within a turn can restart one.

use game::{PerSeat, Seat};
use protocol::{Clock, Times};

use super::{Match, Moment};

pub const DAY_MS: i64 = 24 * 3600 * 1000;

/// A clock may go this far below zero. The debt is kept, so it is forgiven once and not each move.
const LAG_MS: i64 = 500;

/// The time that each player starts with.
pub(super) fn full_ms(clock: Clock) -> i64 {
    match clock {
        Clock::Live { seconds, .. } => 1000 * i64::from(seconds),
        Clock::Days { days } => DAY_MS * i64::from(days),
    }
}

impl Match {
    /// The seat whose time passes. Whoever offers to give up goes on paying until the answer.
    pub fn on_the_clock(&self) -> Option<Seat> {
        let offering = self.board.offer().map(|offer| offer.seat);
        offering.or(self.board.status().turn()).filter(|_| self.is_running())
    }

    /// The time that `seat` has for a turn, if its own clock sets that.
    pub(super) fn allowance_ms(&self, seat: Seat) -> Option<i64> {
        match self.terms.clock()? {
            Clock::Live { .. } => {
                self.is_begun().then(|| self.left_ms[seat] + self.delay_ms() + LAG_MS)
            }
            Clock::Days { .. } => Some(self.left_ms[seat]),
        }
    }

    /// Takes the turn that ends at `now` off the clock of `seat`, and starts the next.
    pub(super) fn end_turn(&mut self, seat: Option<Seat>, has_moved: bool, now: Moment) {
        if let Some(seat) = seat.filter(|_| self.is_begun() && self.terms.is_live()) {
            let earned = if has_moved { self.extra_ms() - self.delay_ms() } else { 0 };
            self.left_ms[seat] += earned - self.spent_ms(now);
        }
        self.turn_began = now;
    }

    pub fn times(&self, now: Moment) -> Option<Times> {
        self.terms.clock()?;
        let running = self.on_the_clock().filter(|_| self.is_begun() || !self.terms.is_live());
        let left_ms = PerSeat::from_fn(|seat| {
            let spent = if running == Some(seat) { self.spent_ms(now) } else { 0 };
            (self.left_ms[seat] - spent).max(0) as u64
        });
        let delay_ms = running.map_or(0, |_| (self.turn_began + self.delay_ms() - now).max(0));
        Some(Times { left_ms, running, delay_ms: delay_ms as u64 })
    }

    fn spent_ms(&self, now: Moment) -> i64 {
        (now - self.turn_began - self.delay_ms()).max(0)
    }

    fn extra_ms(&self) -> i64 {
        match self.terms.clock() {
            Some(Clock::Live { increment, .. }) => 1000 * i64::from(increment),
            Some(Clock::Days { .. }) | None => 0,
        }
    }

    fn delay_ms(&self) -> i64 {
        if self.board.has_delay() { self.extra_ms() } else { 0 }
    }
}
