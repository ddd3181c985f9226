use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Connection, Executor, SqlSafeStr};

use super::{Backend, Db, News};
use crate::id;

/// In order. A released migration never changes: add the next one.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1.sql")];

/// A request that gets no connection in this time is refused, rather than left to hang.
const PATIENCE: Duration = Duration::from_secs(3);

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
        let (backend, url, setup, writers) = match url.split_once("://") {
            Some(("sqlite", file)) => {
                let joint = if file.contains('?') { '&' } else { '?' };
                (Backend::Sqlite, format!("sqlite:{file}{joint}mode=rwc"), SQLITE, 1)
            }
            Some(("postgres" | "postgresql", _)) => (Backend::Postgres, url.into(), POSTGRES, 6),
            _ => bail!("the database must be named as sqlite://FILE or postgres://…"),
        };
        let writers = pool(&url, writers, setup).await?;
        migrate(&writers).await.context("cannot bring the database up to date")?;
        let readers = pool(&url, 4, setup).await?;
        Ok(Self { backend, readers, writers, process: id::fresh(), deliver: Box::new(deliver) })
    }
}

async fn pool(url: &str, size: u32, setup: &'static str) -> anyhow::Result<AnyPool> {
    let options = AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
        // After a full disk SQLite ends the transaction itself, and sqlx goes on counting it.
        .after_release(|connection, _| {
            Box::pin(async move {
                connection.ping().await?;
                Ok(!connection.is_in_transaction())
            })
        });
    options.connect(url).await.context("cannot open the database")
}

async fn migrate(pool: &AnyPool) -> Result<(), sqlx::migrate::MigrateError> {
    let migration = |(version, text): (i64, &&'static str)| {
        Migration::new(version, "".into(), MigrationType::Simple, text.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(pool).await
}
