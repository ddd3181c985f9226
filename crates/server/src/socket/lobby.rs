//! What a connection has still to be sent of the lobby.

use std::sync::Arc;

use protocol::Message;

use super::transport::{Transport, Version};
use crate::app::App;
use crate::cache::{NumberedLobby, Waker, Watch};
use crate::failure::Result;

pub struct LobbySubscription {
    lobby: Watch<NumberedLobby>,
    sent: Option<Arc<NumberedLobby>>,
}

impl LobbySubscription {
    pub fn of(app: &App, waker: &Waker) -> Self {
        Self { lobby: app.cache.lobby.topic(()).watch(waker), sent: None }
    }

    pub async fn catch_up(&mut self, app: &App, transport: &mut Transport) -> Result<()> {
        if !self.lobby.is_due() {
            return Ok(());
        }
        let current = self.lobby.take(&app.db).await?;
        let sent = self.sent.replace(current.clone());
        if sent.as_ref().is_some_and(|sent| sent.number == current.number) {
            return Ok(());
        }
        let sent = sent.filter(|_| transport.version() != Version::One);
        let message = || match &sent {
            Some(sent) => Message::LobbyChange(current.lobby.change_since(&sent.lobby)),
            None => Message::Lobby(current.lobby.clone()),
        };
        // No change leads from a number to itself, so that stands for the whole.
        let edition =
            (sent.as_ref().unwrap_or(&current).number, current.number, transport.version() as u8);
        transport.queue_encoded(self.lobby.encoded(edition, || transport.encode(message())));
        Ok(())
    }
}
