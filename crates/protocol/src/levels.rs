use laser::Level;
use serde::{Deserialize, Serialize};

use crate::{LevelId, Page, Person};

pub const MAX_PUBLISHED: usize = 300;

/// The laser maze as a server knows it. A puzzle is named by its [`Level::id`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    /// Oldest first.
    pub published: Vec<Published>,
    /// For each puzzle that somebody has solved.
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Published {
    pub id: LevelId,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub puzzle: String,
    pub solvers: u32,
    /// By the player who asked.
    pub solved: bool,
}

/// The accounts that have solved a puzzle, latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solvers {
    pub count: u32,
    pub page: Page<Person>,
}

impl Levels {
    pub fn tally(&self, puzzle: &str) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.puzzle == puzzle)
    }
}
