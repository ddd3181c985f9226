//! The order in which a node tries its moves.

use reversi::{Board, Square, Squares};

use super::{CORNERS, Goal, INFINITY, Search, Stopped, shallow};
use crate::eval::DISC;
use crate::kernel::{Kernel, after};

/// Moves, each with a merit, that are taken out best first.
pub struct Queue {
    /// A merit above a square's six bits.
    ranks: [i32; 64],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self { ranks: [0; 64], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, merit: i32) {
        self.ranks[self.len % 64] = merit << 6 | square.index() as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Square> {
        let (&mut mut best, rest) = self.ranks[..self.len].split_last_mut()?;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        self.len -= 1;
        Square::from_index(best as usize % 64)
    }
}

impl Search<'_> {
    /// Queues `moves` by a short search. A solver also wants moves that leave few replies: any
    /// move that is good enough will do, and those are the quickest to prove.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        alpha: i32,
        goal: Goal,
        queue: &mut Queue,
    ) -> Result<(), Stopped> {
        if moves.is_power_of_two() {
            Squares(moves).for_each(|only| queue.push(only, 0));
            return Ok(());
        }
        let (depth, reply_cost) = if goal.solves(board) {
            let depth = goal.depth.saturating_sub(14) / 3;
            (depth, if depth == 0 { 3 * DISC } else { DISC })
        } else {
            (goal.depth.saturating_sub(5) / 3, DISC / 2)
        };
        let window = (-INFINITY, (8 * DISC - alpha).min(INFINITY));
        let digits = self.evaluator.patterns.read(board);
        for square in Squares(moves) {
            let flips = kernel.flips(board, square);
            let child = after(board, square, flips);
            let score = if depth <= shallow::MAX_DEPTH {
                let digits = self.evaluator.patterns.after(&digits, square, flips);
                self.shallow(kernel, child, &digits, window, depth)
            } else {
                self.pvs(kernel, child, window, Goal::estimate(depth))?
            };
            let replies = kernel.moves(child);
            let freedom = replies.count_ones() + (replies & CORNERS).count_ones();
            queue.push(square, -score - reply_cost * freedom as i32);
        }
        Ok(())
    }
}
