//! Each reviewed game's error rates, which My games shows as a trend.
//!
//! They follow from the analyses, but are stored, since working them out takes a review's time.

use game::{PerSeat, Seat};
use protocol::Kind;
use serde::{Deserialize, Serialize};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::Millis;
use crate::library::LibraryError;
use crate::study_store::{self, Item};

const PREFIX: &str = "ratings/";
/// Fewer decisions say nothing of a player.
pub const FEWEST_DECISIONS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The [origin](crate::library::Record::origin) of the game.
    pub origin: String,
    pub kind: Kind,
    /// Otherwise it was played online.
    pub is_in_library: bool,
    pub played: Millis,
    /// Empty where they are not known.
    pub names: PerSeat<String>,
    /// The side that the person at this screen played.
    pub side: Option<Seat>,
    pub rates: PerSeat<Option<Rate>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    pub errors: f64,
    pub decisions: usize,
}

impl Rate {
    pub fn new(errors: Option<f64>, decisions: usize) -> Option<Self> {
        Some(Self { errors: errors?, decisions }).filter(|_| decisions >= FEWEST_DECISIONS)
    }
}

impl Rating {
    fn item(&self) -> Item {
        let text = serde_json::to_string(self).unwrap_or_default();
        Item { key: key(&self.origin), text, blob: None }
    }
}

fn key(origin: &str) -> String {
    format!("{PREFIX}{origin}")
}

pub async fn all() -> Result<Vec<Rating>, LibraryError> {
    let items = study_store::list(PREFIX).await?;
    Ok(items.iter().filter_map(|item| serde_json::from_str(&item.text).ok()).collect())
}

pub async fn of(origin: &str) -> Option<Rating> {
    serde_json::from_str(&study_store::get(vec![key(origin)]).await.ok()?.pop()??).ok()
}

/// Adds those of games that have none here.
pub async fn import(ratings: &[Rating]) -> Result<(), LibraryError> {
    if ratings.is_empty() {
        return Ok(());
    }
    let known = study_store::get(ratings.iter().map(|it| key(&it.origin)).collect()).await?;
    let new = ratings.iter().zip(known).filter(|(_, known)| known.is_none());
    study_store::change(new.map(|(rating, _)| rating.item()).collect(), Vec::new()).await
}

#[hook]
pub fn use_stored(rating: Option<Rating>) {
    use_effect_with(rating, |rating| {
        if let Some(item) = rating.as_ref().map(Rating::item) {
            // If it cannot be stored, the next review of the game tries again.
            spawn_local(async { _ = study_store::change(vec![item], Vec::new()).await });
        }
    });
}
