use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlSafeStr};
use tokio::sync::Semaphore;

use super::pool::{Opener, bounded};
use super::{Backend, Db, News, sql};
use crate::id;

/// In order. A released migration never changes: add the next one.
const MIGRATIONS: &[&str] =
    &[include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];

const SQLITE: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -8000";

/// The timeouts free the locks of a connection that has died in silence. Every statement is a
/// look-up by index, and must not be planned as anything else while its tables are still small.
const POSTGRES: &str = "SET lock_timeout = '2s'; SET statement_timeout = '5s'; \
    SET idle_in_transaction_session_timeout = '5s'; SET client_min_messages = warning; \
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off; \
    SET plan_cache_mode = force_generic_plan";

/// What to do if a SQLite file is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Create,
    Refuse,
}

impl Db {
    /// Opens the database and brings its tables up to date. `deliver` gets all news.
    pub async fn open(
        url: &str,
        missing: Missing,
        deliver: impl Fn(News) + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let (backend, url) = locate(url, missing)?;
        // With the listener, two processes on PostgreSQL fit in PgBouncer's usual pool of 20.
        let (setup, readers, writers) = match backend {
            Backend::Sqlite => (SQLITE, 3, 1),
            Backend::Postgres => (POSTGRES, 4, 4),
        };
        // A connection of its own, since a migration may take any time.
        let mut connection = connect(&url).await?;
        migrate(&mut connection).await.context("cannot bring the database up to date")?;
        connection.close().await?;
        let opener = Opener::new(url, setup);
        Ok(Self {
            backend,
            readers: opener.pool(readers),
            writers: opener.pool(writers),
            // The journal and the heartbeat each find a connection free.
            turns: Semaphore::new(writers.saturating_sub(2).max(1)),
            process: id::fresh(),
            deliver: Box::new(deliver),
        })
    }
}

/// Copies a SQLite database as it is at one moment, while servers go on writing to it.
pub async fn back_up(url: &str, file: &Path) -> anyhow::Result<()> {
    let (backend, url) = locate(url, Missing::Refuse)?;
    ensure!(backend == Backend::Sqlite, "this is for SQLite. Back PostgreSQL up with pg_dump");
    ensure!(!file.exists(), "{} exists already. Name a new file", file.display());
    let cannot_write = || format!("cannot write {}", file.display());
    let mut connection = connect(&url).await?;
    // It gets its name only once it is whole.
    let folder = std::path::absolute(file)?.with_file_name("");
    let copy = tempfile::NamedTempFile::new_in(folder).with_context(cannot_write)?;
    sql!("VACUUM INTO $1", copy.path().to_string_lossy().into_owned())
        .execute(&mut connection)
        .await
        .with_context(cannot_write)?;
    copy.as_file().sync_all().with_context(cannot_write)?;
    copy.persist_noclobber(file).with_context(cannot_write)?;
    Ok(connection.close().await?)
}

/// The address as sqlx wants it.
fn locate(url: &str, missing: Missing) -> anyhow::Result<(Backend, String)> {
    sqlx::any::install_default_drivers();
    Ok(match url.split_once("://") {
        Some(("sqlite", file)) => {
            let mode = if missing == Missing::Create { "rwc" } else { "rw" };
            let joint = if file.contains('?') { '&' } else { '?' };
            (Backend::Sqlite, format!("sqlite:{file}{joint}mode={mode}"))
        }
        Some(("postgres" | "postgresql", _)) => (Backend::Postgres, url.into()),
        _ => bail!("the database must be named as sqlite://FILE or postgres://…"),
    })
}

async fn connect(url: &str) -> anyhow::Result<AnyConnection> {
    // Any other address may hold a password.
    let file = url.strip_prefix("sqlite:").and_then(|file| file.split('?').next());
    let name = file.map(|file| format!(" {file}")).unwrap_or_default();
    bounded(AnyConnection::connect(url))
        .await
        .map_err(|why| anyhow!("cannot open the database{name}: {why}"))
}

async fn migrate(connection: &mut AnyConnection) -> Result<(), MigrateError> {
    let migration = |(version, text): (i64, &&'static str)| {
        Migration::new(version, "".into(), MigrationType::Simple, text.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(connection).await
}
