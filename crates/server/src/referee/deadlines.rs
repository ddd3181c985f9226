//! When time runs out, and what happens then.

use game::{PerSeat, Seat};
use protocol::Ending;

use super::clock::{DAY_MS, full_ms};
use super::{Entry, Match, Moment};

/// How long an invitation waits for a guest, and then for its host.
const LIVE_INVITATION_MS: i64 = DAY_MS;
const DAYS_INVITATION_MS: i64 = 7 * DAY_MS;

/// A host who arrives sooner was there all along.
const PROMPT_ARRIVAL_MS: i64 = 5000;

/// A player who has gone may seem to be there for this long.
const UNNOTICED_ABSENCE_MS: i64 = protocol::MAX_SILENCE_MS as i64;

/// Letting this many countdowns run out in a row loses the game.
const MAX_TIME_OUTS: u8 = 3;

/// Battleship's.
const SHORTEST_COUNTDOWN_MS: i64 = 30_000;

/// An offer to give up a live game is taken for refused after this long at the most.
const LIVE_OFFER_MS: i64 = 20_000;

/// A clock that is all but out must not have its game looked at without pause.
pub(super) const LEAST_CHECK_MS: i64 = 250;

/// The server's own limits.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// For each turn of a game without a clock, and for the first turns of a live game with one.
    pub turn_ms: i64,
    /// For a player who is away from a live game.
    pub grace_ms: i64,
}

impl Timeouts {
    /// None of these limits that starts from now on is shorter.
    pub fn shortest_ms(self) -> i64 {
        SHORTEST_COUNTDOWN_MS.min(self.turn_ms).min(self.grace_ms)
    }
}

impl Match {
    /// When the turn's time runs out, and what happens then.
    pub fn turn_deadline(&self, timeouts: Timeouts) -> Option<(Moment, Entry)> {
        let seat = self.on_the_clock().filter(|_| self.awaited.is_none())?;
        let mut limit_ms = self.allowance_ms(seat).unwrap_or(timeouts.turn_ms);
        let mut entry = self.end(Ending::OutOfTime(seat));
        if let Some(countdown) = self.board.countdown() {
            limit_ms = limit_ms.min(1000 * i64::from(countdown.seconds));
            if self.time_outs[seat] + 1 < MAX_TIME_OUTS {
                entry = Entry::Played(seat, countdown.time_out);
            }
        }
        Some((self.turn_began + limit_ms, entry))
    }

    /// When a player who left at `left_at` has stayed away too long.
    pub fn grace_deadline(&self, left_at: Option<Moment>, timeouts: Timeouts) -> Option<Moment> {
        let must_stay = self.is_running() && self.terms.is_live() && self.awaited.is_none();
        left_at.filter(|_| must_stay).map(|left| left.max(self.seated_at) + timeouts.grace_ms)
    }

    /// Silence refuses an offer in time for its maker to play on.
    fn offer_deadline(&self, timeouts: Timeouts) -> Option<(Moment, Entry)> {
        let (offer, (turn_ends, _)) = self.board.offer().zip(self.turn_deadline(timeouts))?;
        let half = (turn_ends - self.played_at) / 2;
        let wait = if self.terms.is_live() { half.min(LIVE_OFFER_MS) } else { half };
        Some((self.played_at + wait, Entry::Played(offer.seat.other(), offer.refuse)))
    }

    /// Whether the other player has waited so long that they may have turned away.
    pub fn is_late_arrival(&self, now: Moment) -> bool {
        now - self.seated_at > PROMPT_ARRIVAL_MS
    }

    /// Whether a player who left at `left_at` may have gone before the other came.
    pub fn was_missed(&self, left_at: Option<Moment>) -> bool {
        let is_early = |left| left <= self.seated_at + UNNOTICED_ABSENCE_MS;
        self.has_waited && !self.is_begun() && left_at.is_some_and(is_early)
    }

    /// A player whose opponent has offered to give up does not lose that game by leaving.
    fn absence(&self, seat: Seat, left_at: Option<Moment>) -> Entry {
        match self.board.offer().filter(|offer| offer.seat != seat && self.is_begun()) {
            Some(offer) => Entry::Played(seat, offer.accept),
            None if self.was_missed(left_at) => Entry::Missed(seat),
            None => self.end(Ending::StayedAway(seat)),
        }
    }

    /// The first of all deadlines, and what happens then.
    pub fn deadline(
        &self,
        left_at: PerSeat<Option<Moment>>,
        timeouts: Timeouts,
    ) -> Option<(Moment, Entry)> {
        if self.open_seat().is_some() || self.awaited.is_some() {
            let wait = if self.terms.is_live() { LIVE_INVITATION_MS } else { DAYS_INVITATION_MS };
            return Some((self.seated_at + wait, Entry::Ended(Ending::CalledOff)));
        }
        let absence = |seat| {
            Some((self.grace_deadline(left_at[seat], timeouts)?, self.absence(seat, left_at[seat])))
        };
        let of_play = [self.offer_deadline(timeouts), self.turn_deadline(timeouts)];
        Seat::BOTH
            .map(absence)
            .into_iter()
            .chain(of_play)
            .flatten()
            .min_by_key(|(moment, _)| *moment)
    }

    /// What the first deadline brings about, if it has passed by `now`.
    pub fn overdue(
        &self,
        left_at: PerSeat<Option<Moment>>,
        timeouts: Timeouts,
        now: Moment,
    ) -> Option<Entry> {
        self.deadline(left_at, timeouts).filter(|(at, _)| *at <= now).map(|(_, entry)| entry)
    }

    /// When to look for a deadline next, whoever moves, arrives or leaves after `now`. Only a seat
    /// that is taken or an offer to give up can bring that nearer.
    pub fn next_check(
        &self,
        left_at: PerSeat<Option<Moment>>,
        timeouts: Timeouts,
        now: Moment,
    ) -> Option<Moment> {
        let (deadline, _) = self.deadline(left_at, timeouts)?;
        if !self.is_running() || !self.terms.is_live() {
            return Some(deadline);
        }
        let first_turn = self.terms.clock().map(full_ms);
        let turns =
            Seat::BOTH.into_iter().filter_map(|seat| self.allowance_ms(seat).or(first_turn));
        Some(deadline.min(now + turns.fold(timeouts.shortest_ms(), i64::min).max(LEAST_CHECK_MS)))
    }
}
