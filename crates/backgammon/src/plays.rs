//! Every board that a roll can lead to: the fast path, for search. [`Turn`](crate::Turn) is the
//! same rules a checker at a time.

use crate::board::descending;
use crate::{BAR, Board, Dice};

impl Board {
    /// The different boards after each legal play of `dice`, still seen by the same mover.
    /// A roll that cannot be played has none.
    pub fn plays(&self, dice: Dice) -> Vec<Self> {
        let mut plays = Vec::with_capacity(32);
        let (high, low) = (dice.high(), dice.low());
        if dice.is_double() {
            for times in (1..=4).rev() {
                self.repeat(high, times, BAR, &mut plays);
                if !plays.is_empty() {
                    break;
                }
            }
            return plays;
        }
        self.both(high, low, &mut plays);
        self.both(low, high, &mut plays);
        for die in [high, low] {
            if plays.is_empty() {
                self.repeat(die, 1, BAR, &mut plays);
            }
        }
        plays
    }

    /// Moving the rear checkers first reaches each board exactly once.
    fn repeat(&self, die: u8, times: u8, farthest: u8, plays: &mut Vec<Self>) {
        if times == 0 {
            return plays.push(*self);
        }
        for from in descending(self.sources(die) & ((2 << farthest) - 1)) {
            self.moved(from, die).repeat(die, times - 1, from, plays);
        }
    }

    /// Whatever can be played front checker first can also be played rear checker first.
    fn both(&self, first: u8, second: u8, plays: &mut Vec<Self>) {
        for from in descending(self.sources(first)) {
            let halfway = self.moved(from, first);
            for next in descending(halfway.sources(second) & ((2 << from) - 1)) {
                let play = halfway.moved(next, second);
                let places = play.mover().occupied();
                if !plays.iter().any(|old| old.mover().occupied() == places && *old == play) {
                    plays.push(play);
                }
            }
        }
    }
}
