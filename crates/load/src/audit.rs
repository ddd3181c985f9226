//! Holds the database against what the clients were told.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use reversi::Square;
use serde_json::Value;
use sqlx::{AnyPool, query_as, query_scalar};

use crate::Played;

#[derive(Debug, Default, PartialEq)]
pub struct Audit {
    /// Acknowledged moves and results that are not in their place.
    pub lost: usize,
    /// Moves beyond the one that may have been under way.
    pub surplus: usize,
    /// By how much the players' results and points differ from those of the finished games.
    pub miscounted: u64,
}

impl Audit {
    pub async fn of(database: &AnyPool, played: &Played) -> Result<Self> {
        let entries = query_as("SELECT game, entry FROM entries ORDER BY game, number");
        let entries: Vec<(i64, String)> = entries.fetch_all(database).await?;
        let mut stored = HashMap::<i64, Vec<Square>>::new();
        for (game, entry) in entries {
            if let Some(square) =
                serde_json::from_str::<Value>(&entry)?["played"][1]["reversi"].as_str()
            {
                stored.entry(game).or_default().push(square.parse()?);
            }
        }
        let over = query_scalar("SELECT id FROM games WHERE phase = 'over'");
        let over: HashSet<i64> = over.fetch_all(database).await?.into_iter().collect();

        let mut audit = Self::default();
        for game in &played.games {
            let stored = stored.remove(&game.id.0).unwrap_or_default();
            let in_place =
                game.moves.iter().zip(&stored).filter(|(told, kept)| told == kept).count();
            audit.lost += game.moves.len() - in_place;
            audit.lost += usize::from(game.ended && !over.contains(&game.id.0));
            audit.surplus += stored.len().saturating_sub(game.moves.len() + played.stuck.min(1));
        }

        let totals = query_as(
            "SELECT (SELECT CAST(COALESCE(SUM(wins + losses + draws), 0) AS BIGINT) FROM standings),
                 (SELECT COUNT(*) FROM games WHERE phase = 'over'),
                 (SELECT CAST(COALESCE(SUM(points), 0) AS BIGINT) FROM players),
                 (SELECT CAST(COALESCE(SUM(points), 0) AS BIGINT) FROM seats)",
        );
        let (results, games, owned, earned): (i64, i64, i64, i64) =
            totals.fetch_one(database).await?;
        audit.miscounted = results.abs_diff(2 * games) + owned.abs_diff(earned);
        Ok(audit)
    }
}
