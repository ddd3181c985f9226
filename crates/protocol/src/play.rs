use battleship::PerPower;
use game::{Outcome, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::{Board, GameId, Move, Person, Terms, Times};

/// What a seated player may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// A move, and the [`stage`](GameView::stage) that it was made in.
    Play {
        stage: u32,
        choice: Move,
    },
    /// Until both sides have moved, this calls the game off.
    Resign,
    /// Ends the game without a result. Once both sides have moved it is refused.
    CallOff,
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
    /// It stands until it is answered, or until the other seat moves.
    Draw,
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
    /// With a [`Clock`](crate::Clock) in the terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub times: Option<Times>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yet_to_move: Vec<Seat>,
    /// The player for whom the game waits. No time runs meanwhile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub awaited: Option<Seat>,
    /// The seat whose proposal has just been turned down, and that proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined: Option<(Seat, Proposal)>,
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
    /// Before both sides had moved.
    CalledOff,
    DrawAgreed,
}

impl Ending {
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::PlayedOut(outcome) => Some(outcome),
            Self::Resigned(loser) | Self::OutOfTime(loser) | Self::StayedAway(loser) => {
                Some(Outcome::Win(loser.other()))
            }
            Self::DrawAgreed => Some(Outcome::Draw),
            Self::CalledOff => None,
        }
    }
}

/// How one of the player's own open or running games stands, wherever they are looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGame {
    pub id: GameId,
    pub turn: Turn,
    /// With days a move: until the player on turn runs out of time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// The power-ups that it has taken out of the player's inventory.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brought: Option<PerPower>,
}

/// Whom a game waits for, as one of its players sees it. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Mine,
    /// The opponent has come, and the player has not yet looked.
    AwaitsMe,
    Theirs,
    AwaitsThem,
    /// The other seat is open.
    Nobodys,
}

impl GameView {
    /// Whether both sides have moved, so that the game counts and can no longer be called off.
    pub fn is_begun(&self) -> bool {
        self.yet_to_move.is_empty()
    }

    /// Whether both seats are taken and the game has not ended.
    pub fn is_running(&self) -> bool {
        self.ending.is_none() && self.seats.find(Option::is_none).is_none()
    }
}
