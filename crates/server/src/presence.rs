//! Who is online. Each process keeps a row for each of its players, and a player is online while
//! any such row is open, so no two processes ever have to agree on a count.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use protocol::{GameId, PlayerId, Room, Utterance};
use sqlx::AssertSqlSafe;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::db::{Change, News, id_list, rows, sql, values};
use crate::failure::Result;
use crate::uptime::Moment;
use crate::{chat, matchmaking};

/// A reload takes less than this, and is not leaving.
const LINGER: Duration = Duration::from_secs(2);
/// A process without a heartbeat for this long is taken for dead, and its players for gone.
const DEAD_AFTER_MS: i64 = 5000;
const MAX_BATCH: usize = 200;

/// The players of this process, and how far the database knows of them.
#[derive(Default)]
pub struct Presence {
    players: Mutex<HashMap<PlayerId, Visit>>,
    work: Notify,
    stored: watch::Sender<()>,
}

struct Visit {
    stored: bool,
    /// When the last socket closed, if none has opened since.
    gone_since: Option<Instant>,
}

impl Presence {
    /// Call with a socket's place taken. It waits a little for the row, so that a player who
    /// starts a game at once does not start it away.
    pub async fn arrive(&self, player: PlayerId) {
        let visit = Visit { stored: false, gone_since: None };
        self.players.lock().entry(player).or_insert(visit).gone_since = None;
        self.work.notify_one();
        let is_stored = |(): &()| self.players.lock().get(&player).is_none_or(|visit| visit.stored);
        let _ = timeout(LINGER, self.stored.subscribe().wait_for(is_stored)).await.is_ok();
    }

    /// Call after any socket of `player` has given its place back.
    pub fn leave(&self, player: PlayerId) {
        if let Some(visit) = self.players.lock().get_mut(&player) {
            visit.gone_since = Some(Instant::now());
        }
    }

    pub async fn wait_for_work(&self) {
        // Arrivals come in crowds after a restart, and a crowd is one transaction.
        sleep(Duration::from_millis(20)).await;
        let _ = timeout(Duration::from_millis(500), self.work.notified()).await;
    }

    fn pick(&self, wanted: impl Fn(&PlayerId, &Visit) -> bool) -> Vec<PlayerId> {
        let players = self.players.lock();
        let picked = players.iter().filter(|(player, visit)| wanted(player, visit));
        picked.map(|(player, _)| *player).take(MAX_BATCH).collect()
    }
}

/// Writes this process's arrivals and departures.
pub async fn store(app: &App) -> Result<()> {
    let presence = &app.presence;
    let has_left = |player: &PlayerId, visit: &Visit| {
        visit.gone_since.is_some_and(|since| since.elapsed() > LINGER)
            && !app.limits.sockets_of_player.is_taken(player)
    };
    let (come, gone) = (presence.pick(|_, visit| !visit.stored), presence.pick(has_left));
    if come.is_empty() && gone.is_empty() {
        return Ok(());
    }
    let mut change = app.db.begin().await?;
    open_rows(&mut change, app.db.process, &come).await?;
    close_rows(&mut change, app.db.process, &gone, app.uptime.now()).await?;
    change.commit().await?;

    let mut players = presence.players.lock();
    for player in come {
        players.entry(player).and_modify(|visit| visit.stored = true);
    }
    for player in gone {
        match players.get_mut(&player) {
            Some(back) if !has_left(&player, back) => back.stored = false,
            _ => drop(players.remove(&player)),
        }
    }
    drop(players);
    presence.stored.send_replace(());
    presence.work.notify_one();
    Ok(())
}

/// Part of the heartbeat. A process that finds itself buried has only stalled, and starts over.
pub async fn show_alive(app: &App, change: &mut Change<'_>, now: Moment) -> Result<()> {
    let beat = sql!(
        "UPDATE processes SET beat_at = $2 WHERE id = $1 AND beat_at >= $2 - $3",
        app.db.process,
        now,
        DEAD_AFTER_MS,
    );
    if beat.execute(&mut **change).await?.rows_affected() == 0 {
        let revive = sql!(
            "INSERT INTO processes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
            app.db.process,
            now,
        );
        revive.execute(&mut **change).await?;
        app.presence.players.lock().values_mut().for_each(|visit| visit.stored = false);
    }
    Ok(())
}

pub async fn bury_dead_processes(app: &App) -> Result<()> {
    let now = app.uptime.now();
    let dead = values!("SELECT id FROM processes WHERE beat_at < $1", now - DEAD_AFTER_MS);
    let dead: Vec<i64> = dead.fetch_all(app.db.read()).await?;
    for process in dead {
        while bury_some(app, process, now).await? {}
    }
    Ok(())
}

/// Whether there may be more to do.
async fn bury_some(app: &App, process: i64, now: Moment) -> Result<bool> {
    let mut change = app.db.begin().await?;
    // This locks the row, so the process cannot come back halfway.
    let still_dead = sql!(
        "UPDATE processes SET beat_at = beat_at WHERE id = $1 AND beat_at < $2",
        process,
        now - DEAD_AFTER_MS,
    );
    if still_dead.execute(&mut *change).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let stranded = values!(
        "SELECT player FROM presence WHERE process = $1 AND left_at IS NULL LIMIT $2",
        process,
        MAX_BATCH as i64,
    );
    let stranded: Vec<_> =
        stranded.fetch_all(&mut *change).await?.into_iter().map(PlayerId).collect();
    close_rows(&mut change, process, &stranded, now).await?;
    if stranded.is_empty() {
        sql!("DELETE FROM processes WHERE id = $1", process).execute(&mut *change).await?;
    }
    change.commit().await?;
    Ok(!stranded.is_empty())
}

async fn open_rows(change: &mut Change<'_>, process: i64, players: &[PlayerId]) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    let returned = offline_among(change, players).await?;
    let list = player_list(players);
    for statement in [
        format!("DELETE FROM presence WHERE player IN {list} AND left_at IS NOT NULL"),
        format!(
            "INSERT INTO presence (player, process) SELECT id, {process} FROM players
             WHERE id IN {list} ON CONFLICT DO NOTHING"
        ),
    ] {
        sql!(AssertSqlSafe(statement)).persistent(false).execute(&mut **change).await?;
    }
    tell_others(change, &returned, Utterance::Returned).await
}

async fn close_rows(
    change: &mut Change<'_>,
    process: i64,
    players: &[PlayerId],
    now: Moment,
) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    let close = format!(
        "UPDATE presence SET left_at = $1 WHERE process = $2 AND player IN {}",
        player_list(players)
    );
    sql!(AssertSqlSafe(close), now, process).persistent(false).execute(&mut **change).await?;
    let left = offline_among(change, players).await?;
    matchmaking::withdraw(change, &left).await?;
    tell_others(change, &left, Utterance::Left).await
}

async fn offline_among(change: &mut Change<'_>, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let text = format!("SELECT player FROM online WHERE player IN {}", player_list(players));
    let online: Vec<i64> =
        values!(AssertSqlSafe(text)).persistent(false).fetch_all(&mut **change).await?;
    Ok(players.iter().copied().filter(|player| !online.contains(&player.0)).collect())
}

/// Tells the opponents and friends of `players`, and the lobby.
async fn tell_others(change: &mut Change<'_>, players: &[PlayerId], what: Utterance) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    let list = player_list(players);
    let text = format!("SELECT game, player FROM seats WHERE fortune IS NULL AND player IN {list}");
    let seats: Vec<(i64, i64)> =
        rows!(AssertSqlSafe(text)).persistent(false).fetch_all(&mut **change).await?;
    for (game, player) in seats {
        chat::write(change, Room::Game(GameId(game)), PlayerId(player), &what).await?;
        change.announce([News::Seats(GameId(game))]);
    }
    let text = format!("SELECT player FROM relations WHERE wish = 'friend' AND other IN {list}");
    let friends: Vec<i64> =
        values!(AssertSqlSafe(text)).persistent(false).fetch_all(&mut **change).await?;
    change.announce(friends.into_iter().map(PlayerId).map(News::Player).chain([News::Lobby]));
    Ok(())
}

pub fn player_list(players: &[PlayerId]) -> String {
    id_list(players.iter().map(|player| player.0))
}
