use battleship::Power;
use serde::{Deserialize, Serialize};

use crate::{GameId, LineId, Person};

/// A room shows its last lines only.
pub const CHAT_LINES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    Lobby,
    /// Only for the two players.
    Game(GameId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub id: LineId,
    pub author: Person,
    pub utterance: Utterance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Utterance {
    Said(String),
    Joined,
    Left,
    Returned,
    Used(Power),
}
