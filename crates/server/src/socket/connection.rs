use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use governor::DefaultDirectRateLimiter;
use protocol::{Answer, Envelope, Farewell, Message, Reason, Refusal, Request};
use serde::Deserialize;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::dispatch::dispatch;
use super::sight::Sight;
use super::wire::{HangUp, Heard, Wire};
use crate::app::App;
use crate::failure::{Failure, Result};
use crate::games;
use crate::limits::{Address, Limits};
use crate::people::Private;
use crate::people::sign_ins::SignIn;
use crate::topic::Watch;

/// How often a connection wakes by itself, to retry what failed and to check on the client.
const TICK: Duration = Duration::from_secs(2);
const PING_AFTER: Duration = Duration::from_secs(7);
const DEAD_AFTER: Duration = Duration::from_secs(20);
/// A client that has been over its rate this many times is not a person.
const MAX_EXCESS: u32 = 100;

pub async fn run(app: &App, mut wire: Wire, sign_in: &SignIn, address: Address) {
    let mut updates = app.hub.players.topic(sign_in.player).watch();
    let private = match updates.take(&app.db).await {
        Ok(private) => private,
        Err(gone) if gone.is_not_found() => return wire.close(Some(Farewell::SignedOut)).await,
        Err(fault) => return wire.close(Some(Farewell::Refused(fault.report()))).await,
    };
    wire.queue(&Message::Me(private.me.clone()));
    let mut connection = Connection {
        app,
        wire,
        address,
        token_hash: sign_in.token.hash(),
        private,
        updates,
        sight: Sight::Nothing,
        rate: Limits::socket_rate(),
        excess: 0,
        last_heard: Instant::now(),
    };
    let Err(HangUp(farewell)) = connection.serve().await;
    connection.wire.close(farewell).await;
}

struct Connection<'a> {
    app: &'a App,
    wire: Wire,
    address: Address,
    token_hash: String,
    private: Arc<Private>,
    updates: Watch<Private>,
    sight: Sight,
    rate: DefaultDirectRateLimiter,
    excess: u32,
    last_heard: Instant,
}

impl Connection<'_> {
    async fn serve(&mut self) -> Result<Infallible, HangUp> {
        let mut stopping = pin!(self.app.stopping.child_token().cancelled_owned());
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            self.catch_up().await?;
            self.wire.flush().await?;
            tokio::select! {
                () = &mut stopping => return Err(HangUp(Some(Farewell::Stopping))),
                () = self.updates.changed() => {}
                () = self.sight.changed() => {}
                heard = self.wire.hear() => self.answer(heard?).await?,
                _ = ticks.tick() => match self.last_heard.elapsed() {
                    silence if silence > DEAD_AFTER => return Err(HangUp(None)),
                    silence if silence > PING_AFTER => self.wire.queue_pulse(),
                    _ => {}
                },
            }
        }
    }

    /// What cannot be read now stays due, and is tried again at the next tick.
    async fn catch_up(&mut self) -> Result<(), HangUp> {
        self.check_sign_in().await?;
        if let Err(fault) = self.sight.catch_up(self.app, &self.private.me, &mut self.wire).await {
            tracing::debug!(%fault, "cannot update a client");
        }
        Ok(())
    }

    async fn check_sign_in(&mut self) -> Result<(), HangUp> {
        let signed_out = || HangUp(Some(Farewell::SignedOut));
        if self.updates.is_due() {
            match self.updates.take(&self.app.db).await {
                Ok(private) => {
                    if private.me != self.private.me {
                        self.wire.queue(&Message::Me(private.me.clone()));
                    }
                    self.private = private;
                }
                Err(deleted) if deleted.is_not_found() => return Err(signed_out()),
                Err(fault) => tracing::debug!(%fault, "cannot update a player"),
            }
        }
        self.private.sign_ins.contains(&self.token_hash).then_some(()).ok_or_else(signed_out)
    }

    async fn answer(&mut self, heard: Heard) -> Result<(), HangUp> {
        self.last_heard = Instant::now();
        let allowed = self.spend_rate()?;
        let (id, request) = match heard {
            Heard::SignOfLife => return Ok(()),
            Heard::Binary => (None, Err(Reason::Malformed.because("A message must be text."))),
            Heard::Text(text) => parse(&text),
        };
        self.check_sign_in().await?;
        let answer = match allowed.and(request) {
            Ok(request) => self.carry_out(request).await.map_err(Failure::report),
            Err(refusal) => Err(refusal),
        };
        self.catch_up().await?;
        self.wire.queue(&match answer {
            Ok(answer) => Message::Done { id: id.unwrap_or_default(), answer },
            Err(refusal) => {
                self.app.metrics.count_refusal(refusal.reason);
                Message::Refused { id, refusal }
            }
        });
        Ok(())
    }

    fn spend_rate(&mut self) -> Result<Result<(), Refusal>, HangUp> {
        let allowed = match self.rate.check() {
            Ok(()) => self.app.limits.requests.spend(&self.address),
            Err(_) => Err(Reason::Limit.because("You are sending too fast.")),
        };
        self.excess += u32::from(allowed.is_err());
        match allowed {
            Err(refusal) if self.excess > MAX_EXCESS => {
                Err(HangUp(Some(Farewell::Refused(refusal))))
            }
            allowed => Ok(allowed),
        }
    }

    async fn carry_out(&mut self, request: Request) -> Result<Answer> {
        let (app, me) = (self.app, &self.private.me);
        // Moves are nearly all that is sent. The rest is boxed, to keep an idle connection small.
        let Request::Act { game, act } = request else {
            return Box::pin(dispatch(app, me, &mut self.sight, request)).await;
        };
        let acted = games::act(app, me.id, game, &act).await;
        if let Err(Failure::Refused(Refusal { reason: Reason::Stale, .. })) = acted {
            let seats = app.hub.seats.topic(game).get(&app.db).await?;
            let game = app.hub.matches.topic(game).get(&app.db).await?;
            self.wire.queue(&Message::Game(Box::new(games::view(app, &game, &seats, me.id))));
        }
        acted.map(|()| Answer::Ok)
    }
}

fn parse(text: &str) -> (Option<u32>, Result<Request, Refusal>) {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    match serde_json::from_str(text) {
        Ok(Envelope { id, request }) => (Some(id), Ok(request)),
        Err(error) => {
            let id = serde_json::from_str(text).ok().map(|Numbered { id }| id);
            (id, Err(Reason::Malformed.because(error)))
        }
    }
}
