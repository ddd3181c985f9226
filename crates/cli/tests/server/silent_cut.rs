//! A proxy before PostgreSQL stops forwarding, and closes nothing.

use std::future::pending;
use std::path::Path;
use std::time::Duration;

use load::Cluster;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, UnixStream};
use tokio::sync::watch;
use tokio::time::sleep;

use crate::faults::{PLAN, assert_whole};
use crate::postgres::Postgres;
use crate::support::*;

/// A connection stalls for good once the switch has been off in its lifetime.
async fn behind_a_proxy() -> (Parlour, watch::Sender<bool>) {
    let (postgres, listener) = (Postgres::start(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let url = format!("postgres://parlour@{}/postgres", listener.local_addr().unwrap());
    let (socket, (switch, is_on)) = (postgres.socket(), watch::channel(true));
    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let (mut server, mut is_on) =
                (UnixStream::connect(&socket).await.unwrap(), is_on.clone());
            client.set_nodelay(true).unwrap();
            tokio::spawn(async move {
                let cut = async { is_on.wait_for(|is_on| !is_on).await.map(drop) };
                tokio::select! {
                    biased;
                    _ = cut => pending().await,
                    _ = copy_bidirectional(&mut client, &mut server) => {}
                }
            });
        }
    });
    let cluster = Cluster::new(Path::new(PROGRAM), Some(url), &[]).unwrap();
    (Parlour { cluster, postgres: Some(postgres) }.started().await, switch)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_server_says_that_it_is_unwell_and_recovers_by_itself() {
    let (mut parlour, switch) = behind_a_proxy().await;
    parlour.cluster.start_server().await.unwrap();
    let health =
        || tokio::task::block_in_place(|| parlour.http("GET", "/healthz", &[], "").status());
    let cut = async {
        sleep(Duration::from_millis(1500)).await;
        assert_eq!(health(), 200);
        switch.send_replace(false);
        sleep(Duration::from_millis(100)).await;
        assert_eq!(health(), 503);
        switch.send_replace(true);
        eventually(async || health() == 200).await;
        Ok(())
    };
    let played = load::play(parlour.cluster.endpoints(), PLAN, cut).await.unwrap();
    assert_whole(&parlour, &played).await;
}
