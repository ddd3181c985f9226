use battleship::PerPower;
use serde::{Deserialize, Serialize};

use crate::{Challenge, Pairing, PlayerId, Terms};

/// Of each player's own wishes, and of those who want to be their friend.
pub const MAX_CONTACTS: usize = 300;

/// What everybody may know of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    pub guest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Guest,
    Member,
    Administrator,
}

/// All that concerns the player on this connection. It is sent again whenever it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Me {
    pub id: PlayerId,
    pub name: String,
    pub role: Role,
    pub muted: bool,
    /// All that were ever earned.
    pub points: u32,
    /// The points that are not yet spent.
    pub purse: u32,
    pub inventory: PerPower,
    pub contacts: Vec<Contact>,
    /// Made by or to this player.
    pub challenges: Vec<Challenge>,
    /// The latest of `seeks`.
    pub seeking: Option<Terms>,
    /// At most one for a live game, and any for days a move. Oldest first.
    #[serde(default)]
    pub seeks: Vec<Terms>,
    /// The games that are open or running.
    pub games: Vec<Pairing>,
    #[serde(default)]
    pub has_recovery_code: bool,
}

impl Me {
    pub fn live_seek(&self) -> Option<Terms> {
        self.seeks.iter().copied().find(|terms| terms.is_live())
    }

    pub fn received_challenges(&self) -> impl Iterator<Item = &Challenge> {
        self.challenges.iter().filter(|challenge| challenge.to.id == self.id)
    }

    /// Those who have asked to be friends, and have had no answer.
    pub fn friend_requests(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.relation == Relation::Asking)
    }

    pub fn relation_to(&self, other: PlayerId) -> Option<Relation> {
        self.contacts.iter().find(|each| each.person.id == other).map(|each| each.relation)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub person: Person,
    pub relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// Both have asked.
    Friend {
        online: bool,
    },
    Asked,
    Asking,
    Blocked,
}

/// What one player wants of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    Friend,
    Block,
    /// Ends a friendship or a block, and turns down or withdraws a request.
    Nothing,
}
