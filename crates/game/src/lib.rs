//! What a turn-based game is.
//!
//! A game is its [`Record`]: a setup and a list of events. A [`History`] is a record replayed
//! through the rules of a [`Game`], and is what undo, saving, links and the server all work on.
//! [`Playable`] says who may add to a record, and what each seat may see of it.

pub mod grid;
mod history;
mod playable;
mod seat;
pub mod sgf;
mod text;

use std::error::Error;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use fastrand::Rng;
pub use history::{History, Record, ReplayError};
pub use playable::{Countdown, Offer, Playable};
pub use seat::{PerSeat, Seat};
pub use text::parse_text;

/// The rules of a game, implemented by its state between two events.
///
/// Rules are pure. Dice, deals and expired clocks reach them as part of a setup or an event.
pub trait Game: Clone + PartialEq + Debug + 'static {
    /// What is fixed before the first event. Every value must be playable, so a setup with limits
    /// is built, and deserialised, only through a function that checks them.
    type Setup: Data;
    /// One thing that happened.
    type Event: Data;
    /// Why an event cannot happen, worded for a player.
    type Refusal: Error + Clone + PartialEq;

    fn start(setup: &Self::Setup) -> Self;

    /// The state after `event` and all that follows from it by itself, such as a forced pass.
    fn after(&self, event: &Self::Event) -> Result<Self, Self::Refusal>;

    fn status(&self) -> Status;
}

/// A plain value that can be stored or sent.
pub trait Data: Clone + PartialEq + Debug + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + PartialEq + Debug + Serialize + DeserializeOwned + 'static> Data for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Turn(Seat),
    Over(Outcome),
}

impl Status {
    pub fn turn(self) -> Option<Seat> {
        match self {
            Self::Turn(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Turn(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win(Seat),
    Draw,
}
