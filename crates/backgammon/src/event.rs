use game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Dice, IllegalMove, Play, Win};

/// What a player may ask for. It holds no dice: see [`Session::event`](crate::Session::event).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    /// Also starts the next game.
    Roll,
    Play(Play),
    Double,
    Take,
    Drop,
    Resign(Win),
    Accept,
    Refuse,
}

/// What the record holds. Each event belongs to the seat whose turn it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// In an opening roll the first die is the first seat's.
    Roll(Dice),
    Play(Play),
    Double,
    Take,
    Drop,
    /// An offer to lose by this much, which is then accepted or refused.
    Resign(Win),
    Accept,
    Refuse,
    /// No decision leads to one, so only a match that was played elsewhere has it.
    Exception(Exception),
}

/// What other places allow, and these rules do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exception {
    /// With a dead cube, or in a match without the Crawford rule.
    Double,
    /// Takes a double, doubles again, and keeps the cube.
    Beaver,
    /// The game is given up out of turn, or for other points than a resignation's.
    Concession { loser: Seat, points: u16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("The match is over.")]
    MatchOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Roll the dice first.")]
    RollFirst,
    #[error("The dice are already rolled: play them.")]
    AlreadyRolled,
    #[error("The double must be taken or dropped first.")]
    AnswerDouble,
    #[error("The resignation must be accepted or refused first.")]
    AnswerResignation,
    #[error("An opening roll cannot be a double.")]
    OpeningDouble,
    #[error("Your opponent owns the cube.")]
    NotYourCube,
    #[error("There is no doubling in the Crawford game.")]
    Crawford,
    #[error("The game is already worth enough to win you the match.")]
    DeadCube,
    #[error("The cube goes no higher.")]
    CubeLimit,
    #[error(transparent)]
    Move(#[from] IllegalMove),
}
