//! Multi-ProbCut: a shallow search that lands far outside the window stands in for the deep one.

use reversi::Board;

use super::{Goal, Search, Stopped};
use crate::eval::DISC;
use crate::kernel::Kernel;

/// For each degree of care, how far is far: in tenths of a standard deviation.
pub const MARGINS: [i32; 2] = [11, 18];

/// The standard deviation of a deep score from the score of a search `probe` plies deep.
#[inline(always)]
fn deviation(empties: i32, depth: i32, probe: i32) -> i32 {
    let unsettled = (330 - 4 * (empties - 16).max(0)) * DISC / 64;
    let gap = (depth - probe).min(12);
    unsettled * (20 + gap) / (26 + 2 * probe)
}

impl Search<'_> {
    /// The bound of the null window that the score very likely passes, if there is one.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        (alpha, beta): (i32, i32),
        goal: Goal,
    ) -> Result<Option<i32>, Stopped> {
        let Some(margin) = MARGINS.get(usize::from(goal.care)) else { return Ok(None) };
        let pairs = if goal.solves(board) { goal.depth / 4 - 1 } else { goal.depth / 4 };
        let probe = Goal::estimate(2 * pairs + goal.depth % 2);
        let empties = board.empties().0.count_ones() as i32;
        let margin = margin * deviation(empties, goal.depth.into(), probe.depth.into()) / 10;
        let (low, high) = (alpha.midpoint(beta) - margin, alpha.midpoint(beta) + margin);

        // The evaluation tells which of the two probes has a chance.
        let digits = self.evaluator.patterns.read(board);
        let guess = self.evaluator.score(kernel, board, &digits);
        if guess >= beta
            && high < 63 * DISC
            && self.pvs(kernel, board, (high - 1, high), probe)? >= high
        {
            return Ok(Some(beta));
        }
        if guess <= alpha
            && low > -63 * DISC
            && self.pvs(kernel, board, (low, low + 1), probe)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }
}
