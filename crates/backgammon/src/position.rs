use game::{PerSeat, Seat};

use crate::{Board, InvalidBoard, InvalidSetup, Session, Setup, Side, Stage, Stakes};

/// A position as an id or an editor gives it, which may be one that no game can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UncheckedPosition {
    pub sides: PerSeat<Side>,
    pub mover: Seat,
    pub stage: Stage,
    pub stakes: Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidPosition {
    #[error(transparent)]
    Board(#[from] InvalidBoard),
    #[error(transparent)]
    Setup(#[from] InvalidSetup),
}

impl UncheckedPosition {
    pub fn of(session: &Session) -> Self {
        Self {
            sides: PerSeat::from_fn(|seat| *session.side(seat)),
            mover: session.mover(),
            stage: session.stage(),
            stakes: *session.stakes(),
        }
    }

    /// As the mover sees it.
    pub fn board(&self) -> Result<Board, InvalidBoard> {
        Board::new(self.sides[self.mover], self.sides[self.mover.other()])
    }

    /// A game that is under way in this position.
    pub fn check(&self) -> Result<Setup, InvalidPosition> {
        match self.stage {
            Stage::Opening | Stage::Finished(_) => Err(InvalidSetup::GameOver.into()),
            stage => Ok(Setup::position(self.board()?, self.mover, stage, self.stakes)?),
        }
    }
}
