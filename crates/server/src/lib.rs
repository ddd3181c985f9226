//! Parlour's optional server: accounts, a lobby and online play. `docs/architecture.md` is the map.

mod accounts;
mod admin;
mod app;
mod background;
mod cache;
mod caller;
mod chat;
mod cleanup;
mod db;
mod failure;
mod games;
mod http;
mod id;
mod journal;
mod levels;
mod limits;
mod matchmaking;
mod metrics;
mod offers;
mod people;
mod presence;
mod referee;
mod settings;
mod socket;
mod uptime;
mod visits;

use std::future::IntoFuture;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use tokio::net::{TcpListener, TcpSocket};

pub use admin::Admin;
pub use settings::{Database, Settings};

use app::App;

/// How long connections get to finish what they are doing when the server stops.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Room for those who come back after a restart. One who finds none waits a second or more.
const BACKLOG: u32 = 4096;

/// Serves until `stop` completes. `ready` is told the addresses of the site and of the metrics
/// once requests are answered.
pub async fn serve(
    settings: Settings,
    ready: impl FnOnce(SocketAddr, Option<SocketAddr>),
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let site = settings.find_site()?;
    let listener = listen((settings.host, settings.port).into())?;
    let address = listener.local_addr()?;
    let app = App::start(settings).await?;
    background::start(&app).await?;

    let mut metrics_address = None;
    if let Some(address) = app.settings.metrics {
        let listener = listen(address)?;
        metrics_address = Some(listener.local_addr()?);
        tokio::spawn(axum::serve(listener, http::metrics::routes(app.clone())).into_future());
    }
    // A move is a small packet that must not wait for the last one's acknowledgement.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let routes =
        http::routes(app.clone(), site).into_make_service_with_connect_info::<SocketAddr>();
    let stopping = app.stopping.clone().cancelled_owned();
    app.tasks.spawn(axum::serve(listener, routes).with_graceful_shutdown(stopping).into_future());
    tracing::info!(%address, process = app.db.process, "serving");
    ready(address, metrics_address);

    stop.await;
    tracing::info!("stopping");
    app.stopping.cancel();
    app.tasks.close();
    let closed = tokio::time::timeout(SHUTDOWN_TIMEOUT, async {
        app.tasks.wait().await;
        app.db.close().await;
    });
    if closed.await.is_err() {
        tracing::warn!("some connections did not close in time");
    }
    Ok(())
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().with_context(|| format!("cannot listen on {address}"))
}
