//! What a connection is looking at, and what it has still to be sent of it.

use std::future::pending;

use futures_util::future::OptionFuture;
use protocol::{GameId, Lobby, Me, Message, Place, Room};

use super::chat::ChatSubscription;
use super::transport::Transport;
use crate::app::App;
use crate::cache::{Seats, Watch};
use crate::failure::Result;
use crate::games;
use crate::referee::Match;

pub enum Subscription {
    Nothing,
    Lobby {
        lobby: Watch<Lobby>,
        chat: ChatSubscription,
    },
    /// A watcher has no chat.
    Game {
        game: Watch<Match>,
        seats: Watch<Seats>,
        chat: Option<ChatSubscription>,
    },
}

impl Subscription {
    pub async fn of(app: &App, me: &Me, place: Place) -> Result<Self> {
        match place {
            Place::Elsewhere => Ok(Self::Nothing),
            Place::Lobby => {
                let lobby = app.cache.lobby.topic(()).watch();
                Ok(Self::Lobby { lobby, chat: ChatSubscription::of(app, Room::Lobby) })
            }
            Place::Game(id) => Self::of_game(app, me, id).await,
        }
    }

    async fn of_game(app: &App, me: &Me, id: GameId) -> Result<Self> {
        let topic = app.cache.matches.topic(id);
        let mut game = topic.get(&app.db).await?;
        if game.open_seat().is_some() {
            games::join(app, me.id, &game).await?;
            game = topic.get(&app.db).await?;
        }
        let chat = game.seat_of(me.id).map(|_| ChatSubscription::of(app, Room::Game(id)));
        Ok(Self::Game { game: topic.watch(), seats: app.cache.seats.topic(id).watch(), chat })
    }

    /// Waits for news. Safe to cancel.
    pub async fn changed(&mut self) {
        match self {
            Self::Nothing => pending().await,
            Self::Lobby { lobby, chat } => tokio::select! {
                () = lobby.changed() => {}
                () = chat.lines.changed() => {}
            },
            Self::Game { game, seats, chat } => tokio::select! {
                () = game.changed() => {}
                () = seats.changed() => {}
                Some(()) = OptionFuture::from(chat.as_mut().map(|chat| chat.lines.changed())) => {}
            },
        }
    }

    pub async fn catch_up(&mut self, app: &App, me: &Me, transport: &mut Transport) -> Result<()> {
        let chat = match self {
            Self::Nothing => None,
            Self::Lobby { lobby, chat } => {
                if lobby.is_due() {
                    transport.queue(Message::Lobby(Lobby::clone(&*lobby.take(&app.db).await?)));
                }
                Some(chat)
            }
            Self::Game { game, seats, chat } => {
                if game.is_due() || seats.is_due() {
                    let current = game.peek(&app.db).await?;
                    if current.awaited.is_some() && current.awaited == current.seat_of(me.id) {
                        Box::pin(games::arrive(app, me.id, current.id)).await?;
                    }
                    let (game, seats) = (game.take(&app.db).await?, seats.take(&app.db).await?);
                    transport
                        .queue(Message::Game(Box::new(games::view(app, &game, &seats, me.id))));
                }
                chat.as_mut()
            }
        };
        if let Some(chat) = chat.filter(|chat| chat.lines.is_due()) {
            chat.catch_up(app, me, transport).await?;
        }
        Ok(())
    }
}
