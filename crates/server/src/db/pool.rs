//! Connections on which every wait has a bound. sqlx's own pool waits without one for a connection
//! that is handed back, so a line that dies in silence would take its place for good.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use deadpool::Runtime;
use deadpool::managed::{self, Manager, Metrics, Object, PoolError, RecycleError, RecycleResult};
use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use parking_lot::Mutex;
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, AnyConnection, Connection as _, Either, Error, Execute, Executor, SqlStr};
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::sql;

/// For a connection, and for each statement. A request is then refused, rather than left to hang.
pub const TIMEOUT: Duration = Duration::from_secs(4);

/// A connection that has been idle for this long has as long to show that it is alive.
const PING: Duration = Duration::from_secs(1);

pub async fn bounded<T>(wait: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    timeout(TIMEOUT, wait)
        .await
        .unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()))
}

#[derive(Clone, Debug)]
pub struct Opener {
    url: String,
    setup: &'static str,
    /// When a line last broke. All connections from before are taken to have broken with it.
    last_break: Arc<Mutex<Instant>>,
}

impl Opener {
    pub fn new(url: String, setup: &'static str) -> Self {
        Self { url, setup, last_break: Arc::new(Mutex::new(Instant::now())) }
    }

    pub fn pool(&self, size: usize) -> Pool {
        let pool = managed::Pool::builder(self.clone()).max_size(size).runtime(Runtime::Tokio1);
        Pool(pool.build().expect("the pool has a runtime"))
    }
}

impl Manager for Opener {
    type Type = AnyConnection;
    type Error = Error;

    async fn create(&self) -> Result<AnyConnection, Error> {
        let mut connection = AnyConnection::connect(&self.url).await?;
        connection.execute(self.setup).await?;
        Ok(connection)
    }

    async fn recycle(
        &self,
        connection: &mut AnyConnection,
        about: &Metrics,
    ) -> RecycleResult<Error> {
        if about.created < *self.last_break.lock() {
            return Err(RecycleError::message("older than a broken line"));
        }
        if about.last_used() > PING && !matches!(timeout(PING, connection.ping()).await, Ok(Ok(())))
        {
            *self.last_break.lock() = Instant::now();
            return Err(RecycleError::message("no answer"));
        }
        Ok(())
    }
}

/// As an executor, it takes a connection for each statement.
#[derive(Debug)]
pub struct Pool(managed::Pool<Opener>);

impl Pool {
    pub async fn take(&self) -> Result<Connection, Error> {
        let object = bounded(self.0.get().map_err(|error| match error {
            PoolError::Backend(error) => error,
            _ => Error::PoolClosed,
        }));
        let last_break = self.0.manager().last_break.clone();
        Ok(Connection {
            object: Some(object.await?),
            last_break,
            in_transaction: false,
            in_doubt: false,
        })
    }

    pub async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        for connection in idle {
            let _ = bounded(connection.close()).await;
        }
    }
}

/// It goes back to its pool only in a known state, and is closed otherwise.
#[derive(Debug)]
pub struct Connection {
    /// None only while it is being dropped.
    object: Option<Object<Opener>>,
    last_break: Arc<Mutex<Instant>>,
    in_transaction: bool,
    /// A statement has failed, or is still under way.
    in_doubt: bool,
}

impl Connection {
    pub async fn begin(&mut self, statement: &'static str) -> Result<(), Error> {
        self.in_transaction = true;
        sql!(statement).execute(self).await.map(drop)
    }

    pub async fn end(&mut self, statement: &'static str) -> Result<(), Error> {
        self.in_transaction = false;
        sql!(statement).execute(self).await.map(drop)
    }

    async fn run<'c, T, F: Future<Output = Result<T, Error>>>(
        &'c mut self,
        statement: impl FnOnce(&'c mut AnyConnection) -> F,
    ) -> Result<T, Error> {
        self.in_doubt = true;
        let outcome = bounded(statement(self.object.as_mut().ok_or(Error::PoolClosed)?)).await;
        match &outcome {
            Ok(_) => self.in_doubt = false,
            Err(Error::Database(refusal)) => self.in_doubt = !refusal.is_unique_violation(),
            Err(_) => *self.last_break.lock() = Instant::now(),
        }
        outcome
    }

    async fn all<'q>(
        &mut self,
        query: impl Execute<'q, Any> + 'q,
    ) -> Result<Vec<Either<AnyQueryResult, AnyRow>>, Error> {
        self.run(|connection| connection.fetch_many(query).try_collect()).await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let Some(object) = self.object.take_if(|_| self.in_doubt || self.in_transaction) else {
            return;
        };
        match Handle::try_current() {
            Ok(runtime) if !self.in_doubt => {
                let last_break = self.last_break.clone();
                let mut open = Self {
                    object: Some(object),
                    last_break,
                    in_transaction: false,
                    in_doubt: true,
                };
                runtime.spawn(async move { open.end("ROLLBACK").await });
            }
            _ => drop(Object::take(object)),
        }
    }
}

/// Implements sqlx's trait for `$executor`, from which `$connection` gets a [`Connection`].
macro_rules! executor {
    ($executor:ty, |$this:ident| $connection:expr) => {
        impl<'c> Executor<'c> for $executor {
            type Database = Any;

            fn fetch_many<'e, 'q: 'e, E>(
                self,
                query: E,
            ) -> BoxStream<'e, Result<Either<AnyQueryResult, AnyRow>, Error>>
            where
                'c: 'e,
                E: 'q + Execute<'q, Any>,
            {
                let $this = self;
                let all = async move { $connection.all(query).await };
                all.map_ok(|all| stream::iter(all).map(Ok)).try_flatten_stream().boxed()
            }

            fn fetch_optional<'e, 'q: 'e, E>(
                self,
                query: E,
            ) -> BoxFuture<'e, Result<Option<AnyRow>, Error>>
            where
                'c: 'e,
                E: 'q + Execute<'q, Any>,
            {
                self.fetch_all(query).map_ok(|rows| rows.into_iter().next()).boxed()
            }

            fn prepare_with<'e>(
                self,
                text: SqlStr,
                types: &'e [AnyTypeInfo],
            ) -> BoxFuture<'e, Result<AnyStatement, Error>>
            where
                'c: 'e,
            {
                let $this = self;
                async move { $connection.run(|raw| raw.prepare_with(text, types)).await }.boxed()
            }
        }
    };
}

executor!(&'c mut Connection, |connection| connection);
executor!(&'c Pool, |pool| pool.take().await?);
