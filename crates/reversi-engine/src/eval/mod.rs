//! The learned evaluation: an estimate of the final disc difference.

pub mod model;
mod patterns;

use reversi::Board;

use crate::kernel::Kernel;
use model::BadWeights;
pub use patterns::Digits;
use patterns::{FEATURES, OFFSETS, Patterns, WEIGHTS};

/// One disc, in the units of every score.
pub const DISC: i32 = 64;

/// A phase's weights are looked up in a window that no `u16` index can overrun, which spares the
/// bounds checks.
const WINDOW: usize = WEIGHTS + (1 << 16);

pub struct Evaluator {
    pub patterns: Patterns,
    weights: Vec<i16>,
}

impl Evaluator {
    pub fn new(file: &[u8]) -> Result<Self, BadWeights> {
        let mut weights = model::decode(file)?;
        weights.resize(weights.len() + WINDOW - WEIGHTS, 0);
        Ok(Self { patterns: Patterns::new(), weights })
    }

    /// The mover's score, given the `digits` of `board`. It stops short of a certain wipe-out.
    #[inline(always)]
    pub fn score(&self, kernel: impl Kernel, board: Board, digits: &Digits) -> i32 {
        let empties = board.empties().0.count_ones();
        let moves = [kernel.moves(board), kernel.moves(board.pass())];
        if moves == [0, 0] {
            return final_discs(board) * DISC;
        }
        let weights = &self.weights[model::phase(empties) * WEIGHTS..][..WINDOW];
        let indices = digits.indices(moves, empties);
        // In batches, which the compiler unrolls, so that the offsets become constants.
        let score = batch::<0>(weights, &indices)
            + batch::<1>(weights, &indices)
            + batch::<2>(weights, &indices)
            + batch::<3>(weights, &indices);
        score.clamp(-63 * DISC, 63 * DISC)
    }
}

/// The sum of a quarter of the features' weights.
#[inline(always)]
fn batch<const QUARTER: usize>(weights: &[i16], indices: &[u16; FEATURES]) -> i32 {
    let mut sum = 0;
    for feature in QUARTER * FEATURES / 4..(QUARTER + 1) * FEATURES / 4 {
        sum += i32::from(weights[OFFSETS[feature] + usize::from(indices[feature])]);
    }
    sum
}

/// The mover's margin in a finished game. Empty squares count for the winner.
#[inline(always)]
pub fn final_discs(board: Board) -> i32 {
    let lead = board.mover.count_ones() as i32 - board.opponent.count_ones() as i32;
    lead + lead.signum() * board.empties().0.count_ones() as i32
}
