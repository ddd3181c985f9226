//! The evaluation as its trainer sees it, and the file that holds it.
//!
//! A parameter is a curve over the course of the game: straight lines between [`KNOTS`] values.
//! The file is a zlib stream of one signed byte for each knot and parameter, knot after knot: the
//! change since the knot before, in eighths of a disc.

use std::array;

use miniz_oxide::{deflate, inflate};
use reversi::Board;

use super::DISC;
pub use super::patterns::FEATURES;
use super::patterns::{self, OFFSETS, Patterns, WEIGHTS};

pub const KNOTS: usize = 7;
pub const PARAMETERS: usize = 114_005;

pub(super) const PHASES: usize = 2 * KNOTS - 1;
const STEPS_PER_DISC: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the Reversi weights are damaged, or belong to another version")]
pub struct BadWeights;

/// The game goes through a phase every four moves. Every other phase lies on a knot.
#[inline(always)]
pub(super) fn phase(empties: u32) -> usize {
    (empties.saturating_sub(4) as usize / 4).min(PHASES - 1)
}

fn knots_around(phase: usize) -> [usize; 2] {
    [phase / 2, phase.div_ceil(2)]
}

/// What the value of a board is the sum of: each of `parameters`, averaged over the two `knots`.
pub struct Terms {
    pub parameters: [u32; FEATURES],
    pub knots: [usize; 2],
}

pub struct Model {
    patterns: Patterns,
    numbers: Vec<u32>,
}

impl Default for Model {
    fn default() -> Self {
        Self { patterns: Patterns::new(), numbers: patterns::parameter_numbers() }
    }
}

impl Model {
    pub fn terms(&self, board: Board) -> Terms {
        let empties = board.empties().len() as u32;
        let moves = [board.moves().0, board.pass().moves().0];
        let indices = self.patterns.read(board).indices(moves, empties);
        Terms {
            parameters: array::from_fn(|at| self.numbers[OFFSETS[at] + usize::from(indices[at])]),
            knots: knots_around(phase(empties)),
        }
    }
}

/// The weights file for these curves, which are in discs.
pub fn encode(curve: impl Fn(usize) -> [f32; KNOTS]) -> Vec<u8> {
    let mut changes = vec![0; KNOTS * PARAMETERS];
    for parameter in 0..PARAMETERS {
        let mut stored = 0.0;
        for (knot, discs) in curve(parameter).into_iter().enumerate() {
            let change = (discs * STEPS_PER_DISC as f32 - stored).round() as i8;
            changes[knot * PARAMETERS + parameter] = change.cast_unsigned();
            stored += f32::from(change);
        }
    }
    deflate::compress_to_vec_zlib(&changes, 10)
}

/// Every weight of every phase, in units of [`DISC`].
pub(super) fn decode(file: &[u8]) -> Result<Vec<i16>, BadWeights> {
    let changes = inflate::decompress_to_vec_zlib_with_limit(file, KNOTS * PARAMETERS)
        .ok()
        .filter(|changes| changes.len() == KNOTS * PARAMETERS)
        .ok_or(BadWeights)?;
    let mut knots: Vec<i16> = changes.iter().map(|change| change.cast_signed().into()).collect();
    for at in PARAMETERS..knots.len() {
        knots[at] += knots[at - PARAMETERS];
    }
    let numbers = patterns::parameter_numbers();
    let mut weights = Vec::with_capacity(PHASES * WEIGHTS);
    for phase in 0..PHASES {
        let [before, after] = knots_around(phase).map(|knot| &knots[knot * PARAMETERS..]);
        let scale = (DISC / STEPS_PER_DISC / 2) as i16;
        weights
            .extend(numbers.iter().map(|&at| (before[at as usize] + after[at as usize]) * scale));
    }
    Ok(weights)
}
