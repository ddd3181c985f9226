//! What can be said for a move, or against it, from the position alone.

use game::{Game, Outcome, Status};

use crate::{Position, Square, Squares};

pub const CORNERS: Squares = Squares(0x8100_0000_0000_0081);
const FEW_MOVES: usize = 4;
/// A smaller difference in the opponent's moves explains nothing.
const TELLING_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    OnlyMove,
    EndsInAWin,
    TakesCorner,
    ForcesPass,
    /// The opponent can take no corner, and could after at least half of the other moves.
    KeepsCornersSafe,
    /// The opponent has this many moves, at most four. No move leaves fewer, and some leave more.
    LeavesFewMoves(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The opponent can take this corner, and could not after the better move.
    GivesAwayCorner(Square),
    /// The better move is this corner, and the played one is no corner.
    MissesCorner(Square),
    /// Only the better move forces a pass.
    MissesPass,
    /// The opponent's moves after each, which differ by at least three.
    LeavesMoreMoves { played: usize, better: usize },
}

/// The first [`Merit`] that holds for a legal move.
pub fn merit(position: Position, square: Square) -> Option<Merit> {
    let after = position.after(&square).ok()?;
    let others = Squares(position.legal_moves().0 & !square.bit());
    let left = replies(position, square);
    let opens_corner = |&at: &Square| replies(position, at).0 & CORNERS.0 != 0;
    let others_leave = || others.map(|other| replies(position, other).len());
    Some(if others.is_empty() {
        Merit::OnlyMove
    } else if after.status() == Status::Over(Outcome::Win(position.turn())) {
        Merit::EndsInAWin
    } else if CORNERS.contains(square) {
        Merit::TakesCorner
    } else if after.passer_since(position).is_some() {
        Merit::ForcesPass
    } else if !opens_corner(&square) && 2 * others.filter(opens_corner).count() >= others.len() {
        Merit::KeepsCornersSafe
    } else if left.len() <= FEW_MOVES
        && others_leave().all(|moves| moves >= left.len())
        && others_leave().any(|moves| moves > left.len())
    {
        Merit::LeavesFewMoves(left.len())
    } else {
        return None;
    })
}

/// The first [`Flaw`] that `played` has beside `better`, if both are legal.
pub fn flaw(position: Position, played: Square, better: Square) -> Option<Flaw> {
    let passes = |at| Some(position.after(&at).ok()?.passer_since(position).is_some());
    let (played_passes, better_passes) = (passes(played)?, passes(better)?);
    let (given, needed) = (replies(position, played), replies(position, better));
    Some(if let Some(corner) = Squares(given.0 & !needed.0 & CORNERS.0).next() {
        Flaw::GivesAwayCorner(corner)
    } else if CORNERS.contains(better) && !CORNERS.contains(played) {
        Flaw::MissesCorner(better)
    } else if better_passes && !played_passes {
        Flaw::MissesPass
    } else if given.len() >= needed.len() + TELLING_MOVES {
        Flaw::LeavesMoreMoves { played: given.len(), better: needed.len() }
    } else {
        return None;
    })
}

/// The opponent's moves after a legal move: none if they must pass.
fn replies(position: Position, square: Square) -> Squares {
    position.board().play(square).moves()
}

#[cfg(test)]
mod tests;
