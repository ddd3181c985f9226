//! The database holds the truth. The same SQL runs on SQLite and on PostgreSQL.

mod columns;
mod common_rows;
mod connect;
mod journal;
mod news;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sqlx::{Any, AnyConnection, AnyPool, Transaction};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

pub use columns::{Json, Word, id_list, json, offset, page, player_list, word};
pub use common_rows::{PairingRow, PersonRow, convert, person};
pub use journal::{EntryRow, Journal};
pub use news::News;

use crate::failure::Result;

/// A request that gets no connection in this time is refused, rather than left to hang.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);

/// A statement with its parameters `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query::<sqlx::Any>($text)$(.bind($value))* };
}

/// Like [`sql!`], for rows that are read as a `FromRow`.
macro_rules! rows {
    ($text:expr $(, $value:expr)* $(,)?) => {
        sqlx::query_as::<sqlx::Any, _>($text)$(.bind($value))*
    };
}

/// Like [`sql!`], for rows of one column.
macro_rules! values {
    ($text:expr $(, $value:expr)* $(,)?) => {
        sqlx::query_scalar::<sqlx::Any, _>($text)$(.bind($value))*
    };
}

pub(crate) use {rows, sql, values};

#[derive(Clone, Copy, PartialEq)]
enum Backend {
    Sqlite,
    Postgres,
}

pub struct Db {
    backend: Backend,
    readers: AnyPool,
    writers: AnyPool,
    /// Ordinary changes queue here and not at the pool, so an urgent one waits for one at most.
    turns: Semaphore,
    /// Tells this process from the others on the same database.
    pub process: i64,
    deliver: Box<dyn Fn(News) + Send + Sync>,
}

impl Db {
    pub fn read(&self) -> &AnyPool {
        &self.readers
    }

    /// Never wait for a topic, or begin a second change, while holding one: SQLite has one writer.
    pub async fn begin(&self) -> Result<Change<'_>> {
        let turn = timeout(ACQUIRE_TIMEOUT, self.turns.acquire())
            .await
            .or(Err(sqlx::Error::PoolTimedOut))?;
        Ok(Change { _turn: turn.ok(), ..self.begin_urgently().await? })
    }

    /// For moves and the heartbeat, which must not wait for a rush of new games.
    pub async fn begin_urgently(&self) -> Result<Change<'_>> {
        let transaction = match self.backend {
            Backend::Sqlite => self.writers.begin_with("BEGIN IMMEDIATE").await?,
            Backend::Postgres => self.writers.begin().await?,
        };
        Ok(Change { db: self, transaction, news: Vec::new(), _turn: None })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// A transaction and its news, which is out exactly if it commits. Dropping it rolls it back.
pub struct Change<'a> {
    db: &'a Db,
    transaction: Transaction<'static, Any>,
    news: Vec<News>,
    _turn: Option<SemaphorePermit<'a>>,
}

impl Change<'_> {
    pub fn announce(&mut self, news: impl IntoIterator<Item = News>) {
        self.news.extend(news);
    }

    pub async fn commit(self) -> Result<()> {
        let (db, news) = (self.db, self.news.clone());
        let committed = self.commit_for_others().await;
        // A commit whose answer was lost may still have happened, and news only causes a reload.
        news.into_iter().for_each(&db.deliver);
        committed
    }

    /// Commits and tells only the other processes, for a caller that updates this one itself.
    async fn commit_for_others(mut self) -> Result<()> {
        if self.db.backend == Backend::Postgres {
            news::notify(&mut self.transaction, self.db.process, &self.news).await?;
        }
        Ok(self.transaction.commit().await?)
    }
}

impl Deref for Change<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.transaction
    }
}

impl DerefMut for Change<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }
}
