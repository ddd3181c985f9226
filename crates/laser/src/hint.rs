use std::ops::ControlFlow::Continue;

use serde::{Deserialize, Serialize};

use crate::{Beam, Board, Level, Piece, Square, solver};

/// A second or two in a browser. Only a level with a very full tray needs them all.
const MAX_STEPS: u64 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    /// The piece on this square does not belong there.
    Wrong(Square),
    /// The piece on this square should stand so.
    Turn(Square, Piece),
    /// This piece from the tray goes there.
    Place(Square, Piece),
    Solved,
    Unsolvable,
    /// The search gave up before it found a solution.
    TooOpen,
}

/// One step from `board` toward the solution that is most like it, in the order of the beam.
pub fn hint(level: &Level, board: &Board) -> Hint {
    if level.check(board).is_ok() {
        return Hint::Solved;
    }
    let kind = |piece: Option<Piece>| piece.map(Piece::kind);
    let likeness = |solution: &Board| -> usize {
        let points = |(at, piece): (Square, Piece)| {
            4 * usize::from(kind(solution[at]) == Some(piece.kind()))
                + usize::from(solution[at] == Some(piece))
        };
        board.pieces().map(points).sum()
    };
    let mut nearest: Option<(usize, Board)> = None;
    let steps = solver::search(level, MAX_STEPS, &mut |solution| {
        let likeness = likeness(solution);
        if nearest.is_none_or(|(best, _)| likeness > best) {
            nearest = Some((likeness, *solution));
        }
        Continue(())
    });
    let Some((_, solution)) = nearest else {
        return if steps.is_some() { Hint::Unsolvable } else { Hint::TooOpen };
    };
    if let Some((at, _)) = board.pieces().find(|&(at, _)| kind(solution[at]) != kind(board[at])) {
        return Hint::Wrong(at);
    }
    let step = |at| match (board[at], solution[at]?) {
        (None, piece) => Some(Hint::Place(at, piece)),
        (Some(now), piece) => (now != piece).then_some(Hint::Turn(at, piece)),
    };
    Beam::trace(&solution).path().find_map(step).unwrap_or(Hint::Solved)
}
