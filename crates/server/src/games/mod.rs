//! Takes what the referee decides to the database.

mod clocks;
mod seating;
mod settle;
mod start;
mod view;

use std::time::Instant;

use protocol::{Act, Cause, GameId, PlayerId, Proposal, Reason, Refusal, Room, Utterance};

pub use clocks::enforce_clocks;
pub use seating::{arrive, join, leave_invitations, take_seats_along, unfinished};
pub use start::{Entrant, check_fleet, create, require_room};
pub use view::{own_game, view};

use crate::app::App;
use crate::cache::Locked;
use crate::db::{Change, EntryRow, json, sql};
use crate::failure::{Failure, Result, require};
use crate::referee::{Entry, Match, Moment, Step};
use crate::{chat, id, people};

pub async fn act(app: &App, me: PlayerId, game: GameId, act: &Act) -> Result<()> {
    let (began, timeouts) = (Instant::now(), app.settings.timeouts());
    if *act == Act::Propose(Proposal::Rematch) {
        Box::pin(permit_rematch(app, me, game)).await?;
    }
    let decide = |game: &Match, now| game.decide(me, act, timeouts, now, &mut id::rng());
    loop {
        match advance(app, game, decide).await? {
            Step::Late => Box::pin(clocks::commit_overdue(app, game)).await?,
            Step::Arrive => Box::pin(arrive(app, me, game)).await?,
            _ => break,
        }
    }
    if matches!(act, Act::Play { .. }) {
        app.metrics.move_seconds.observe(began.elapsed().as_secs_f64());
    }
    Ok(())
}

/// Asking for a rematch is a challenge, and has a challenge's limits.
async fn permit_rematch(app: &App, me: PlayerId, game: GameId) -> Result<()> {
    app.limits.approaches.spend(&me)?;
    let game = app.cache.matches.topic(game).get(&app.db).await?;
    if let Some(opponent) = game.seat_of(me).and_then(|seat| game.players[seat.other()]) {
        require(!people::is_blocked(app.db.read(), me, opponent).await?, Cause::CannotChallenge)?;
    }
    Ok(())
}

/// Commits what `decide` makes of the game as it stands and of the time, and returns that step.
///
/// Another process may be ahead of this one's memory. Then the entry's number is taken, or the
/// referee refuses wrongly, so both are tried again on the game as the database has it.
async fn advance(
    app: &App,
    id: GameId,
    decide: impl Fn(&Match, Moment) -> Result<Step, Refusal>,
) -> Result<Step> {
    let topic = app.cache.matches.topic(id);
    let mut checked = false;
    loop {
        let game = topic.lock(&app.db).await?;
        let now = app.uptime.now();
        let committed = match decide(&game, now) {
            Ok(step) => commit(app, game, &step, now).await.map(|done| done.then_some(step)),
            Err(refusal) => Err(refusal.into()),
        };
        match committed {
            Ok(Some(step)) => return Ok(step),
            Ok(None) => {}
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
async fn commit(app: &App, game: Locked<'_, Match>, step: &Step, now: Moment) -> Result<bool> {
    match step {
        Step::Nothing | Step::Late | Step::Arrive => return Ok(true),
        Step::Append(entry) => {
            let next = game.clone().after(entry, now)?;
            let is_plain = next.ending == game.ending && next.board.offer().is_none();
            if is_plain && announcement(&next, entry).is_none() {
                let appended = app.journal.append(entry_row(&game, entry, now)).await?;
                if appended {
                    game.replace(next);
                }
                return Ok(appended);
            }
        }
        Step::Seat(..) | Step::Reseat(..) | Step::Rematch(_) => {}
    }
    Box::pin(commit_with_effects(app, &game, step, now)).await
}

async fn commit_with_effects(app: &App, game: &Match, step: &Step, now: Moment) -> Result<bool> {
    let mut change = app.db.begin().await?;
    let newcomer = if let Step::Seat(_, player) | Step::Reseat(_, player) = *step {
        Some(player)
    } else {
        None
    };
    let players = game.players.iter().filter_map(|(_, player)| *player).chain(newcomer);
    people::lock_remaining(&mut change, players.collect()).await?;
    let next = match *step {
        Step::Nothing | Step::Late | Step::Arrive => return Ok(true),
        Step::Append(ref entry) => record(&mut change, game, entry, now).await?,
        Step::Seat(seat, player) => start::seat(app, &mut change, game, seat, player, true).await?,
        Step::Reseat(seat, player) => seating::reseat(&mut change, game, seat, player, now).await?,
        Step::Rematch(proposer) => {
            let rematch = start::rematch(app, &mut change, game, proposer).await?;
            record(&mut change, game, &Entry::Rematched(rematch), now).await?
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
    change: &mut Change<'_>,
    game: &Match,
    entry: &Entry,
    now: Moment,
) -> Result<Option<Match>> {
    let next = game.clone().after(entry, now)?;
    if change.append(&[entry_row(game, entry, now)]).await?.is_empty() {
        return Ok(None);
    }
    if let Some((player, utterance)) = announcement(&next, entry) {
        chat::write(change, Room::Game(game.id), player, &utterance).await?;
    }
    if next.ending != game.ending {
        settle::settle(change, &next).await?;
    } else if next.board.offer().is_some() {
        // It may lapse before the game is next looked at.
        sql!("UPDATE games SET check_at = $2 WHERE id = $1", game.id.0, now)
            .execute(&mut **change)
            .await?;
    }
    Ok(Some(next))
}

/// The line that `entry` adds to the game's chat.
fn announcement(game: &Match, entry: &Entry) -> Option<(PlayerId, Utterance)> {
    match entry {
        Entry::Seated { player, .. } => Some((*player, Utterance::Joined)),
        Entry::Played(seat, event) => {
            game.players[*seat].zip(game.board.power_up(event).map(Utterance::Used))
        }
        _ => None,
    }
}

fn entry_row(game: &Match, entry: &Entry, now: Moment) -> EntryRow {
    EntryRow { game: game.id, number: game.number, made_at: now, entry: json(entry) }
}
