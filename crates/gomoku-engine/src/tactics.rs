//! What threats decide without any judgement: forced replies, and wins by a string of fours.

use crate::board::Board;
use crate::line::{REACH, Shape};
use crate::point::{Point, PointSet};
use crate::threat::Threat;

/// A certain win for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub first: Point,
    /// The moves of both sides until the five, at most.
    pub plies: i32,
}

impl Board {
    /// The point at which the opponent would make five.
    #[inline(always)]
    pub fn forced_block(&self) -> Option<Point> {
        let opponent = self.mover().other();
        self.can_make(opponent, Threat::Five)
            .then(|| self.points(opponent, Threat::Five).first())?
    }

    /// A win by one move that has no answer.
    #[inline(always)]
    pub fn plain_win(&self) -> Option<Win> {
        let (mover, opponent) = (self.mover(), self.mover().other());
        let (threat, plies) = if self.can_make(mover, Threat::Five) {
            (Threat::Five, 1)
        } else if self.can_make(opponent, Threat::Five) {
            return None;
        } else if self.can_make(mover, Threat::OpenFour) {
            (Threat::OpenFour, 3)
        } else if self.can_make(mover, Threat::TwoOpenThrees) && self.fours(opponent).is_empty() {
            (Threat::TwoOpenThrees, 5)
        } else {
            return None;
        };
        Some(Win { first: self.points(mover, threat).first()?, plies })
    }

    /// Whether the opponent threatens an open four.
    #[inline(always)]
    pub fn is_threatened(&self) -> bool {
        self.can_make(self.mover().other(), Threat::OpenFour)
    }

    /// If the opponent threatens an open four: every move that stops it, and every four, which
    /// puts it off. Any other move loses.
    #[inline(always)]
    pub fn defences(&self) -> Option<PointSet> {
        let opponent = self.mover().other();
        if !self.is_threatened() {
            return None;
        }
        let mut defences = *self.empty();
        for point in self.points(opponent, Threat::OpenFour) {
            let mut spoilers = PointSet::from_iter([point]);
            for direction in (0..4).filter(|&it| self.shape(point, it, opponent) >= Shape::Four) {
                for steps in (-REACH..=REACH).filter(|&steps| steps != 0) {
                    let at = point.step(direction, steps);
                    if defences.contains(at) && self.would_spoil(point, direction, steps) {
                        spoilers.insert(at);
                    }
                }
            }
            defences = defences & spoilers;
        }
        Some(defences | self.fours(self.mover()))
    }

    /// The moves that a search should consider, unless one is forced.
    #[inline(always)]
    pub fn candidates(&self) -> PointSet {
        self.defences().unwrap_or_else(|| self.near_stones())
    }

    /// A win by fours, each in line with the one before. It tries at most `budget` of them, so it
    /// may miss a win, but never finds a false one.
    pub fn win_by_fours(&mut self, budget: &mut u32) -> Option<Win> {
        self.win_by_fours_among(*self.empty(), budget)
    }

    fn win_by_fours_among(&mut self, among: PointSet, budget: &mut u32) -> Option<Win> {
        let mover = self.mover();
        if let Some(win) = self.plain_win() {
            return Some(win);
        }
        let among = match self.count(mover.other(), Threat::Five) {
            0 => among,
            1 => self.points(mover.other(), Threat::Five),
            _ => return None,
        };
        let strong =
            self.points(mover, Threat::FourAndOpenThree) | self.points(mover, Threat::OpenFour);
        let plain = self.points(mover, Threat::Four) & among;
        let strong =
            if self.can_make(mover.other(), Threat::Five) { strong & among } else { strong };
        strong.into_iter().chain(plain).find_map(|first| {
            // A four that starts no other line leads nowhere.
            let lines =
                (0..4).filter(|&direction| self.shape(first, direction, mover) >= Shape::Three);
            if lines.count() < 2 && self.threat(first, mover) < Threat::OpenFour {
                return None;
            }
            *budget = budget.checked_sub(1)?;
            let rest = self.trying(first, |board| {
                let next = board.on_lines_through(first);
                board.trying(board.forced_block()?, |board| board.win_by_fours_among(next, budget))
            });
            Some(Win { first, plies: rest?.plies + 2 })
        })
    }
}
