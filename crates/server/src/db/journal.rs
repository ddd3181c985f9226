//! Appends entries to games. Those that arrive during one commit share the next, so the cost of
//! a durable write is paid once for many moves.

use std::collections::HashSet;
use std::sync::Arc;

use protocol::GameId;
use sqlx::AssertSqlSafe;
use tokio::sync::{mpsc, oneshot};

use super::{Change, Db, News, values};
use crate::failure::{Result, unavailable};
use crate::uptime::Moment;

const MAX_BATCH: usize = 1000;
/// Each size of batch is a statement of its own, and too many would push the others out of the cache.
const MAX_PREPARED: usize = 32;

/// A row of `entries`.
pub struct Appendix {
    pub game: GameId,
    pub number: u32,
    pub made_at: Moment,
    pub entry: String,
}

impl Change<'_> {
    /// Appends to different games, and returns those in which the number was still free.
    pub async fn append(&mut self, batch: &[Appendix]) -> Result<HashSet<GameId>> {
        let slots = |row| format!("(${},${},${},${})", row + 1, row + 2, row + 3, row + 4);
        let slots: Vec<_> = (0..4 * batch.len()).step_by(4).map(slots).collect();
        let text = format!(
            "INSERT INTO entries VALUES {} ON CONFLICT DO NOTHING RETURNING game",
            slots.join(",")
        );
        let insert = batch.iter().fold(values!(AssertSqlSafe(text)), |insert, row| {
            insert.bind(row.game.0).bind(i64::from(row.number)).bind(row.made_at).bind(&row.entry)
        });
        let appended: Vec<i64> =
            insert.persistent(batch.len() <= MAX_PREPARED).fetch_all(&mut **self).await?;
        let appended: HashSet<_> = appended.into_iter().map(GameId).collect();
        self.announce(appended.iter().copied().map(News::Entries));
        Ok(appended)
    }
}

/// Each game has at most one entry waiting here, since its writer holds its topic.
pub struct Journal(mpsc::UnboundedSender<(Appendix, oneshot::Sender<bool>)>);

impl Journal {
    pub fn start(db: Arc<Db>) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        let journal = Self(queue);
        tokio::spawn(async move {
            let mut batch: Vec<(Appendix, oneshot::Sender<bool>)> = Vec::new();
            while waiting.recv_many(&mut batch, MAX_BATCH).await > 0 {
                // Two processes that take their keys in one order cannot deadlock.
                batch.sort_by_key(|(row, _)| row.game);
                let (rows, writers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                match commit(&db, &rows).await {
                    Ok(appended) => rows.iter().zip(writers).for_each(|(row, writer)| {
                        let _ = writer.send(appended.contains(&row.game));
                    }),
                    Err(fault) => tracing::error!(%fault, moves = rows.len(), "cannot save moves"),
                }
            }
        });
        journal
    }

    /// Returns once the entry is durable, or with false if another process took its number.
    pub async fn append(&self, row: Appendix) -> Result<bool> {
        let (writer, answer) = oneshot::channel();
        self.0.send((row, writer)).map_err(|_| unavailable())?;
        Ok(answer.await.map_err(|_| unavailable())?)
    }
}

async fn commit(db: &Db, rows: &[Appendix]) -> Result<HashSet<GameId>> {
    let mut change = db.begin_urgently().await?;
    let appended = change.append(rows).await?;
    change.commit_for_others().await?;
    Ok(appended)
}
