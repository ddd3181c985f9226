use serde::{Deserialize, Serialize};

use crate::{Kind, Pairing, Person};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    Rating(Kind),
    Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    pub person: Person,
    /// The rating or the points.
    pub score: i32,
    /// In a ranking by rating.
    pub standing: Option<Standing>,
}

/// A player's rated results at one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub kind: Kind,
    pub rating: i32,
    /// Too few rated games for the rating to mean much.
    pub provisional: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub person: Person,
    pub points: u32,
    /// Told only to an administrator.
    pub muted: Option<bool>,
    pub standings: Vec<Standing>,
    /// The latest rated games, oldest first.
    #[serde(default)]
    pub ratings: Vec<Rated>,
}

/// What one rated game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    pub kind: Kind,
    pub before: i32,
    pub after: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastGame {
    pub pairing: Pairing,
    /// Milliseconds since 1970.
    pub began: u64,
    pub fortune: Fortune,
    pub rating_change: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    Win,
    Loss,
    Draw,
}
