use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Connection, Executor, SqlSafeStr};
use tokio::sync::Semaphore;

use super::{ACQUIRE_TIMEOUT, Backend, Db, News};
use crate::id;

/// In order. A released migration never changes: add the next one.
const MIGRATIONS: &[&str] =
    &[include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];

const SQLITE: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -8000";
const POSTGRES: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '20s'; \
    SET client_min_messages = warning";

impl Db {
    /// Opens the database and brings its tables up to date. `deliver` gets all news.
    pub async fn open(
        url: &str,
        deliver: impl Fn(News) + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let (backend, url, setup, readers, writers) = match url.split_once("://") {
            Some(("sqlite", file)) => {
                let joint = if file.contains('?') { '&' } else { '?' };
                (Backend::Sqlite, format!("sqlite:{file}{joint}mode=rwc"), SQLITE, 3, 1)
            }
            Some(("postgres" | "postgresql", _)) => (Backend::Postgres, url.into(), POSTGRES, 4, 6),
            _ => bail!("the database must be named as sqlite://FILE or postgres://…"),
        };
        let (readers, turns) = (pool(readers, setup), Semaphore::new(1.max(writers as usize - 1)));
        // After a full disk SQLite ends the transaction itself, and sqlx goes on counting it.
        let writers = pool(writers, setup).after_release(|connection, _| {
            Box::pin(async move {
                if connection.is_in_transaction() {
                    connection.ping().await?;
                }
                Ok(!connection.is_in_transaction())
            })
        });
        let writers = writers.connect(&url).await.context("cannot open the database")?;
        migrate(&writers).await.context("cannot bring the database up to date")?;
        let readers = readers.connect(&url).await.context("cannot open the database")?;
        Ok(Self {
            backend,
            readers,
            writers,
            turns,
            process: id::fresh(),
            deliver: Box::new(deliver),
        })
    }
}

fn pool(size: u32, setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
        // A connection that has only just answered is not asked again whether it is alive.
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                Ok(about.idle_for < Duration::from_millis(100) || connection.ping().await.is_ok())
            })
        })
}

async fn migrate(pool: &AnyPool) -> Result<(), sqlx::migrate::MigrateError> {
    let migration = |(version, text): (i64, &&'static str)| {
        Migration::new(version, "".into(), MigrationType::Simple, text.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(pool).await
}
