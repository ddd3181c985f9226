use game::PerSeat;
use serde::{Deserialize, Serialize};

use crate::{GameId, Person, Terms};

/// That one player may have open or running. As many offers of theirs may wait.
pub const MAX_OPEN_GAMES: usize = 50;

/// Each list holds only its first entries: see `docs/server.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub online_count: u32,
    pub online: Vec<Person>,
    pub seeks: Vec<Seek>,
    pub games: Vec<Pairing>,
}

/// A player who waits for an opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seek {
    pub person: Person,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub from: Person,
    pub to: Person,
    pub terms: Terms,
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub id: GameId,
    pub terms: Terms,
    /// None for a seat that is open, or whose player has been deleted.
    pub players: PerSeat<Option<Person>>,
}
