//! What a connection has still to be sent of a game.

use protocol::{Cause, GameId, Message, PlayerId};

use super::transport::{Transport, Version};
use crate::app::App;
use crate::cache::{Seats, Waker, Watch};
use crate::failure::{Result, require};
use crate::games::{self, Arrival, Shown};
use crate::referee::Match;

pub struct GameSubscription {
    game: Watch<Match>,
    seats: Watch<Seats>,
    shown: Option<Shown>,
}

impl GameSubscription {
    /// Takes any open seat. Also returns whether `me` has one.
    pub async fn of(
        app: &App,
        me: PlayerId,
        id: GameId,
        version: Version,
        waker: &Waker,
    ) -> Result<(Self, bool)> {
        let topic = app.cache.matches.topic(id);
        let game = topic.get(&app.db).await?;
        require(version.has(game.terms), Cause::NewerGame)?;
        games::join(app, me, &game).await?;
        let is_seated = topic.get(&app.db).await?.seat_of(me).is_some();
        Ok((
            Self {
                game: topic.watch(waker),
                seats: app.cache.seats.topic(id).watch(waker),
                shown: None,
            },
            is_seated,
        ))
    }

    pub async fn catch_up(
        &mut self,
        app: &App,
        me: PlayerId,
        transport: &mut Transport,
    ) -> Result<()> {
        if !self.game.is_due() && !self.seats.is_due() {
            return Ok(());
        }
        let current = self.game.peek(&app.db).await?;
        if current.awaited.is_some() && current.awaited == current.seat_of(me) {
            Box::pin(games::arrive(app, me, current.id, Arrival::Looking)).await?;
        }
        let (game, seats) = (self.game.take(&app.db).await?, self.seats.take(&app.db).await?);
        let shown = Shown::of(app, &game, seats.clone(), me);
        let earlier = self.shown.take().filter(|_| transport.version() != Version::One);
        match earlier.and_then(|earlier| Some((shown.events_since(&earlier, &game)?, earlier))) {
            None => transport.queue(Message::Game(games::view(app, &game, &seats, me).into())),
            Some((events, earlier)) => {
                let encode = || {
                    transport.encode(Message::Change(
                        games::change(app, &game, &shown, &earlier, events).into(),
                    ))
                };
                if !shown.has_seats_of(&earlier) {
                    transport.queue_encoded(encode());
                } else if shown.number != earlier.number {
                    let edition = (earlier.stage, shown.number, shown.audience(&game));
                    transport.queue_encoded(self.game.encoded(edition, encode));
                }
            }
        }
        self.shown = Some(shown);
        Ok(())
    }
}
