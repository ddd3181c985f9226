use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use governor::DefaultDirectRateLimiter;
use protocol::{Answer, Cause, Envelope, Farewell, Message, Reason, Refusal, Request};
use serde::Deserialize;
use tokio::time::{Instant, sleep};

use super::dispatch::dispatch;
use super::own_games::OwnGames;
use super::subscription::Subscription;
use super::transport::{Close, Received, Transport, Version};
use crate::accounts::sign_ins::SignIn;
use crate::app::App;
use crate::cache::{Listener, Private, Waker, Watch};
use crate::failure::{Failure, Result};
use crate::games;
use crate::limits::{Address, Limits};

/// How soon a connection tries again what it could not read, or pings again.
const RETRY: Duration = Duration::from_secs(2);
const PING_AFTER: Duration = Duration::from_secs(7);
const DEAD_AFTER: Duration = Duration::from_secs(20);
/// A client that has been over its rate this many times is not a person.
const MAX_EXCESS: u32 = 100;

pub async fn run(app: &App, mut transport: Transport, sign_in: &SignIn, address: Address) {
    let waker = Waker::default();
    let mut updates = app.cache.players.topic(sign_in.player).watch(&waker);
    let private = match updates.take(&app.db).await {
        Ok(private) => private,
        Err(gone) if gone.is_not_found() => {
            return transport.close(Some(Farewell::SignedOut)).await;
        }
        Err(fault) => return transport.close(Some(Farewell::Refused(fault.report()))).await,
    };
    transport.queue(Message::Me(private.me.clone()));
    let subscription = Subscription::new(transport.version(), waker.clone());
    let mut connection = Connection {
        app,
        transport,
        address,
        token_hash: sign_in.token.hash(),
        private,
        updates,
        subscription,
        deletions: app.cache.deletions.listen(&waker),
        waker,
        own_games: OwnGames::default(),
        rate: Limits::socket_rate(),
        excess: 0,
        last_received: Instant::now(),
    };
    let Err(Close(farewell)) = connection.serve().await;
    connection.transport.close(farewell).await;
}

struct Connection<'a> {
    app: &'a App,
    transport: Transport,
    address: Address,
    token_hash: String,
    private: Arc<Private>,
    updates: Watch<Private>,
    subscription: Subscription,
    deletions: Listener,
    waker: Waker,
    own_games: OwnGames,
    rate: DefaultDirectRateLimiter,
    excess: u32,
    last_received: Instant,
}

impl Connection<'_> {
    async fn serve(&mut self) -> Result<Infallible, Close> {
        let mut stopping = pin!(self.app.stopping.child_token().cancelled_owned());
        let mut alarm = pin!(sleep(PING_AFTER));
        loop {
            if !self.catch_up().await? {
                let retry = alarm.deadline().min(Instant::now() + RETRY);
                alarm.as_mut().reset(retry);
            }
            self.transport.flush().await?;
            tokio::select! {
                () = &mut stopping => return Err(Close(Some(Farewell::Stopping))),
                () = self.waker.notified() => {}
                received = self.transport.receive() => self.answer(received?).await?,
                () = &mut alarm => alarm.as_mut().reset(self.check_on_client()?),
            }
        }
    }

    /// Returns when to do so again.
    fn check_on_client(&mut self) -> Result<Instant, Close> {
        match self.last_received.elapsed() {
            silence if silence > DEAD_AFTER => Err(Close(None)),
            silence if silence >= PING_AFTER => {
                self.transport.queue_pulse();
                Ok(Instant::now() + RETRY)
            }
            _ => Ok(self.last_received + PING_AFTER),
        }
    }

    /// Returns whether all could be read. What could not stays due.
    async fn catch_up(&mut self) -> Result<bool, Close> {
        self.check_sign_in().await?;
        if self.deletions.take_news() {
            self.transport.queue(Message::AccountDeleted);
        }
        let (app, me, transport) = (self.app, &self.private.me, &mut self.transport);
        let mut caught_up = self.subscription.catch_up(app, me, transport).await;
        if transport.version() != Version::One {
            caught_up =
                caught_up.and(self.own_games.catch_up(app, me, &self.waker, transport).await);
        }
        let caught_up =
            caught_up.inspect_err(|fault| tracing::debug!(%fault, "cannot update a client"));
        Ok(caught_up.is_ok() && !self.updates.is_due())
    }

    async fn check_sign_in(&mut self) -> Result<(), Close> {
        let signed_out = || Close(Some(Farewell::SignedOut));
        if self.updates.is_due() {
            match self.updates.take(&self.app.db).await {
                Ok(private) => {
                    if private.me != self.private.me {
                        self.transport.queue(Message::Me(private.me.clone()));
                    }
                    self.private = private;
                }
                Err(deleted) if deleted.is_not_found() => return Err(signed_out()),
                Err(fault) => tracing::debug!(%fault, "cannot update a player"),
            }
        }
        self.private.sign_ins.contains(&self.token_hash).then_some(()).ok_or_else(signed_out)
    }

    async fn answer(&mut self, received: Received) -> Result<(), Close> {
        self.last_received = Instant::now();
        let allowed = self.spend_rate()?;
        let (id, request) = match received {
            Received::KeepAlive => return Ok(()),
            Received::Binary => (None, Err(Reason::Malformed.because("A message must be text."))),
            Received::Text(text) => parse(&text),
        };
        self.check_sign_in().await?;
        let answer = match allowed.and(request) {
            Ok(request) => self.carry_out(request).await.map_err(Failure::report),
            Err(refusal) => Err(refusal),
        };
        self.catch_up().await?;
        self.transport.queue(match answer {
            Ok(answer) => Message::Done { id: id.unwrap_or_default(), answer },
            Err(refusal) => {
                self.app.metrics.count_refusal(refusal.reason);
                Message::Refused { id, refusal }
            }
        });
        Ok(())
    }

    fn spend_rate(&mut self) -> Result<Result<(), Refusal>, Close> {
        let allowed = match self.rate.check() {
            Ok(()) => self.app.limits.requests.spend(&self.address),
            Err(_) => Err(Cause::SendingTooFast.into()),
        };
        self.excess += u32::from(allowed.is_err());
        match allowed {
            Err(refusal) if self.excess > MAX_EXCESS => {
                Err(Close(Some(Farewell::Refused(refusal))))
            }
            allowed => Ok(allowed),
        }
    }

    async fn carry_out(&mut self, request: Request) -> Result<Answer> {
        let (app, me) = (self.app, &self.private.me);
        let version = self.transport.version();
        // Moves are nearly all that is sent. The rest is boxed, to keep an idle connection small.
        let Request::Act { game, act } = request else {
            return Box::pin(dispatch(app, me, &mut self.subscription, request)).await;
        };
        let acted = games::act(app, me.id, game, &act).await;
        // A later version must look at the game to be sent it, since changes build on what was sent.
        if version == Version::One
            && let Err(Failure::Refused(Refusal { reason: Reason::Stale, .. })) = acted
        {
            let seats = app.cache.seats.topic(game).get(&app.db).await?;
            let game = app.cache.matches.topic(game).get(&app.db).await?;
            self.transport.queue(Message::Game(Box::new(games::view(app, &game, &seats, me.id))));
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
