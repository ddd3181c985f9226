//! Who is online. Each process keeps a row for each of its players, and a player is online while
//! any such row is open, so no two processes ever have to agree on a count.

use protocol::{GameId, PlayerId, Room, Terms, Utterance};

use crate::app::App;

use crate::db::{Change, Json, News, sql, values};
use crate::failure::Result;
use crate::offers::{self, Withdrawal};
use crate::referee::Moment;
use crate::visits::MAX_BATCH;

/// A process without a heartbeat for this long is taken for dead, and its players for gone.
const DEAD_AFTER_MS: i64 = 5000;

/// Writes this process's arrivals and departures.
pub async fn store(app: &App) -> Result<()> {
    let has_socket = |player: &PlayerId| app.limits.sockets_of_player.is_taken(player);
    let batch = app.visits.unstored(has_socket);
    if batch.arrived.is_empty() && batch.left.is_empty() {
        return Ok(());
    }
    let mut change = app.db.begin().await?;
    change.lock(&[batch.arrived.as_slice(), &batch.left].concat()).await?;
    open_rows(&mut change, app.db.process, &batch.arrived).await?;
    close_rows(&mut change, app.db.process, &batch.left, app.uptime.now()).await?;
    change.commit().await?;
    app.visits.mark_stored(batch, has_socket);
    Ok(())
}

/// Part of the heartbeat. A process that finds itself taken for dead has only stalled, and starts over.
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
        app.visits.store_again();
    }
    Ok(())
}

pub async fn remove_dead_processes(app: &App) -> Result<()> {
    let now = app.uptime.now();
    let dead = values!("SELECT id FROM processes WHERE beat_at < $1", now - DEAD_AFTER_MS);
    let dead: Vec<i64> = dead.fetch_all(app.db.read()).await?;
    for process in dead {
        while sign_off_batch(app, process, now).await? {}
    }
    Ok(())
}

/// Whether there may be more to do.
async fn sign_off_batch(app: &App, process: i64, now: Moment) -> Result<bool> {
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
    let players = values!(
        "SELECT player FROM presence WHERE process = $1 AND left_at IS NULL LIMIT $2",
        process,
        MAX_BATCH as i64,
    );
    let players: Vec<_> =
        players.fetch_all(&mut *change).await?.into_iter().map(PlayerId).collect();
    change.lock(&players).await?;
    close_rows(&mut change, process, &players, now).await?;
    if players.is_empty() {
        sql!("DELETE FROM processes WHERE id = $1", process).execute(&mut *change).await?;
    }
    change.commit().await?;
    Ok(!players.is_empty())
}

async fn open_rows(change: &mut Change<'_>, process: i64, players: &[PlayerId]) -> Result<()> {
    let returned = offline_among(change, players).await?;
    let forget = "DELETE FROM presence WHERE player {ids} AND left_at IS NOT NULL";
    change.db.for_ids(forget, ids(players)).execute(change).await?;
    let open = change.db.for_rows(
        "INSERT INTO presence (player, process) SELECT id, process FROM {given} CROSS JOIN players
        WHERE id = player ON CONFLICT DO NOTHING",
        "player BIGINT, process BIGINT",
        ids(players).map(|player| (player, process)),
    );
    open.execute(change).await?;
    tell_others(change, &returned, Utterance::Returned).await
}

async fn close_rows(
    change: &mut Change<'_>,
    process: i64,
    players: &[PlayerId],
    now: Moment,
) -> Result<()> {
    let close = change.db.for_rows(
        "UPDATE presence SET left_at = moment FROM {given} WHERE player = who AND process = at",
        "who BIGINT, at BIGINT, moment BIGINT",
        ids(players).map(|player| (player, process, now)),
    );
    close.execute(change).await?;
    let left = offline_among(change, players).await?;
    if !left.is_empty() {
        offers::withdraw(change, &left, Withdrawal::Offline).await?;
    }
    tell_others(change, &left, Utterance::Left).await
}

async fn offline_among(change: &mut Change<'_>, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let online = change.db.for_ids("SELECT player FROM online WHERE player {ids}", ids(players));
    let online: Vec<(i64,)> = online.fetch(&mut **change).await?;
    Ok(players.iter().copied().filter(|player| !online.contains(&(player.0,))).collect())
}

/// Tells the friends of `players`, their opponents in live games, and the lobby.
async fn tell_others(change: &mut Change<'_>, players: &[PlayerId], what: Utterance) -> Result<()> {
    let text = "SELECT game, player, terms FROM seats JOIN games ON id = game WHERE fortune IS NULL AND player {ids}";
    let mut seats: Vec<(i64, i64, Json<Terms>)> =
        change.db.for_ids(text, ids(players)).fetch(&mut **change).await?;
    seats.retain(|(.., terms)| terms.0.is_live());
    let line = |&(game, player, _): &(i64, i64, _)| {
        (Room::Game(GameId(game)), PlayerId(player), what.clone())
    };
    change.write_chat(&seats.iter().map(line).collect::<Vec<_>>()).await?;
    change.announce(seats.iter().map(|&(game, ..)| News::Seats(GameId(game))));

    let text = "SELECT player FROM relations WHERE wish = 'friend' AND other {ids}";
    let friends: Vec<(i64,)> = change.db.for_ids(text, ids(players)).fetch(&mut **change).await?;
    let lobby = (!players.is_empty()).then_some(News::Lobby);
    change
        .announce(friends.into_iter().map(|(friend,)| News::Player(PlayerId(friend))).chain(lobby));
    Ok(())
}

fn ids(players: &[PlayerId]) -> impl Iterator<Item = i64> {
    players.iter().map(|player| player.0)
}
