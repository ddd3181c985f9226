//! Half-made decisions in online games, which the server knows nothing of.

use game::Data;
use protocol::{GameId, MAX_OPEN_GAMES};
use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::storage::{Stored, Versioned};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    /// No opponent knows it, so none can work out a fleet that was left as proposed.
    secret: u64,
    /// The latest last.
    drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    game: GameId,
    /// How many events the player could see.
    ply: usize,
    json: String,
}

impl Draft {
    pub fn new(game: GameId, ply: usize, draft: &impl Data) -> Self {
        Self {
            game,
            ply,
            json: serde_json::to_string(draft).expect("drafts have only text for keys"),
        }
    }
}

impl Drafts {
    pub fn get<T: Data>(&self, game: GameId, ply: usize) -> Option<T> {
        let draft = self.drafts.iter().find(|draft| (draft.game, draft.ply) == (game, ply))?;
        serde_json::from_str(&draft.json).ok()
    }

    pub fn seed(&self, game: GameId) -> u64 {
        self.secret.wrapping_add_signed(game.0)
    }
}

impl Versioned for Drafts {}

impl Stored for Drafts {
    const NAME: &'static str = "online-drafts";
    type Action = Draft;

    fn fresh(secret: u64) -> Self {
        Self { secret, drafts: Vec::new() }
    }

    fn reduce(&mut self, draft: Draft, _: Millis) {
        self.drafts.retain(|old| old.game != draft.game);
        self.drafts.drain(..self.drafts.len().saturating_sub(MAX_OPEN_GAMES - 1));
        self.drafts.push(draft);
    }
}
