//! Whose the solutions in this browser are. Several accounts may use it, one after another.

use std::collections::BTreeMap;

use protocol::PlayerId;
use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::storage::{Stored, Versioned};

/// The solver of each puzzle. One without is a guest's, and goes to the next account to log in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Credits {
    solvers: BTreeMap<String, PlayerId>,
}

pub enum Credit {
    Claim(String, PlayerId),
    /// The puzzle has been solved again, by whoever is here now.
    Release(String),
}

impl Credits {
    pub fn may_claim(&self, puzzle: &str, player: PlayerId) -> bool {
        self.solvers.get(puzzle).is_none_or(|&solver| solver == player)
    }
}

impl Versioned for Credits {}

impl Stored for Credits {
    const NAME: &'static str = "laser-credits";
    type Action = Credit;

    fn fresh(_: u64) -> Self {
        Self::default()
    }

    fn reduce(&mut self, credit: Credit, _: Millis) {
        match credit {
            Credit::Claim(puzzle, player) => {
                self.solvers.entry(puzzle).or_insert(player);
            }
            Credit::Release(puzzle) => {
                self.solvers.remove(&puzzle);
            }
        }
    }

    /// Every tab claims the same for the same account.
    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }
}
