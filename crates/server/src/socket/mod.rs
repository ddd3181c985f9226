//! A WebSocket from its opening to its end.

mod chat;
mod connection;
mod dispatch;
mod game;
mod lobby;
mod own_games;
mod subscription;
mod transport;

use std::sync::Arc;

use axum::extract::{Query, State, WebSocketUpgrade};
use axum::response::{IntoResponse, Response};
use protocol::{Farewell, MAX_MESSAGE_BYTES, PlayerId};
use serde::Deserialize;

use crate::accounts;
use crate::accounts::sign_ins::{self, SignIn};
use crate::app::App;
use crate::caller::Caller;
use crate::failure::Result;
use crate::limits::{Address, Permit};
use transport::{Transport, Version};

#[derive(Deserialize)]
pub struct Hello {
    version: Option<u32>,
}

/// A browser cannot read why an upgrade was refused, so refusals are said on the socket.
pub async fn open(
    State(app): State<Arc<App>>,
    caller: Caller,
    Query(hello): Query<Hello>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        // The default is 128 KB for each of thousands of sockets, and a move takes 100 bytes.
        .read_buffer_size(512);
    let version = match hello.version {
        Some(protocol::VERSION) => Version::One,
        Some(protocol::LATEST_VERSION) => Version::Two,
        _ => return turn_away(upgrade, Farewell::Outdated),
    };
    match admit(&app, &caller).await {
        Err(why) => turn_away(upgrade, Farewell::Refused(why.report())),
        Ok((sign_in, permits)) => {
            let (cookie, address) = (caller.cookie(Some(&sign_in)), caller.address);
            let response = upgrade.on_upgrade(move |socket| {
                app.tasks.clone().track_future(async move {
                    app.visits.arrive(sign_in.player).await;
                    connection::run(&app, Transport::new(socket, version), &sign_in, address).await;
                    drop(permits);
                    app.visits.leave(sign_in.player);
                })
            });
            (cookie, response).into_response()
        }
    }
}

fn turn_away(upgrade: WebSocketUpgrade, farewell: Farewell) -> Response {
    upgrade.on_upgrade(|socket| Transport::new(socket, Version::One).close(Some(farewell)))
}

async fn admit(
    app: &App,
    caller: &Caller,
) -> Result<(SignIn, (Permit<Address>, Permit<PlayerId>))> {
    let limits = &app.limits;
    limits.connecting.spend(&caller.address)?;
    let of_address = limits.sockets_of_address.take(caller.address)?;
    let sign_in = match sign_ins::find(app, caller.token()).await? {
        Some(sign_in) => sign_in,
        None => {
            limits.new_guests.spend(&caller.address)?;
            accounts::new_guest(app).await?
        }
    };
    let of_player = limits.sockets_of_player.take(sign_in.player)?;
    Ok((sign_in, (of_address, of_player)))
}
