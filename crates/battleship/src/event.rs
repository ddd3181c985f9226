use game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Fleet, Misplaced, Power, Square};

/// A plain shot, or a power-up on the area that has `at` at its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub power: Option<Power>,
    pub at: Square,
}

/// What a player may ask for: see [`Battle::event`](crate::Battle::event).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Place(Fleet),
    Act(Action),
}

/// What the record holds. It is as secret as the fleets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Place(Seat, Fleet),
    /// By the seat on turn.
    Act(Action),
    /// The countdown ran out. Only the referee says so.
    Timeout,
}

/// No refusal depends on anything that the player has not been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("The battle is over.")]
    GameOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Your fleet is already locked.")]
    AlreadyPlaced,
    #[error("Both fleets must be ready first.")]
    NotReady,
    #[error("This game has no countdown.")]
    NoCountdown,
    #[error("You have no {} left.", .0.name())]
    NoneLeft(Power),
    #[error("That does not lie wholly on the sea.")]
    OffSea,
    #[error("{0} has been shot already.")]
    AlreadyShot(Square),
    #[error("The ship on {0} is sunk already.")]
    AlreadySunk(Square),
    #[error("Every square there has been shot already.")]
    AreaAlreadyShot,
    #[error(transparent)]
    Misplaced(#[from] Misplaced),
}
