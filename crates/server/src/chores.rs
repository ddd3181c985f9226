//! What a server does unasked. Every process does all of it, and none is a leader.

use std::sync::Arc;
use std::time::Duration;

use protocol::PlayerId;
use tokio::time::sleep;

use crate::app::App;
use crate::db::{News, values};
use crate::failure::Result;
use crate::uptime::{HEARTBEAT, Uptime};
use crate::{games, janitor, presence};

/// Does `$chore` again and again, with `$pause` between, until the server stops.
macro_rules! repeat {
    ($app:ident, $chore:path, $pause:expr) => {{
        let $app = $app.clone();
        tokio::spawn($app.stopping.clone().run_until_cancelled_owned(async move {
            loop {
                if let Err(fault) = $chore(&$app).await {
                    tracing::warn!(%fault, chore = stringify!($chore), "a chore failed");
                }
                $pause.await;
            }
        }));
    }};
}

pub async fn start(app: &Arc<App>) -> Result<()> {
    // Nothing may read the uptime before this.
    heartbeat(app).await?;
    let listener = app.db.clone().hear_others(app.settings.database.url.clone());
    tokio::spawn(app.stopping.clone().run_until_cancelled_owned(listener));
    repeat!(app, heartbeat, sleep(HEARTBEAT));
    repeat!(app, presence::store, app.presence.wait_for_work());
    repeat!(app, presence::bury_dead_processes, sleep(HEARTBEAT));
    repeat!(app, games::enforce_clocks, sleep(Duration::from_millis(250)));
    repeat!(app, tidy_memory, sleep(Duration::from_secs(10)));
    repeat!(app, janitor::sweep, sleep(Duration::from_secs(3600)));
    Ok(())
}

async fn heartbeat(app: &App) -> Result<()> {
    app.hub.release_lobby_news();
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

async fn tidy_memory(app: &App) -> Result<()> {
    app.hub.prune();
    app.limits.prune();
    Ok(())
}
