//! Ends the turns and games whose time is up.
//!
//! A running game is looked at no less often than its shortest clock could run out. So a move
//! or a departure never has to move `check_at`, and a move stays one inserted row.

use futures_util::future::join_all;
use protocol::GameId;
use sqlx::AssertSqlSafe;

use super::advance;
use crate::app::App;
use crate::db::values;
use crate::failure::Result;
use crate::referee::{Match, Moment, Step};

/// If the process that took a game dies, another takes it after this long.
const LEASE_MS: i64 = 2000;

const SKIP_LOCKED: &str = "FOR NO KEY UPDATE SKIP LOCKED";

pub async fn enforce_clocks(app: &App) -> Result<()> {
    loop {
        let now = app.uptime.now();
        let mut change = app.db.begin().await?;
        // It waits for no row, so it cannot deadlock with the journal.
        let text = format!(
            "UPDATE games SET check_at = $1 + $2 WHERE id IN
            (SELECT id FROM games WHERE check_at <= $1 ORDER BY check_at LIMIT 200 {}) RETURNING id",
            app.db.locking(SKIP_LOCKED),
        );
        let claim = values!(AssertSqlSafe(text), now, LEASE_MS);
        let due: Vec<i64> = claim.fetch_all(&mut *change).await?;
        change.commit().await?;
        if due.is_empty() {
            return Ok(());
        }
        // Together, so that they share their reads and commits.
        let outcomes = join_all(due.iter().map(|&game| enforce(app, GameId(game), now))).await;
        let mut checks = Vec::new();
        for (game, outcome) in due.into_iter().zip(outcomes) {
            match outcome {
                Ok(next) => checks.extend(next.map(|next| (game, next))),
                Err(fault) => tracing::warn!(%fault, game, "cannot keep a game's clock"),
            }
        }
        reschedule(app, checks, now + LEASE_MS).await?;
    }
}

/// Returns when to look again.
async fn enforce(app: &App, id: GameId, now: Moment) -> Result<Option<Moment>> {
    let (game, seats) = (app.cache.matches.topic(id), app.cache.seats.topic(id));
    let (left_at, timeouts) = (seats.get(&app.db).await?.left_at(), app.settings.timeouts());
    // From an outdated game, the next look could be put off for a day.
    if game.read_again(&app.db).await?.overdue(left_at, timeouts, now).is_some() {
        commit_overdue(app, id).await?;
    }
    let (game, left_at) = (game.get(&app.db).await?, seats.get(&app.db).await?.left_at());
    Ok(game.next_check(left_at, timeouts, now))
}

/// Commits what the game's first deadline brings about, if that has passed.
pub async fn commit_overdue(app: &App, id: GameId) -> Result<()> {
    // Read again, so that nobody loses because news of their return is late.
    let seats = app.cache.seats.topic(id);
    seats.outdate();
    let left_at = seats.get(&app.db).await?.left_at();
    let overdue = |game: &Match, now| {
        Ok(game.overdue(left_at, app.settings.timeouts(), now).map_or(Step::Nothing, Step::Append))
    };
    advance(app, id, overdue).await.map(drop)
}

/// A game whose `check_at` is no longer the `lease` has been given a better one meanwhile.
async fn reschedule(app: &App, checks: Vec<(i64, Moment)>, lease: Moment) -> Result<()> {
    let mut change = app.db.begin().await?;
    let text = format!(
        "UPDATE games SET check_at = moment FROM {{given}} WHERE id = game
        AND EXISTS (SELECT 1 FROM games leased WHERE leased.id = game AND check_at = lease {})",
        app.db.locking(SKIP_LOCKED),
    );
    let rows = checks.into_iter().map(|(game, moment)| (game, moment, lease));
    app.db
        .for_rows(&text, "game BIGINT, moment BIGINT, lease BIGINT", rows)
        .execute(&mut change)
        .await?;
    change.commit().await
}
