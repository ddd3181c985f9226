//! A player's way through a level, as a game for one.

use std::rc::Rc;

use game::{Game, Outcome, Seat, Status};
use serde::{Deserialize, Serialize};

use crate::{Board, Kind, Level, Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// From the tray.
    Place(Kind, Square),
    /// From the first square to the second. Two placed pieces change places.
    Shift(Square, Square),
    /// A quarter turn clockwise.
    Turn(Square),
    /// Back to the tray.
    Lift(Square),
    /// Back to the start, in a step that can be undone.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no {} in the tray.", .0.name())]
    NotInTray(Kind),
    #[error("There is already a piece on {0}.")]
    Taken(Square),
    #[error("There is no piece on {0}.")]
    Empty(Square),
    #[error("The piece on {0} is given, and never moves.")]
    Given(Square),
    #[error("The piece on {0} is locked.")]
    Locked(Square),
    #[error("This board is solved.")]
    Solved,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    level: Rc<Level>,
    board: Board,
}

impl Attempt {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pieces that are still to be placed.
    pub fn tray(&self) -> Vec<Kind> {
        self.level.checklist(&self.board).unplaced
    }

    /// The piece on `square`, if it is one that the player put there.
    pub fn placed(&self, square: Square) -> Result<Piece, Refusal> {
        match self.level.board[square] {
            Some(_) => Err(Refusal::Given(square)),
            None => self.board[square].ok_or(Refusal::Empty(square)),
        }
    }
}

impl Game for Attempt {
    type Setup = Rc<Level>;
    type Event = Move;
    type Refusal = Refusal;

    fn start(level: &Rc<Level>) -> Self {
        Self { level: level.clone(), board: level.board }
    }

    fn after(&self, event: &Move) -> Result<Self, Refusal> {
        let (level, mut board) = (&self.level, self.board);
        match *event {
            Move::Reset => board = level.board,
            _ if self.status().is_over() => return Err(Refusal::Solved),
            Move::Place(kind, _) if !self.tray().contains(&kind) => {
                return Err(Refusal::NotInTray(kind));
            }
            Move::Place(_, to) if board[to].is_some() => return Err(Refusal::Taken(to)),
            Move::Place(kind, to) => board[to] = Some(Piece::new(kind, 0)),
            Move::Shift(_, to) if level.board[to].is_some() => return Err(Refusal::Taken(to)),
            Move::Shift(from, to) => {
                (board[from], board[to]) = (board[to], Some(self.placed(from)?))
            }
            Move::Turn(at) if level.board[at].is_some() && !level.loose.contains(at) => {
                return Err(Refusal::Locked(at));
            }
            Move::Turn(at) => board[at] = Some(board[at].ok_or(Refusal::Empty(at))?.turned()),
            Move::Lift(from) => board[from] = self.placed(from).and(Ok(None))?,
        }
        Ok(Self { level: level.clone(), board })
    }

    fn status(&self) -> Status {
        match self.level.check(&self.board) {
            Ok(()) => Status::Over(Outcome::Win(Seat::First)),
            Err(_) => Status::Turn(Seat::First),
        }
    }
}
