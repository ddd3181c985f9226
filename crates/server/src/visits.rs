use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use protocol::PlayerId;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

/// A reload takes less than this, and is not leaving.
const LINGER: Duration = Duration::from_secs(2);
pub const MAX_BATCH: usize = 200;

/// The players of this process, and how far the database knows of them.
#[derive(Default)]
pub struct Visits {
    players: Mutex<HashMap<PlayerId, Visit>>,
    work: Notify,
    stored: watch::Sender<()>,
}

struct Visit {
    stored: bool,
    /// When the last socket closed, if none has opened since.
    gone_since: Option<Instant>,
}

impl Visit {
    fn is_over(&self) -> bool {
        self.gone_since.is_some_and(|since| since.elapsed() > LINGER)
    }
}

pub struct Batch {
    pub arrived: Vec<PlayerId>,
    pub left: Vec<PlayerId>,
}

impl Visits {
    /// Call with a socket's permit taken. It waits a little for the row, so that a player who
    /// starts a game at once does not start it away.
    pub async fn arrive(&self, player: PlayerId) {
        let visit = Visit { stored: false, gone_since: None };
        self.players.lock().entry(player).or_insert(visit).gone_since = None;
        self.work.notify_one();
        let is_stored = |(): &()| self.players.lock().get(&player).is_none_or(|visit| visit.stored);
        let _ = timeout(LINGER, self.stored.subscribe().wait_for(is_stored)).await.is_ok();
    }

    /// Call after any socket of `player` has given its permit back.
    pub fn leave(&self, player: PlayerId) {
        if let Some(visit) = self.players.lock().get_mut(&player) {
            visit.gone_since = Some(Instant::now());
        }
    }

    pub async fn wait_for_work(&self) {
        // Many arrive at once after a restart, and this lets them share a transaction.
        sleep(Duration::from_millis(20)).await;
        let _ = timeout(Duration::from_millis(500), self.work.notified()).await;
    }

    /// Marks every player as not yet stored.
    pub fn store_again(&self) {
        self.players.lock().values_mut().for_each(|visit| visit.stored = false);
    }

    /// What is to be written next. `has_socket` says whether a player has one open.
    pub fn unstored(&self, has_socket: impl Fn(&PlayerId) -> bool) -> Batch {
        Batch {
            arrived: self.pick(|_, visit| !visit.stored),
            left: self.pick(|player, visit| visit.is_over() && !has_socket(player)),
        }
    }

    /// Call once `batch` is committed.
    pub fn mark_stored(&self, batch: Batch, has_socket: impl Fn(&PlayerId) -> bool) {
        let mut players = self.players.lock();
        for player in batch.arrived {
            players.entry(player).and_modify(|visit| visit.stored = true);
        }
        for player in batch.left {
            match players.get_mut(&player) {
                Some(back) if !back.is_over() || has_socket(&player) => back.stored = false,
                _ => drop(players.remove(&player)),
            }
        }
        drop(players);
        self.stored.send_replace(());
        self.work.notify_one();
    }

    fn pick(&self, wanted: impl Fn(&PlayerId, &Visit) -> bool) -> Vec<PlayerId> {
        let players = self.players.lock();
        let picked = players.iter().filter(|(player, visit)| wanted(player, visit));
        picked.map(|(player, _)| *player).take(MAX_BATCH).collect()
    }
}
