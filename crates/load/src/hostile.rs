//! Clients that misbehave, to show that the honest ones do not notice.

use std::time::Duration;

use anyhow::Result;
use protocol::{Place, Ranking, Request};
use tokio::time::sleep;

use crate::{Client, Endpoints, Identity};

/// Misbehaves in one of four ways, and comes back each time that it is thrown out.
pub async fn pester(endpoints: Endpoints, number: usize) {
    let mut identity = Identity::stranger();
    loop {
        if let Ok(endpoint) = endpoints.pick(number)
            && let Ok(mut client) = Client::connect(endpoint, identity.clone()).await
        {
            identity = client.identity.clone();
            while misbehave(&mut client, number).await.is_ok() {
                tokio::task::yield_now().await;
            }
        }
        sleep(Duration::from_secs(1)).await;
    }
}

async fn misbehave(client: &mut Client, number: usize) -> Result<()> {
    match number % 4 {
        0 => client.send_raw("x".repeat(1 << 20)).await,
        1 => client.send_raw(r#"{"id":1,"request":[[[["#).await,
        2 => client.ask(Request::Ranking { ranking: Ranking::Points, page: 0 }).await.map(drop),
        // Within its rate, but it never reads what it has asked for.
        _ => {
            sleep(Duration::from_millis(60)).await;
            client.send(Request::Look(Place::Lobby)).await.map(drop)
        }
    }
}
