//! Takes what the referee decides to the journal.

mod clocks;
mod seating;

mod view;

use std::time::Instant;

use game::Seat;
use protocol::{Act, Cause, GameId, PlayerId, Proposal, Reason, Refusal, Terms};

pub use clocks::enforce_clocks;
pub use seating::{Arrival, arrive, join, leave_invitations, take_seats_along, unfinished};

pub use view::{Shown, change, own_game, view};

use crate::app::App;
use crate::cache::Locked;
use crate::db::{Json, values};
use crate::failure::{Failure, Result, require};
use crate::journal::{EntryRow, Job, Written, announcement};
use crate::referee::{Match, Moment, Step};
use crate::{id, people};

pub async fn act(app: &App, me: PlayerId, game: GameId, act: &Act) -> Result<()> {
    let (began, timeouts) = (Instant::now(), app.settings.timeouts());
    if *act == Act::Propose(Proposal::Rematch) {
        Box::pin(permit_rematch(app, me, game)).await?;
    }
    let decide = |game: &Match, now| game.decide(me, act, timeouts, now, &mut id::rng());
    loop {
        match advance(app, game, decide).await? {
            Step::Late => Box::pin(clocks::commit_overdue(app, game)).await?,
            Step::Arrive => Box::pin(arrive(app, me, game, Arrival::Acting)).await?,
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
            // An offer may lapse before the game is next looked at.
            let is_plain = next.ending == game.ending
                && next.board.offer().is_none()
                && announcement(&next, entry).is_none();
            if is_plain {
                let written =
                    app.journal.ask(Job::Append(EntryRow::new(&game, entry, now))).await?;
                let Written::Appended = written else { return Ok(false) };
                game.replace(next);
                return Ok(true);
            }
        }
        Step::Rematch(proposer) => Box::pin(require_free(app, &game, *proposer)).await?,
        Step::Seat(..) | Step::Reseat(..) => {}
    }
    let written = app.journal.ask(Job::Advance(game.shared(), step.clone(), now)).await?;
    let Written::Advanced(next) = written else { return Ok(false) };
    app.metrics.games_ended.inc_by((next.ending != game.ending).into());
    game.replace(*next);
    Ok(true)
}

/// The offer of a live rematch does not hold while its maker is in a later live game.
async fn require_free(app: &App, game: &Match, proposer: Seat) -> Result<()> {
    let since = values!(
        "SELECT terms FROM seats JOIN games ON id = game
        WHERE player = $1 AND fortune IS NULL AND phase = 'running' AND id > $2",
        game.players[proposer].map(|player| player.0),
        game.id.0,
    );
    let since: Vec<Json<Terms>> = since.fetch_all(app.db.read()).await?;
    let is_busy = game.terms.is_live() && since.iter().any(|terms| terms.0.is_live());
    Ok(require(!is_busy, Cause::OpponentBusy)?)
}
