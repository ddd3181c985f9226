//! News of a change: a call within one process, and LISTEN/NOTIFY between several.

use std::sync::Arc;
use std::time::Duration;

use protocol::{GameId, PlayerId, Room};
use serde::{Deserialize, Serialize};

use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::pool::{Connection, bounded};
use super::{Backend, Db, json, sql};
use crate::failure::Result;

const CHANNEL: &str = "parlour";
/// Keeps a payload under PostgreSQL's 8,000 bytes.
const NEWS_A_NOTIFICATION: usize = 150;
/// Heartbeats are news too, so a listener that hears nothing for this long is cut off.
const MAX_SILENCE: Duration = Duration::from_secs(5);

/// What to read again. It never says what changed, so news that comes late or twice is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Entries(GameId),
    Seats(GameId),
    Chat(Room),
    Player(PlayerId),
    Lobby,
    AccountDeleted,
    Heartbeat,
    /// Anything may have changed.
    Missed,
}

pub(super) async fn notify(db: &mut Connection, process: i64, news: &[News]) -> Result<()> {
    for part in news.chunks(NEWS_A_NOTIFICATION) {
        let payload = json(&(process, part));
        sql!("SELECT 1 FROM pg_notify($1, $2)", CHANNEL, payload).execute(&mut *db).await?;
    }
    Ok(())
}

impl Db {
    pub fn carries_news_between_processes(&self) -> bool {
        self.backend == Backend::Postgres
    }

    /// Passes on the news of other processes, for as long as it is polled.
    pub async fn listen_to_others(self: Arc<Self>, url: String) {
        loop {
            if let Err(fault) = self.listen(&url).await {
                tracing::warn!(%fault, "cannot listen to other servers");
            }
            sleep(Duration::from_millis(250)).await;
        }
    }

    /// Returns when the connection is lost.
    async fn listen(&self, url: &str) -> Result<(), sqlx::Error> {
        let mut listener = bounded(PgListener::connect(url)).await?;
        bounded(listener.listen(CHANNEL)).await?;
        (self.deliver)(News::Missed);
        while let Some(received) =
            timeout(MAX_SILENCE, listener.try_recv()).await.unwrap_or(Ok(None))?
        {
            match serde_json::from_str::<(i64, Vec<News>)>(received.payload()) {
                Ok((process, _)) if process == self.process => {}
                Ok((_, news)) => news.into_iter().for_each(&self.deliver),
                // From a newer server, during an upgrade.
                Err(_) => (self.deliver)(News::Missed),
            }
        }
        Ok(())
    }
}
