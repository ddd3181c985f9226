//! Ends the turns and games whose time is up.
//!
//! A running game is looked at no less often than its shortest clock could run out. So a move
//! or a departure never has to move `check_at`, and a move stays one inserted row.

use std::collections::BTreeMap;

use protocol::{Ending, GameId};
use sqlx::AssertSqlSafe;
use strum::IntoStaticStr;

use super::advance;
use crate::app::App;
use crate::db::{id_list, sql, values};
use crate::failure::Result;
use crate::referee::{Match, Moment, Step};

/// If the process that took a game dies, another takes it after this long.
const LEASE_MS: i64 = 2000;

pub async fn enforce_clocks(app: &App) -> Result<()> {
    loop {
        let now = app.uptime.now();
        let mut change = app.db.begin().await?;
        let claim = values!(
            "UPDATE games SET check_at = $1 + $2 WHERE check_at <= $1 AND id IN
            (SELECT id FROM games WHERE check_at <= $1 ORDER BY check_at LIMIT 200) RETURNING id",
            now,
            LEASE_MS,
        );
        let due: Vec<i64> = claim.fetch_all(&mut *change).await?;
        change.commit().await?;
        if due.is_empty() {
            return Ok(());
        }
        let mut checks = BTreeMap::<Moment, Vec<i64>>::new();
        for game in due {
            match enforce(app, GameId(game), now).await {
                Ok(Some(next)) => checks.entry(next).or_default().push(game),
                Ok(None) => {}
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
    if game.get(&app.db).await?.overdue(left_at, timeouts, now).is_some() {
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

/// Most games are next due at the same moment, and move there in one statement. One whose `check_at`
/// is no longer the `lease` has been given a better one meanwhile.
async fn reschedule(app: &App, checks: BTreeMap<Moment, Vec<i64>>, lease: Moment) -> Result<()> {
    let mut change = app.db.begin().await?;
    for (moment, games) in checks {
        let text = format!(
            "UPDATE games SET check_at = $1 WHERE check_at = $2 AND id IN {}",
            id_list(games)
        );
        sql!(AssertSqlSafe(text), moment, lease).persistent(false).execute(&mut *change).await?;
    }
    change.commit().await
}

/// The column `games.phase`.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Phase {
    Open,
    Running,
    Over,
    #[strum(serialize = "called off")]
    CalledOff,
}

impl Phase {
    pub fn of(game: &Match) -> Self {
        match game.ending {
            Some(Ending::CalledOff) => Self::CalledOff,
            Some(_) => Self::Over,
            None if game.is_running() => Self::Running,
            None => Self::Open,
        }
    }
}
