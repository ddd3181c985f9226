//! Takes what the referee decides to the database.

mod clocks;
mod seats;
mod settle;
mod start;

use std::time::Instant;

use protocol::{Act, GameId, PlayerId, Reason, Refusal, Room, Utterance};

pub use clocks::enforce_clocks;
pub use seats::{PairingRow, Seats, pairing, view};
pub use start::{Entrant, MAX_GAMES, create, require_room};

use crate::app::App;
use crate::db::{Appendix, Change, Db, from_json, json, rows};
use crate::failure::{Failure, Result};
use crate::referee::{Entry, Match, Step};
use crate::topic::{Held, Subject};
use crate::uptime::Moment;
use crate::{chat, id, people};

impl Subject for Match {
    type Key = GameId;

    async fn load(db: &Db, id: GameId, known: Option<&Self>) -> Result<Self> {
        let mut game = match known {
            Some(known) => known.clone(),
            None => {
                let row = rows!("SELECT terms, deal FROM games WHERE id = $1", id.0);
                let (terms, deal): (String, String) = (row.fetch_optional(db.read()).await?)
                    .ok_or_else(|| Reason::NotFound.because("There is no such game."))?;
                Self::new(id, from_json(&terms)?, from_json(&deal)?)
            }
        };
        let entries = rows!(
            "SELECT made_at, entry FROM entries WHERE game = $1 AND number >= $2 ORDER BY number",
            id.0,
            i64::from(game.number),
        );
        let entries: Vec<(Moment, String)> = entries.fetch_all(db.read()).await?;
        for (made_at, entry) in entries {
            game = game.after(&from_json(&entry)?, made_at).map_err(Failure::damaged)?;
        }
        Ok(game)
    }
}

pub async fn act(app: &App, me: PlayerId, game: GameId, act: &Act) -> Result<()> {
    let began = Instant::now();
    advance(app, game, |game| game.decide(me, act, &mut id::rng())).await?;
    if matches!(act, Act::Play { .. }) {
        app.metrics.move_seconds.observe(began.elapsed().as_secs_f64());
    }
    Ok(())
}

/// Seats `me` if a seat is open to them.
pub async fn join(app: &App, me: PlayerId, game: &Match) -> Result<()> {
    let Some(seat) = game.open_seat().filter(|_| game.seat_of(me).is_none()) else { return Ok(()) };
    if let Some(host) = game.players[seat.other()]
        && people::is_blocked(app.db.read(), me, host).await?
    {
        return Ok(());
    }
    advance(app, game.id, |game| {
        Ok(game.open_seat().map_or(Step::Rest, |seat| Step::Seat(seat, me)))
    })
    .await
}

/// Commits what `decide` makes of the game as it stands.
///
/// Another process may be ahead of this one's memory. Then the entry's number is taken, or the
/// referee refuses wrongly, so both are tried again on the game as the database has it.
async fn advance(
    app: &App,
    id: GameId,
    decide: impl Fn(&Match) -> Result<Step, Refusal>,
) -> Result<()> {
    let topic = app.hub.matches.topic(id);
    let mut checked = false;
    loop {
        let game = topic.hold(&app.db).await?;
        let committed = match decide(&game) {
            Ok(step) => commit(app, game, step).await,
            Err(refusal) => Err(refusal.into()),
        };
        match committed {
            Ok(true) => return Ok(()),
            Ok(false) => {}
            Err(Failure::Refused(refusal)) if refusal.reason != Reason::Unavailable => {
                if std::mem::replace(&mut checked, true) {
                    return Err(refusal.into());
                }
            }
            Err(fault) => {
                // The commit may have happened with only its answer lost.
                topic.outdate();
                return Err(fault);
            }
        }
        topic.outdate();
    }
}

/// False if another process has appended first.
async fn commit(app: &App, game: Held<'_, Match>, step: Step) -> Result<bool> {
    let now = app.uptime.now();
    match &step {
        Step::Rest => return Ok(true),
        Step::Append(entry) => {
            let next = game.clone().after(entry, now)?;
            if next.ending == game.ending && announcement(&next, entry).is_none() {
                let appended = app.journal.append(appendix(&game, entry, now)).await?;
                if appended {
                    game.replace(next);
                }
                return Ok(appended);
            }
        }
        Step::Seat(..) | Step::Rematch => {}
    }
    Box::pin(commit_with_effects(app, &game, step)).await
}

async fn commit_with_effects(app: &App, game: &Match, step: Step) -> Result<bool> {
    let mut change = app.db.begin().await?;
    let next = match step {
        Step::Rest => return Ok(true),
        Step::Append(entry) => record(app, &mut change, game, &entry).await?,
        Step::Seat(seat, player) => start::seat(app, &mut change, game, seat, player).await?,
        Step::Rematch => {
            let entrants = game.players.swapped().map(|player| player.map(Entrant::from));
            let rematch = create(app, &mut change, game.terms, entrants).await?;
            record(app, &mut change, game, &Entry::Rematched(rematch)).await?
        }
    };
    let Some(next) = next else { return Ok(false) };
    change.commit().await?;
    app.metrics.games_ended.inc_by((next.ending != game.ending).into());
    Ok(true)
}

/// Appends `entry` with all that follows from it, or returns None if its number is taken.
/// A result is counted in the transaction that appends it, and so exactly once.
async fn record(
    app: &App,
    change: &mut Change<'_>,
    game: &Match,
    entry: &Entry,
) -> Result<Option<Match>> {
    let now = app.uptime.now();
    let next = game.clone().after(entry, now)?;
    if change.append(&[appendix(game, entry, now)]).await?.is_empty() {
        return Ok(None);
    }
    if let Some((player, utterance)) = announcement(&next, entry) {
        chat::write(change, Room::Game(game.id), player, &utterance).await?;
    }
    if next.ending != game.ending {
        settle::settle(change, &next).await?;
    }
    Ok(Some(next))
}

/// The line that `entry` adds to the game's chat.
fn announcement(game: &Match, entry: &Entry) -> Option<(PlayerId, Utterance)> {
    match entry {
        Entry::Seated { player, .. } => Some((*player, Utterance::Joined)),
        Entry::Played(seat, event) => game.players[*seat].zip(event.power().map(Utterance::Used)),
        _ => None,
    }
}

fn appendix(game: &Match, entry: &Entry, now: Moment) -> Appendix {
    Appendix { game: game.id, number: game.number, made_at: now, entry: json(entry) }
}
