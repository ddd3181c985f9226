//! Appends entries to games. Those that arrive during one commit share the next, so the cost of
//! a durable write is paid once for many moves.

use std::collections::HashSet;
use std::sync::Arc;

use protocol::{Cause, GameId};
use sqlx::AssertSqlSafe;
use tokio::sync::{mpsc, oneshot};

use super::{Backend, Change, Db, News, json, values};
use crate::failure::Result;

const MAX_BATCH: usize = 1000;

/// A row of `entries`.
pub struct EntryRow {
    pub game: GameId,
    pub number: u32,
    pub made_at: i64,
    pub entry: String,
}

impl Change<'_> {
    /// Appends to different games, and returns those in which the number was still free.
    pub async fn append(&mut self, batch: &[EntryRow]) -> Result<HashSet<GameId>> {
        // One parameter for all rows, because binding many takes SQLite quadratic time.
        let rows = batch.iter().map(|row| (row.game.0, row.number, row.made_at, &row.entry));
        let each_row = match self.db.backend {
            Backend::Sqlite => "json_each($1)",
            Backend::Postgres => "json_array_elements(CAST($1 AS JSON))",
        };
        // Without a WHERE, SQLite would read ON as the start of a join condition.
        let text = format!(
            "INSERT INTO entries SELECT CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT),
                 CAST(value ->> 2 AS BIGINT), value ->> 3
             FROM {each_row} WHERE TRUE ON CONFLICT DO NOTHING RETURNING game"
        );
        let insert = values!(AssertSqlSafe(text), json(&rows.collect::<Vec<_>>()));
        let appended: Vec<i64> = insert.fetch_all(&mut **self).await?;
        let appended: HashSet<_> = appended.into_iter().map(GameId).collect();
        self.announce(appended.iter().copied().map(News::Entries));
        Ok(appended)
    }
}

/// Each game has at most one entry waiting here, since its writer holds its topic.
pub struct Journal(mpsc::UnboundedSender<(EntryRow, oneshot::Sender<bool>)>);

impl Journal {
    pub fn start(db: Arc<Db>) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        let journal = Self(queue);
        tokio::spawn(async move {
            let mut batch: Vec<(EntryRow, oneshot::Sender<bool>)> = Vec::new();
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
    pub async fn append(&self, row: EntryRow) -> Result<bool> {
        let (writer, answer) = oneshot::channel();
        self.0.send((row, writer)).map_err(|_| Cause::DatabaseUnavailable)?;
        Ok(answer.await.map_err(|_| Cause::DatabaseUnavailable)?)
    }
}

async fn commit(db: &Db, rows: &[EntryRow]) -> Result<HashSet<GameId>> {
    let mut change = db.begin_urgently().await?;
    let appended = change.append(rows).await?;
    change.commit_for_others().await?;
    Ok(appended)
}
