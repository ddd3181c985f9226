//! What a connection is looking at.

use std::future::pending;

use futures_util::future::OptionFuture;
use protocol::{Me, Place, Room};

use super::chat::ChatSubscription;
use super::game::GameSubscription;
use super::lobby::LobbySubscription;
use super::transport::{Transport, Version};
use crate::app::App;
use crate::failure::Result;

pub enum Subscription {
    Nothing,
    Lobby(LobbySubscription, ChatSubscription),
    /// A watcher has no chat.
    Game(GameSubscription, Option<ChatSubscription>),
}

impl Subscription {
    pub async fn of(app: &App, me: &Me, place: Place, version: Version) -> Result<Self> {
        Ok(match place {
            Place::Elsewhere => Self::Nothing,
            Place::Lobby => {
                Self::Lobby(LobbySubscription::of(app), ChatSubscription::of(app, Room::Lobby))
            }
            Place::Game(id) => {
                let (game, is_seated) = GameSubscription::of(app, me.id, id, version).await?;
                Self::Game(game, is_seated.then(|| ChatSubscription::of(app, Room::Game(id))))
            }
        })
    }

    /// Waits for news. Safe to cancel.
    pub async fn changed(&mut self) {
        match self {
            Self::Nothing => pending().await,
            Self::Lobby(lobby, chat) => tokio::select! {
                () = lobby.lobby.changed() => {}
                () = chat.lines.changed() => {}
            },
            Self::Game(game, chat) => tokio::select! {
                () = game.changed() => {}
                Some(()) = OptionFuture::from(chat.as_mut().map(|chat| chat.lines.changed())) => {}
            },
        }
    }

    pub async fn catch_up(&mut self, app: &App, me: &Me, transport: &mut Transport) -> Result<()> {
        let chat = match self {
            Self::Nothing => None,
            Self::Lobby(lobby, chat) => {
                lobby.catch_up(app, transport).await.map(|()| Some(chat))?
            }
            Self::Game(game, chat) => {
                game.catch_up(app, me.id, transport).await.map(|()| chat.as_mut())?
            }
        };
        if let Some(chat) = chat.filter(|chat| chat.lines.is_due()) {
            chat.catch_up(app, me, transport).await?;
        }
        Ok(())
    }
}
