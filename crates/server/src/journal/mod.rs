//! The one writer of games. Moves, beginnings and endings that arrive together share a commit, and
//! a fixed number of statements however many they are.
//!
//! [`ledger`] reads what they need, [`plan`] works out what follows from each, and [`store`] writes it.

mod ledger;
mod plan;
mod settle;
mod store;

use std::collections::HashSet;
use std::sync::Arc;

use battleship::Fleet;
use game::PerSeat;
use protocol::{Cause, GameId, PlayerId, Terms};

use ledger::Ledger;
pub use plan::{announcement, placing};
pub use store::EntryRow;

use crate::db::{Batcher, Db, News};
use crate::failure::Result;
use crate::referee::{Match, Moment, Step, Timeouts};

/// Each game has at most one job waiting here, since whoever writes to it holds its topic.
pub type Journal = Batcher<Job, Written>;

pub enum Job {
    /// An entry from which nothing else follows.
    Append(EntryRow),
    Advance(Arc<Match>, Step, Moment),
    Start(Box<Start>, Moment),
    /// Writes and commits as a move would, and leaves nothing behind.
    Probe,
}

pub struct Start {
    pub terms: Terms,
    pub entrants: PerSeat<Option<Entrant>>,
    /// The offer that is being taken, which must still stand.
    pub offer: Option<Offer>,
}

/// A seek, or with a `rival` a challenge.
#[derive(Clone, Copy, PartialEq)]
pub struct Offer {
    pub maker: PlayerId,
    pub rival: Option<PlayerId>,
    pub terms: Terms,
}

pub struct Entrant {
    pub player: PlayerId,
    /// Placed while waiting for a game of Battleship.
    pub fleet: Option<Fleet>,
}

impl From<PlayerId> for Entrant {
    fn from(player: PlayerId) -> Self {
        Self { player, fleet: None }
    }
}

pub enum Written {
    /// Another process has appended to the game first, and nothing was written.
    NumberTaken,
    Appended,
    Advanced(Box<Match>),
    Started(GameId),
}

impl Job {
    /// Whose rows it reads and changes.
    fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::Append(_) | Self::Probe => Vec::new(),
            Self::Advance(game, step, _) => {
                let newcomer = if let Step::Seat(_, player) | Step::Reseat(_, player) = *step {
                    Some(player)
                } else {
                    None
                };
                game.seated_players().chain(newcomer).collect()
            }
            Self::Start(start, _) => start
                .entrants
                .iter()
                .filter_map(|(_, entrant)| Some(entrant.as_ref()?.player))
                .collect(),
        }
    }
}

pub fn start(db: Arc<Db>, timeouts: Timeouts) -> Journal {
    Batcher::start(move |jobs| write(db.clone(), timeouts, jobs))
}

/// Jobs that concern one player go into successive commits, so that those of a commit are independent.
async fn write(db: Arc<Db>, timeouts: Timeouts, jobs: Vec<Job>) -> Result<Vec<Result<Written>>> {
    let mut answers: Vec<_> = jobs.iter().map(|_| Err(Cause::DatabaseUnavailable.into())).collect();
    let mut waiting: Vec<_> = jobs.into_iter().enumerate().collect();
    while !waiting.is_empty() {
        let mut players = HashSet::new();
        let is_free = |(_, job): &mut (usize, Job)| {
            let own = job.players();
            let is_free = own.iter().all(|player| !players.contains(player));
            players.extend(own);
            is_free
        };
        let (places, jobs): (Vec<_>, Vec<_>) = waiting.extract_if(.., is_free).unzip();
        match commit(&db, timeouts, jobs).await {
            Ok(written) => {
                places.into_iter().zip(written).for_each(|(place, it)| answers[place] = it)
            }
            Err(fault) => {
                tracing::error!(%fault, jobs = places.len() + waiting.len(), "cannot commit");
                break;
            }
        }
    }
    Ok(answers)
}

async fn commit(db: &Db, timeouts: Timeouts, jobs: Vec<Job>) -> Result<Vec<Result<Written>>> {
    let mut change = db.begin_urgently().await?;
    if jobs.iter().any(|job| matches!(job, Job::Probe)) {
        store::probe(&mut change).await?;
    }
    let ledger = Ledger::lock(&mut change, jobs.iter().flat_map(Job::players).collect()).await?;
    let plans = jobs.into_iter().map(|job| plan::plan(job, &ledger, timeouts));
    let written = store::store(&mut change, plans.collect()).await?;
    change.commit_knowing(|news| matches!(news, News::Entries(_))).await?;
    Ok(written)
}
