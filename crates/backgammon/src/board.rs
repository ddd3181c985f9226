use std::ops::Index;

use serde::{Deserialize, Serialize};

pub const CHECKERS: u8 = 15;
/// Where a checker ends: one past the 1-point.
pub const OFF: u8 = 0;
/// Where a hit checker starts again: one before the 24-point.
pub const BAR: u8 = 25;
/// The highest point of the home board.
pub(crate) const HOME: u8 = 6;
/// The points 1 to 24 as a set of places.
const POINTS: u32 = (1 << BAR) - 2;

/// One player's fifteen checkers, by the places that this player counts: [`OFF`], 1 to 24, [`BAR`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    counts: [u8; 26],
    /// Bit `n` is set where place `n` holds a checker in play.
    occupied: u32,
    /// Bit `n` is set where point `n` holds two checkers or more.
    held: u32,
}

/// Both sides, seen by the one whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    mover: Side,
    opponent: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidBoard {
    #[error("one side has {0} checkers, and 15 is the most")]
    TooMany(u32),
    #[error("both sides have checkers on the {0}-point of the player on turn")]
    Shared(u8),
    #[error("both sides are on the bar against a closed board, so neither could ever move")]
    Deadlock,
}

/// How badly the loser lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Win {
    Single = 1,
    Gammon = 2,
    Backgammon = 3,
}

impl Win {
    pub const ALL: [Self; 3] = [Self::Single, Self::Gammon, Self::Backgammon];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Single => "single game",
            Self::Gammon => "gammon",
            Self::Backgammon => "backgammon",
        }
    }
}

impl Side {
    const START: Self = {
        let mut counts = [0; 26];
        (counts[24], counts[13], counts[8], counts[6]) = (2, 5, 3, 5);
        let occupied = 1 << 24 | 1 << 13 | 1 << 8 | 1 << 6;
        Self { counts, occupied, held: occupied }
    };

    /// With all its checkers off the board.
    pub const EMPTY: Self = {
        let mut counts = [0; 26];
        counts[0] = CHECKERS;
        Self { counts, occupied: 0, held: 0 }
    };

    /// From the checkers on the points 1 to 24 and the bar. The rest are off.
    pub fn new(in_play: [u8; 25]) -> Result<Self, InvalidBoard> {
        let total: u32 = in_play.iter().map(|&count| u32::from(count)).sum();
        if total > CHECKERS.into() {
            return Err(InvalidBoard::TooMany(total));
        }
        let mut side = Self { counts: [0; 26], occupied: 0, held: 0 };
        side.counts[0] = CHECKERS - total as u8;
        for (place, count) in (1..).zip(in_play) {
            side.counts[place] = count;
            side.occupied |= u32::from(count > 0) << place;
            side.held |= u32::from(count > 1) << place & POINTS;
        }
        Ok(side)
    }

    /// With one checker moved, by no rule. None if there is none on `from`.
    #[must_use]
    pub fn shifted(mut self, from: u8, to: u8) -> Option<Self> {
        (from.max(to) <= BAR && self[from] > 0).then(|| {
            self.shift(from, to);
            self
        })
    }

    /// The places that hold a checker in play, the farthest from home first.
    pub fn places(&self) -> impl Iterator<Item = u8> + use<> {
        descending(self.occupied)
    }

    /// The place of the rearmost checker.
    pub fn last(&self) -> u8 {
        (self.occupied | 1).ilog2() as u8
    }

    pub fn is_home(&self) -> bool {
        self.last() <= HOME
    }

    pub fn has_finished(&self) -> bool {
        self.occupied == 0
    }

    pub fn pips(&self) -> u32 {
        (0..).zip(self.counts).map(|(place, count)| place * u32::from(count)).sum()
    }

    pub(crate) fn occupied(&self) -> u32 {
        self.occupied
    }

    pub(crate) fn held(&self) -> u32 {
        self.held
    }

    fn shift(&mut self, from: u8, to: u8) {
        self.counts[usize::from(from)] -= 1;
        self.occupied &= !(u32::from(self[from] == 0) << from);
        self.held &= !(u32::from(self[from] == 1) << from);
        self.counts[usize::from(to)] += 1;
        self.occupied |= (1 << to) & !(1 << OFF);
        self.held |= u32::from(self[to] == 2) << to & POINTS;
    }
}

impl Index<u8> for Side {
    type Output = u8;

    fn index(&self, place: u8) -> &u8 {
        &self.counts[usize::from(place)]
    }
}

/// The set bits of `places`, highest first.
pub(crate) fn descending(mut places: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = places.checked_ilog2()?;
        places ^= 1 << place;
        Some(place as u8)
    })
}

/// A set of places as the other side counts them.
pub(crate) const fn mirrored(places: u32) -> u32 {
    places.reverse_bits() >> (31 - BAR)
}

impl Board {
    pub const START: Self = Self { mover: Side::START, opponent: Side::START };

    pub fn new(mover: Side, opponent: Side) -> Result<Self, InvalidBoard> {
        if let Some(point) = descending(mover.occupied & mirrored(opponent.occupied)).next() {
            return Err(InvalidBoard::Shared(point));
        }
        let stuck = |side: Side| side[BAR] > 0 && (1..=HOME).all(|point| side[point] > 1);
        if stuck(mover) && stuck(opponent) {
            return Err(InvalidBoard::Deadlock);
        }
        Ok(Self { mover, opponent })
    }

    pub const fn mover(&self) -> &Side {
        &self.mover
    }

    pub const fn opponent(&self) -> &Side {
        &self.opponent
    }

    /// The same checkers, seen by the other side.
    #[must_use]
    pub const fn flipped(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// Whether a checker could still be hit or blocked.
    pub fn has_contact(&self) -> bool {
        self.mover.last() + self.opponent.last() > BAR
    }

    /// How many opposing checkers stand on the mover's `point`.
    pub fn opposing(&self, point: u8) -> u8 {
        if point == OFF { 0 } else { self.opponent[BAR - point] }
    }

    /// What the mover would win if their last checker came off now.
    pub fn win_at_stake(&self) -> Win {
        if self.opponent[OFF] > 0 {
            Win::Single
        } else if self.opponent.last() < BAR - HOME {
            Win::Gammon
        } else {
            Win::Backgammon
        }
    }

    /// The places from which `die` can be played, whatever that means for the other die.
    pub(crate) fn sources(&self, die: u8) -> u32 {
        let own = self.mover.occupied;
        let movable = if self.mover[BAR] > 0 { 1 << BAR } else { own };
        let open = !mirrored(self.opponent.held()) & !(1 << OFF);
        let bearing_off = if self.mover.is_home() { 1 << die.min(self.mover.last()) } else { 0 };
        movable & (open << die | bearing_off)
    }

    /// Plays `die` from one of its [`sources`](Self::sources).
    #[must_use]
    pub(crate) fn moved(mut self, from: u8, die: u8) -> Self {
        let to = from.saturating_sub(die);
        self.mover.shift(from, to);
        if self.opposing(to) == 1 {
            self.opponent.shift(BAR - to, BAR);
        }
        self
    }
}

/// A board from `(place, checkers)` pairs, each side by its own count.
#[cfg(test)]
pub(crate) fn board(mover: &[(u8, u8)], opponent: &[(u8, u8)]) -> Board {
    let side = |stacks: &[(u8, u8)]| {
        let mut counts = [0; 25];
        stacks.iter().for_each(|&(place, count)| counts[usize::from(place) - 1] = count);
        Side::new(counts).unwrap()
    };
    Board::new(side(mover), side(opponent)).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_starts_167_pips_from_the_end() {
        assert_eq!((Board::START.mover.pips(), Board::START.opponent.pips()), (167, 167));
    }

    #[test]
    fn a_hit_checker_goes_to_the_bar() {
        let after = board(&[(8, 2)], &[(20, 1), (6, 2)]).moved(8, 3);
        assert_eq!(after, board(&[(8, 1), (5, 1)], &[(BAR, 1), (6, 2)]));
    }

    #[test]
    fn the_losers_last_checker_decides_the_kind_of_win() {
        let stake = |loser: &[(u8, u8)]| board(&[(1, 1)], loser).win_at_stake();
        assert_eq!(stake(&[(6, 13), (BAR, 1)]), Win::Single);
        assert_eq!(stake(&[(6, 14), (18, 1)]), Win::Gammon);
        assert_eq!(stake(&[(6, 14), (19, 1)]), Win::Backgammon);
        assert_eq!(stake(&[(6, 14), (BAR, 1)]), Win::Backgammon);
    }
}
