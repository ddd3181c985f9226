//! What a connection is looking at.

use protocol::{Me, Place, Room};

use super::chat::ChatSubscription;
use super::game::GameSubscription;
use super::lobby::LobbySubscription;
use super::transport::{Transport, Version};
use crate::app::App;
use crate::cache::Waker;
use crate::failure::Result;

pub struct Subscription {
    pub version: Version,
    waker: Waker,
    lobby: Option<LobbySubscription>,
    game: Option<GameSubscription>,
    /// A watcher has none.
    chat: Option<ChatSubscription>,
}

impl Subscription {
    pub fn new(version: Version, waker: Waker) -> Self {
        Self { version, waker, lobby: None, game: None, chat: None }
    }

    /// After a refusal it is looking at nothing.
    pub async fn look(&mut self, app: &App, me: &Me, place: Place) -> Result<()> {
        (self.lobby, self.game, self.chat) = (None, None, None);
        let room = match place {
            Place::Elsewhere => None,
            Place::Lobby => {
                self.lobby = Some(LobbySubscription::of(app, &self.waker));
                Some(Room::Lobby)
            }
            Place::Game(id) => {
                let (game, is_seated) =
                    GameSubscription::of(app, me.id, id, self.version, &self.waker).await?;
                self.game = Some(game);
                is_seated.then_some(Room::Game(id))
            }
        };
        self.chat = room.map(|room| ChatSubscription::of(app, room, &self.waker));
        Ok(())
    }

    pub async fn catch_up(&mut self, app: &App, me: &Me, transport: &mut Transport) -> Result<()> {
        if let Some(lobby) = &mut self.lobby {
            lobby.catch_up(app, transport).await?;
        }
        if let Some(game) = &mut self.game {
            game.catch_up(app, me.id, transport).await?;
        }
        if let Some(chat) = &mut self.chat {
            chat.catch_up(app, me, transport).await?;
        }
        Ok(())
    }
}
