//! Clients that only look, and come back by themselves as a page does.

use anyhow::Result;
use fastrand::Rng;
use protocol::{GameId, Place, Request};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::pair::OVERTIME;
use crate::{Client, Endpoints};

/// The game that a pair is playing, and its last stage once the pair has finished.
pub type Table = watch::Receiver<(GameId, Option<u32>)>;

/// Follows a pair from game to game. Returns the bytes received, and whether the last move was.
pub async fn watch_table(
    client: Client,
    endpoints: Endpoints,
    number: usize,
    mut table: Table,
) -> (u64, bool) {
    let mut onlooker = Onlooker::new(client, endpoints, number);
    loop {
        let (game, last_stage) = *table.borrow_and_update();
        let has_all = |client: &Client| {
            client
                .view
                .as_ref()
                .is_some_and(|view| (view.id, Some(view.stage)) == (game, last_stage))
        };
        if last_stage.is_some() {
            let saw_it =
                timeout(OVERTIME, onlooker.look_until(Place::Game(game), has_all)).await.is_ok();
            return (onlooker.client.received_bytes, saw_it);
        }
        tokio::select! {
            () = onlooker.look_until(Place::Game(game), |_| false) => {}
            changed = table.changed() => if changed.is_err() {
                return (onlooker.client.received_bytes, false);
            }
        }
    }
}

/// Returns the bytes received, once `finished` is closed.
pub async fn view_lobby(
    client: Client,
    endpoints: Endpoints,
    number: usize,
    mut finished: watch::Receiver<()>,
) -> u64 {
    let mut onlooker = Onlooker::new(client, endpoints, number);
    tokio::select! {
        () = onlooker.look_until(Place::Lobby, |_| false) => {}
        _ = finished.changed() => {}
    }
    onlooker.client.received_bytes
}

struct Onlooker {
    client: Client,
    endpoints: Endpoints,
    number: usize,
    rng: Rng,
}

impl Onlooker {
    fn new(client: Client, endpoints: Endpoints, number: usize) -> Self {
        Self { client, endpoints, number, rng: Rng::with_seed(number as u64) }
    }

    async fn look_until(&mut self, place: Place, is_done: impl Fn(&Client) -> bool) {
        while self.try_to_look(place, &is_done).await.is_err() {
            self.client.reconnect(&self.endpoints, self.number, false, &mut self.rng).await;
        }
    }

    async fn try_to_look(&mut self, place: Place, is_done: impl Fn(&Client) -> bool) -> Result<()> {
        if !is_done(&self.client) {
            self.client.ask(Request::Look(place)).await??;
        }
        while !is_done(&self.client) {
            self.client.hear().await?;
        }
        Ok(())
    }
}
