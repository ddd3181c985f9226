//! Memory is a cache. A topic holds one value from the database for as long as somebody wants
//! it, reads it again after news, and wakes those who watch it.
//!
//! Watchers pull the latest value and nothing queues up, so a slow one costs the others nothing.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, Weak};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Mutex, MutexGuard};

use super::signal::{Listener, Signal, Waker};
use crate::db::{Batcher, Db};
use crate::failure::Result;

/// A message may hold the time that is left, so it is shared only while it is this fresh.
const ENCODING_LIFE: Duration = Duration::from_millis(100);

/// A key, and the value that news has outdated.
pub type Wanted<S> = (<S as Load>::Key, Option<Arc<S>>);

pub trait Load: Sized + Send + Sync + 'static {
    type Key: Copy + Eq + Hash + Send + Sync;

    /// Reads all that are wanted, each with a key of its own, in a fixed number of statements.
    fn load(
        db: &Db,
        wanted: Vec<Wanted<Self>>,
    ) -> impl Future<Output = Result<Vec<Result<Self>>>> + Send;
}

/// Started by the first topic that needs it, since the database is opened after the cache is made.
type Loader<S> = Arc<OnceLock<Batcher<Wanted<S>, S>>>;

/// Tells apart the messages about one topic: from which edition of it, to which, and for whom.
pub type Edition = (u32, u32, u8);

pub struct Topic<S: Load> {
    key: S::Key,
    loader: Loader<S>,
    encodings: parking_lot::Mutex<Vec<(Edition, Instant, Utf8Bytes)>>,
    /// Counts the news.
    revision: AtomicU64,
    changes: Arc<Signal>,
    cache: Mutex<Option<(u64, Arc<S>)>>,
}

impl<S: Load> Topic<S> {
    pub fn outdate(&self) {
        self.revision.fetch_add(1, Ordering::AcqRel);
        self.changes.send();
    }

    /// The current value, which nobody else in this process can read or change meanwhile.
    pub async fn lock(&self, db: &Arc<Db>) -> Result<Locked<'_, S>> {
        let mut cache = self.cache.lock().await;
        let revision = self.revision.load(Ordering::Acquire);
        let value = match &*cache {
            Some((cached, value)) if *cached == revision => value.clone(),
            known => {
                let wanted = (self.key, known.as_ref().map(|(_, value)| value.clone()));
                let value = Arc::new(self.loader(db).ask(wanted).await?);
                *cache = Some((revision, value.clone()));
                value
            }
        };
        Ok(Locked { topic: self, cache, revision, value })
    }

    pub async fn get(&self, db: &Arc<Db>) -> Result<Arc<S>> {
        Ok(self.lock(db).await?.value)
    }

    /// The value as the database has it now, even if news of it is still on its way.
    pub async fn read_again(&self, db: &Arc<Db>) -> Result<Arc<S>> {
        self.revision.fetch_add(1, Ordering::AcqRel);
        self.get(db).await
    }

    fn loader(&self, db: &Arc<Db>) -> &Batcher<Wanted<S>, S> {
        self.loader.get_or_init(|| {
            let db = db.clone();
            Batcher::start(move |wanted| {
                let db = db.clone();
                async move { S::load(&db, wanted).await }
            })
        })
    }

    pub fn watch(self: Arc<Self>, waker: &Waker) -> Watch<S> {
        Watch { changes: self.changes.listen(waker), topic: self, due: true }
    }
}

pub struct Locked<'a, S: Load> {
    topic: &'a Topic<S>,
    cache: MutexGuard<'a, Option<(u64, Arc<S>)>>,
    revision: u64,
    value: Arc<S>,
}

impl<S: Load> Locked<'_, S> {
    pub fn shared(&self) -> Arc<S> {
        self.value.clone()
    }

    /// Publishes what the holder has just committed, which saves reading it back.
    pub fn replace(mut self, value: S) {
        *self.cache = Some((self.revision, Arc::new(value)));
        self.topic.changes.send();
    }
}

impl<S: Load> Deref for Locked<'_, S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.value
    }
}

pub struct Watch<S: Load> {
    topic: Arc<Topic<S>>,
    changes: Listener,
    /// The watcher has not had the current value.
    due: bool,
}

impl<S: Load> Watch<S> {
    /// What `encode` makes, or has just made for another watcher who needs the same `edition`.
    pub fn encoded(&self, edition: Edition, encode: impl FnOnce() -> Utf8Bytes) -> Utf8Bytes {
        let (mut encodings, now) = (self.topic.encodings.lock(), Instant::now());
        encodings.retain(|(_, made, _)| now - *made < ENCODING_LIFE);
        if let Some((.., text)) = encodings.iter().find(|(known, ..)| *known == edition) {
            return text.clone();
        }
        let text = encode();
        encodings.push((edition, now, text.clone()));
        text
    }

    pub fn is_due(&self) -> bool {
        self.due || self.changes.has_news()
    }

    /// The current value, which does not count as had.
    pub async fn peek(&self, db: &Arc<Db>) -> Result<Arc<S>> {
        self.topic.get(db).await
    }

    /// The current value. After a failure the watch stays due.
    pub async fn take(&mut self, db: &Arc<Db>) -> Result<Arc<S>> {
        self.changes.take_news();
        self.due = true;
        let value = self.topic.get(db).await?;
        self.due = false;
        Ok(value)
    }
}

/// The topics of one type that are in use.
pub struct Topics<S: Load> {
    topics: parking_lot::Mutex<HashMap<S::Key, Weak<Topic<S>>>>,
    loader: Loader<S>,
}

impl<S: Load> Default for Topics<S> {
    fn default() -> Self {
        Self { topics: Default::default(), loader: Loader::default() }
    }
}

impl<S: Load> Topics<S> {
    pub fn topic(&self, key: S::Key) -> Arc<Topic<S>> {
        let mut topics = self.topics.lock();
        topics.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (encodings, revision, changes, cache) = Default::default();
            let topic = Arc::new(Topic {
                key,
                loader: self.loader.clone(),
                encodings,
                revision,
                changes,
                cache,
            });
            topics.insert(key, Arc::downgrade(&topic));
            topic
        })
    }

    pub fn outdate(&self, key: S::Key) {
        let topic = self.topics.lock().get(&key).and_then(Weak::upgrade);
        topic.inspect(|topic| topic.outdate());
    }

    pub fn outdate_all(&self) {
        self.topics.lock().values().filter_map(Weak::upgrade).for_each(|topic| topic.outdate());
    }

    /// Forgets the topics that nobody uses, and counts the rest.
    pub fn prune(&self) -> usize {
        let mut topics = self.topics.lock();
        topics.retain(|_, topic| topic.strong_count() > 0);
        let room = 2 * topics.len();
        topics.shrink_to(room);
        topics.len()
    }
}
