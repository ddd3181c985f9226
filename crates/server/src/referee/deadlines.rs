//! When time runs out, and what happens then.

use game::{PerSeat, Seat};
use protocol::Ending;

use super::{Entry, Match, Moment};

/// An invitation that nobody takes up is called off after this long.
const INVITATION_MS: i64 = 24 * 3600 * 1000;
/// Letting this many countdowns run out in a row loses the game.
const MAX_TIME_OUTS: u8 = 3;

#[derive(Clone, Copy)]
pub struct Clocks {
    pub turn_ms: i64,
    pub grace_ms: i64,
}

impl Match {
    /// When the turn's clock runs out, and what happens then.
    pub fn turn_deadline(&self, clocks: Clocks) -> Option<(Moment, Entry)> {
        let seat = self.board.status().turn().filter(|_| self.is_running())?;
        let mut limit_ms = clocks.turn_ms;
        let mut entry = Entry::Ended(Ending::OutOfTime(seat));
        if let Some(countdown) = self.board.countdown() {
            limit_ms = limit_ms.min(1000 * i64::from(countdown.seconds));
            if self.time_outs[seat] + 1 < MAX_TIME_OUTS {
                entry = Entry::Played(seat, countdown.time_out);
            }
        }
        Some((self.turn_began + limit_ms, entry))
    }

    /// When a player who left at `left_at` loses.
    pub fn grace_deadline(&self, left_at: Option<Moment>, clocks: Clocks) -> Option<Moment> {
        left_at.filter(|_| self.is_running()).map(|left| left.max(self.seated_at) + clocks.grace_ms)
    }

    /// The first of all deadlines, and what happens then.
    pub fn deadline(
        &self,
        left_at: PerSeat<Option<Moment>>,
        clocks: Clocks,
    ) -> Option<(Moment, Entry)> {
        if self.open_seat().is_some() {
            return Some((self.seated_at + INVITATION_MS, Entry::Ended(Ending::CalledOff)));
        }
        let absence = |seat| {
            Some((
                self.grace_deadline(left_at[seat], clocks)?,
                Entry::Ended(Ending::StayedAway(seat)),
            ))
        };
        let deadlines = Seat::BOTH.map(absence).into_iter().chain([self.turn_deadline(clocks)]);
        deadlines.flatten().min_by_key(|(moment, _)| *moment)
    }

    /// What the first deadline brings about, if it has passed by `now`.
    pub fn overdue(
        &self,
        left_at: PerSeat<Option<Moment>>,
        clocks: Clocks,
        now: Moment,
    ) -> Option<Entry> {
        self.deadline(left_at, clocks).filter(|(at, _)| *at <= now).map(|(_, entry)| entry)
    }
}
