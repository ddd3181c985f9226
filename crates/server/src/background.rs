//! The tasks that repeat in the background. Every process runs all of them, and none is a leader.

use std::sync::Arc;
use std::time::Duration;

use protocol::PlayerId;
use tokio::time::sleep;

use crate::app::App;
use crate::db::{News, values};
use crate::failure::Result;
use crate::uptime::{HEARTBEAT, Uptime};
use crate::{cleanup, games, presence};

/// Does `$task` again and again, with `$pause` between, until the server stops.
macro_rules! repeat {
    ($app:ident, $task:path, $pause:expr) => {{
        let $app = $app.clone();
        tokio::spawn($app.stopping.clone().run_until_cancelled_owned(async move {
            loop {
                if let Err(fault) = $task(&$app).await {
                    tracing::warn!(%fault, task = stringify!($task), "a task failed");
                }
                $pause.await;
            }
        }));
    }};
}

pub async fn start(app: &Arc<App>) -> Result<()> {
    // Nothing may read the uptime before this.
    heartbeat(app).await?;
    let stopping = app.stopping.clone();
    if app.db.carries_news_between_processes() {
        let listener = app.db.clone().listen_to_others(app.settings.database.url.clone());
        tokio::spawn(stopping.run_until_cancelled_owned(listener));
    } else {
        tokio::spawn(stopping.run_until_cancelled_owned(warn_of_another_server(app.clone())));
    }
    repeat!(app, heartbeat, sleep(HEARTBEAT));
    repeat!(app, presence::store, app.visits.wait_for_work());
    repeat!(app, presence::remove_dead_processes, sleep(HEARTBEAT));
    repeat!(app, games::enforce_clocks, sleep(Duration::from_millis(250)));
    repeat!(app, prune_memory, sleep(Duration::from_secs(10)));
    repeat!(app, cleanup::sweep, sleep(Duration::from_secs(3600)));
    Ok(())
}

/// A server that has just been stopped leaves its row behind, so only a later heartbeat counts.
async fn warn_of_another_server(app: Arc<App>) -> Result<()> {
    let started = app.uptime.now();
    sleep(4 * HEARTBEAT).await;
    let others = values!(
        "SELECT id FROM processes WHERE id <> $1 AND beat_at > $2",
        app.db.process,
        started,
    );
    let other: Option<i64> = others.fetch_optional(app.db.read()).await?;
    if let Some(other) = other {
        tracing::warn!(
            other,
            "another server uses this SQLite file, and its players' moves will not show here. \
             Stop one of them, or use PostgreSQL"
        );
    }
    Ok(())
}

async fn heartbeat(app: &App) -> Result<()> {
    app.cache.release_lobby_news();
    let mut change = app.db.begin_urgently().await?;
    let now = Uptime::beat(&mut change).await?;
    presence::show_alive(app, &mut change, now).await?;
    let mail: Vec<i64> =
        values!("DELETE FROM mail RETURNING player").fetch_all(&mut *change).await?;
    change.announce(mail.into_iter().map(PlayerId).map(News::Player).chain([News::Heartbeat]));
    change.commit().await?;
    app.uptime.set(now);
    Ok(())
}

async fn prune_memory(app: &App) -> Result<()> {
    app.cache.prune();
    app.limits.prune();
    Ok(())
}
