use game::{Outcome, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::{Board, GameId, Move, Person, Terms};

/// What a seated player may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// A move, and the [`stage`](GameView::stage) that it was made in.
    Play {
        stage: u32,
        choice: Move,
    },
    /// Before an opponent has joined, this calls the game off.
    Resign,
    Propose(Proposal),
    Agree(Proposal),
    /// Turns the opponent's proposal down, or withdraws one's own.
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// Of the proposer's last move, in a game without dice or secrets.
    TakeBack,
    Rematch,
}

/// A game as one player or watcher may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// Grows with everything that happens in the game.
    pub number: u32,
    /// Grows with every change of the board.
    pub stage: u32,
    pub terms: Terms,
    /// None for a watcher.
    pub seat: Option<Seat>,
    pub seats: PerSeat<Option<Seated>>,
    pub board: Board,
    /// What is left of this turn, while the game runs.
    pub clock_ms: Option<u64>,
    pub proposal: Option<(Seat, Proposal)>,
    pub ending: Option<Ending>,
    pub rematch: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seated {
    /// None once the player has been deleted.
    pub person: Option<Person>,
    /// Before this game.
    pub rating: i32,
    /// After a rated game.
    pub rating_change: Option<i32>,
    /// What this game earned.
    pub points: u32,
    /// While the player is away: how long they have to come back.
    pub grace_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    PlayedOut(Outcome),
    Resigned(Seat),
    OutOfTime(Seat),
    StayedAway(Seat),
    /// Nobody took the second seat.
    CalledOff,
}

impl Ending {
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::PlayedOut(outcome) => Some(outcome),
            Self::Resigned(loser) | Self::OutOfTime(loser) | Self::StayedAway(loser) => {
                Some(Outcome::Win(loser.other()))
            }
            Self::CalledOff => None,
        }
    }
}

impl GameView {
    /// Whether both seats are taken and the game has not ended.
    pub fn is_running(&self) -> bool {
        self.ending.is_none() && self.seats.find(Option::is_none).is_none()
    }
}
