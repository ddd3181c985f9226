use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::cache::Cache;
use crate::db::{Db, Missing};
use crate::journal::{self, Journal};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::settings::Settings;
use crate::uptime::Uptime;
use crate::visits::Visits;

/// What every connection and background task shares. None of its parts imports it.
pub struct App {
    pub settings: Settings,
    pub db: Arc<Db>,
    pub journal: Journal,
    pub cache: Arc<Cache>,
    pub uptime: Uptime,
    pub visits: Visits,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    /// What a clean stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub async fn start(settings: Settings) -> anyhow::Result<Arc<Self>> {
        let cache = Arc::new(Cache::default());
        let deliver = {
            let cache = cache.clone();
            move |news| cache.deliver(news)
        };
        let db = Arc::new(Db::open(&settings.database.url, Missing::Create, deliver).await?);
        Ok(Arc::new(Self {
            journal: journal::start(db.clone(), settings.timeouts()),
            settings,
            db,
            cache,
            uptime: Uptime::default(),
            visits: Visits::default(),
            limits: Limits::default(),
            metrics: Metrics::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }))
    }
}
