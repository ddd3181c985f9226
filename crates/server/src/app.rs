use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::db::{Db, Journal};
use crate::hub::Hub;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::presence::Presence;
use crate::settings::Settings;
use crate::uptime::Uptime;

/// What every connection and chore shares.
pub struct App {
    pub settings: Settings,
    pub db: Arc<Db>,
    pub journal: Journal,
    pub hub: Arc<Hub>,
    pub uptime: Uptime,
    pub presence: Presence,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    /// What a clean stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub async fn start(settings: Settings) -> anyhow::Result<Arc<Self>> {
        let hub = Arc::new(Hub::default());
        let deliver = {
            let hub = hub.clone();
            move |news| hub.deliver(news)
        };
        let db = Arc::new(Db::open(&settings.database.url, deliver).await?);
        Ok(Arc::new(Self {
            settings,
            journal: Journal::start(db.clone()),
            db,
            hub,
            uptime: Uptime::default(),
            presence: Presence::default(),
            limits: Limits::default(),
            metrics: Metrics::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }))
    }
}
