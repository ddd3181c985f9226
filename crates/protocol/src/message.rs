use serde::{Deserialize, Serialize};

use crate::{
    Cause, GameChange, GameId, GameView, Levels, Line, Lobby, LobbyChange, Me, OwnGame, PastGame,
    Profile, Ranked, Room, Solvers,
};

/// What the server sends. Whatever a request changed is pushed before its reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Done {
        id: u32,
        answer: Answer,
    },
    /// Without `id` if the request was too malformed to have one.
    Refused {
        id: Option<u32>,
        refusal: Refusal,
    },
    Me(Me),
    Lobby(Lobby),
    Game(Box<GameView>),
    /// Since version 2, these two follow the whole state for as long as the client looks.
    Change(Box<GameChange>),
    LobbyChange(LobbyChange),
    /// The lines that this connection has not had since it began to look, oldest first.
    Chat {
        room: Room,
        lines: Vec<Line>,
    },
    /// Takes the place of all that the client has of this room. It comes first, and again when a
    /// line has gone or changed. Since version 2.
    WholeChat {
        room: Room,
        lines: Vec<Line>,
    },
    /// For each of the player's open or running games, and again when it changes. Since version 2.
    OwnGame(OwnGame),
    /// An account has been deleted, so any list or profile may be out of date. Since version 2.
    AccountDeleted,
    /// Shows an idle client that the line is up.
    Pulse,
    /// The last message on a connection.
    Goodbye(Farewell),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Ok,
    Game(GameId),
    Ranking(Page<Ranked>),
    Profile(Profile),
    PastGames(Page<PastGame>),
    Levels(Levels),
    Solvers(Solvers),
    /// None if the operator has set no contact line.
    Operator(Option<String>),
}

pub const PAGE_LENGTH: u32 = 20;

/// Up to [`PAGE_LENGTH`] entries of a list. Pages are counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page<T> {
    pub entries: Vec<T>,
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{text}")]
pub struct Refusal {
    pub reason: Reason,
    /// Worded for a player, in English.
    pub text: String,
    /// None for what only a broken program is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Malformed,
    /// Not for this player.
    Forbidden,
    NotFound,
    /// Against the rules, or impossible as things stand.
    Invalid,
    /// The game has moved on. Its current view comes first.
    Stale,
    Limit,
    /// The database failed. The same request may be sent again.
    Unavailable,
}

impl Reason {
    pub fn because(self, text: impl ToString) -> Refusal {
        Refusal { reason: self, text: text.to_string(), cause: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The page speaks another version of the protocol, and must be reloaded.
    Outdated,
    /// The cookie is no longer valid. Connect again with the new one, or as a guest.
    SignedOut,
    Stopping,
    Refused(Refusal),
}
