//! Ends the turns and games whose time is up.
//!
//! A running game is looked at no less often than its shortest clock could run out. So a move
//! or a departure never has to move `check_at`, and a move stays one inserted row.

use game::PerSeat;
use protocol::{Ending, GameId};
use sqlx::AssertSqlSafe;
use strum::IntoStaticStr;

use super::advance;
use crate::app::App;
use crate::db::{id_list, sql, values};
use crate::failure::Result;
use crate::referee::{Match, Moment, Step};

/// Battleship's countdown.
const SHORTEST_FIXED_CLOCK_MS: i64 = 30_000;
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
        let horizon = horizon(app);
        let mut checks = Vec::new();
        for game in due {
            match enforce(app, GameId(game)).await {
                Ok(next) => checks.extend(next),
                Err(fault) => tracing::warn!(%fault, game, "cannot keep a game's clock"),
            }
        }
        reschedule(app, checks, horizon).await?;
    }
}

struct Check {
    game: i64,
    phase: Phase,
    at: Moment,
}

async fn enforce(app: &App, id: GameId) -> Result<Option<Check>> {
    let (game, seats) = (app.cache.matches.topic(id), app.cache.seats.topic(id));
    let left_at = seats.get(&app.db).await?.left_at();
    if game.get(&app.db).await?.overdue(left_at, app.settings.clocks(), app.uptime.now()).is_some()
    {
        commit_overdue(app, id).await?;
    }
    let (game, left_at) = (game.get(&app.db).await?, seats.get(&app.db).await?.left_at());
    Ok(next_check(app, &game, left_at).map(|at| Check { game: id.0, phase: Phase::of(&game), at }))
}

/// Commits what the game's first deadline brings about, if that has passed.
pub async fn commit_overdue(app: &App, id: GameId) -> Result<()> {
    // Read again, so that nobody loses because news of their return is late.
    let seats = app.cache.seats.topic(id);
    seats.outdate();
    let left_at = seats.get(&app.db).await?.left_at();
    let overdue = |game: &Match, now| {
        Ok(game.overdue(left_at, app.settings.clocks(), now).map_or(Step::Nothing, Step::Append))
    };
    advance(app, id, overdue).await.map(drop)
}

/// Most games have no deadline before `horizon`, and move there in one statement.
async fn reschedule(app: &App, checks: Vec<Check>, horizon: Moment) -> Result<()> {
    let is_distant = |check: &Check| check.phase == Phase::Running && check.at >= horizon;
    let (distant, others): (Vec<_>, Vec<_>) = checks.into_iter().partition(is_distant);
    let mut change = app.db.begin().await?;
    let text = format!(
        "UPDATE games SET check_at = $1 WHERE check_at IS NOT NULL AND id IN {}",
        id_list(distant.iter().map(|check| check.game))
    );
    sql!(AssertSqlSafe(text), horizon).persistent(false).execute(&mut *change).await?;
    for Check { game, phase, at } in others {
        let text = "UPDATE games SET check_at = $3 WHERE id = $1 AND phase = $2";
        sql!(text, game, phase.into_str(), at).execute(&mut *change).await?;
    }
    change.commit().await
}

/// No clock that starts from now on runs out before this.
fn horizon(app: &App) -> Moment {
    let clocks = app.settings.clocks();
    app.uptime.now() + SHORTEST_FIXED_CLOCK_MS.min(clocks.turn_ms).min(clocks.grace_ms)
}

pub fn next_check(app: &App, game: &Match, left_at: PerSeat<Option<Moment>>) -> Option<Moment> {
    let (deadline, _) = game.deadline(left_at, app.settings.clocks())?;
    Some(if game.is_running() { deadline.min(horizon(app)) } else { deadline })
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
