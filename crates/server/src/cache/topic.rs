//! Memory is a cache. A topic holds one value from the database for as long as somebody wants
//! it, reads it again after news, and wakes those who watch it.
//!
//! Watchers pull the latest value and nothing queues up, so a slow one costs the others nothing.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Deref;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, MutexGuard, watch};

use crate::db::Db;
use crate::failure::Result;

pub trait Load: Sized + Send + Sync {
    type Key: Copy + Eq + Hash + Send + Sync;

    /// `known` is the value that news has outdated.
    fn load(
        db: &Db,
        key: Self::Key,
        known: Option<&Self>,
    ) -> impl Future<Output = Result<Self>> + Send;
}

pub struct Topic<S: Load> {
    key: S::Key,
    /// Counts the news.
    revision: watch::Sender<u64>,
    cache: Mutex<Option<(u64, Arc<S>)>>,
}

impl<S: Load> Topic<S> {
    pub fn outdate(&self) {
        self.revision.send_modify(|revision| *revision += 1);
    }

    /// The current value, which nobody else in this process can read or change meanwhile.
    pub async fn lock(&self, db: &Db) -> Result<Locked<'_, S>> {
        let mut cache = self.cache.lock().await;
        let revision = *self.revision.borrow();
        let value = match &*cache {
            Some((cached, value)) if *cached == revision => value.clone(),
            known => {
                let known = known.as_ref().map(|(_, value)| &**value);
                // Boxed, so that every connection's future need not have room for a query.
                let value = Arc::new(Box::pin(S::load(db, self.key, known)).await?);
                *cache = Some((revision, value.clone()));
                value
            }
        };
        Ok(Locked { topic: self, cache, revision, value })
    }

    pub async fn get(&self, db: &Db) -> Result<Arc<S>> {
        Ok(self.lock(db).await?.value)
    }

    pub fn watch(self: Arc<Self>) -> Watch<S> {
        Watch { revisions: self.revision.subscribe(), topic: self, due: true }
    }
}

pub struct Locked<'a, S: Load> {
    topic: &'a Topic<S>,
    cache: MutexGuard<'a, Option<(u64, Arc<S>)>>,
    revision: u64,
    value: Arc<S>,
}

impl<S: Load> Locked<'_, S> {
    /// Publishes what the holder has just committed, which saves reading it back.
    pub fn replace(mut self, value: S) {
        *self.cache = Some((self.revision, Arc::new(value)));
        self.topic.revision.send_modify(|_| ());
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
    revisions: watch::Receiver<u64>,
    /// The watcher has not had the current value.
    due: bool,
}

impl<S: Load> Watch<S> {
    /// Waits for news. Safe to cancel.
    pub async fn changed(&mut self) {
        self.due |= self.revisions.changed().await.is_ok();
    }

    pub fn is_due(&self) -> bool {
        self.due || self.revisions.has_changed().unwrap_or_default()
    }

    /// The current value, which does not count as had.
    pub async fn peek(&self, db: &Db) -> Result<Arc<S>> {
        self.topic.get(db).await
    }

    /// The current value. After a failure the watch stays due.
    pub async fn take(&mut self, db: &Db) -> Result<Arc<S>> {
        self.revisions.mark_unchanged();
        self.due = true;
        let value = self.topic.get(db).await?;
        self.due = false;
        Ok(value)
    }
}

/// The topics of one type that are in use.
pub struct Topics<S: Load>(parking_lot::Mutex<HashMap<S::Key, Weak<Topic<S>>>>);

impl<S: Load> Default for Topics<S> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<S: Load> Topics<S> {
    pub fn topic(&self, key: S::Key) -> Arc<Topic<S>> {
        let mut topics = self.0.lock();
        topics.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let revision = watch::Sender::new(0);
            let topic = Arc::new(Topic { key, revision, cache: Mutex::new(None) });
            topics.insert(key, Arc::downgrade(&topic));
            topic
        })
    }

    pub fn outdate(&self, key: S::Key) {
        let topic = self.0.lock().get(&key).and_then(Weak::upgrade);
        topic.inspect(|topic| topic.outdate());
    }

    pub fn outdate_all(&self) {
        self.0.lock().values().filter_map(Weak::upgrade).for_each(|topic| topic.outdate());
    }

    /// Forgets the topics that nobody uses, and counts the rest.
    pub fn prune(&self) -> usize {
        let mut topics = self.0.lock();
        topics.retain(|_, topic| topic.strong_count() > 0);
        let room = 2 * topics.len();
        topics.shrink_to(room);
        topics.len()
    }
}
