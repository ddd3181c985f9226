//! Pairs of clients that play legal games on a schedule, and carry on through faults.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use game::{Game, PerSeat, Seat};
use protocol::{Act, Answer, GameId, Move, Place, Request, Terms, Variant};
use reversi::{Position, Square};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use crate::{Client, Endpoints, Identity};

/// How long after the last move is due a pair goes on trying.
const OVERTIME: Duration = Duration::from_secs(30);
/// Pairs that set up at the same time.
const SETUP_BATCH: usize = 64;

#[derive(Clone, Copy)]
pub struct Plan {
    pub pairs: usize,
    /// For each pair.
    pub moves: u32,
    pub pace: Duration,
    /// A player resigns after this many moves, and the two start again.
    pub game_length: usize,
    pub seed: u64,
}

/// What the clients saw.
#[derive(Default)]
pub struct Played {
    pub games: Vec<Acknowledged>,
    /// From each move being due to the opponent having it.
    pub delays: Vec<Duration>,
    /// Moves that were still not through when time was up.
    pub stuck: usize,
}

/// A game as far as the server has acknowledged it.
pub struct Acknowledged {
    pub id: GameId,
    pub moves: Vec<Square>,
    pub ended: bool,
}

/// Seats every pair, then plays while `meanwhile` runs.
pub async fn play(
    endpoints: Endpoints,
    plan: Plan,
    meanwhile: impl Future<Output = Result<()>>,
) -> Result<Played> {
    let (start, started) = watch::channel(None);
    let (mut seating, mut pairs) = (JoinSet::new(), JoinSet::new());
    let (endpoints, mut unseated) = (Arc::new(endpoints), 0..plan.pairs);
    loop {
        for number in unseated.by_ref().take(SETUP_BATCH - seating.len()) {
            seating.spawn(Pair::seat(endpoints.clone(), number, plan));
        }
        let Some(pair) = seating.join_next().await else { break };
        pairs.spawn(pair??.run(started.clone()));
    }
    start.send_replace(Some(Instant::now() + Duration::from_millis(500)));
    meanwhile.await?;
    let mut all = Played::default();
    // Each pair hands its clients back, so that no rush of closing sockets delays the last moves.
    for (Played { games, delays, stuck }, _clients) in pairs.join_all().await {
        all.games.extend(games);
        all.delays.extend(delays);
        all.stuck += stuck;
    }
    Ok(all)
}

struct Pair {
    endpoints: Arc<Endpoints>,
    number: usize,
    plan: Plan,
    rng: Rng,
    clients: PerSeat<Client>,
    position: Position,
    played: Played,
}

impl Pair {
    async fn seat(endpoints: Arc<Endpoints>, number: usize, plan: Plan) -> Result<Self> {
        let host = Client::connect(endpoints.pick(number)?, Identity::stranger()).await?;
        let guest = Client::connect(endpoints.pick(number + 1)?, Identity::stranger()).await?;
        let (clients, rng) = (PerSeat::new(host, guest), Rng::with_seed(plan.seed + number as u64));
        let (position, played) = (Position::START, Played::default());
        let mut pair = Self { endpoints, number, plan, rng, clients, position, played };
        pair.begin_game().await?;
        Ok(pair)
    }

    async fn run(
        mut self,
        mut started: watch::Receiver<Option<Instant>>,
    ) -> (Played, PerSeat<Client>) {
        let start =
            self.answer_pings_until(async { *started.wait_for(Option::is_some).await.ok()? }).await;
        let Plan { pairs, moves, pace, .. } = self.plan;
        let first =
            start.unwrap_or_else(Instant::now) + pace.mul_f64(self.number as f64 / pairs as f64);
        let _ = timeout_at(first + pace * moves + OVERTIME, async {
            for due in (0..moves).map(|number| first + pace * number) {
                sleep_until(due).await;
                self.take_turn(due).await;
            }
        })
        .await;
        let made = self.played.delays.len() as u32;
        self.played.stuck = (moves - made) as usize;
        self.played.delays.extend((made..moves).map(|number| (first + pace * number).elapsed()));
        (self.played, self.clients)
    }

    async fn answer_pings_until<T>(&mut self, event: impl Future<Output = T>) -> T {
        let mut event = pin!(event);
        loop {
            if let Ok(outcome) = timeout(Duration::from_secs(5), &mut event).await {
                return outcome;
            }
            for seat in Seat::BOTH {
                while let Ok(Ok(_)) = timeout(Duration::ZERO, self.clients[seat].hear()).await {}
            }
        }
    }

    /// Every step is sent again until it is acknowledged, as a page would after a reconnection.
    async fn take_turn(&mut self, due: Instant) {
        let legal: Vec<_> = self.position.legal_moves().collect();
        let Some(square) = self.rng.choice(legal) else { return };
        let stage = self.game().moves.len();
        let arrival = loop {
            match self.send_move(stage, square).await {
                Ok(arrival) => break arrival,
                Err(_) => self.reconnect().await,
            }
        };
        self.played.delays.push(arrival.saturating_duration_since(due));
        self.position = self.position.after(&square).unwrap_or(self.position);
        if self.position.status().is_over() || stage + 1 == self.game_length() {
            while self.end_game().await.is_err() {
                self.reconnect().await;
            }
            while self.begin_game().await.is_err() {
                self.reconnect().await;
            }
        }
    }

    /// The first games are of every length, so that games end and begin at a steady rate.
    fn game_length(&self) -> usize {
        let cut =
            if self.played.games.len() == 1 { self.number % self.plan.game_length } else { 0 };
        // With fewer moves it would be called off.
        (self.plan.game_length - cut).max(2)
    }

    fn game(&mut self) -> &mut Acknowledged {
        self.played.games.last_mut().expect("a pair is seated at a game")
    }

    /// Returns when the opponent had the move.
    async fn send_move(&mut self, stage: usize, square: Square) -> Result<Instant> {
        let (game, seat) = (self.game().id, self.position.turn());
        let act = Act::Play { stage: stage as u32, choice: Move::Reversi(square) };
        let request = self.clients[seat].send(Request::Act { game, act }).await?;
        let [mover, opponent] = self.clients.both_mut(seat);
        let moves = &mut self.played.games.last_mut().context("no game")?.moves;
        let acknowledged = async {
            mover.reply(Some(request)).await??;
            moves.resize(stage + 1, square);
            anyhow::Ok(())
        };
        let arrived = async {
            let has_it = |client: &Client| {
                client.view.as_ref().is_some_and(|view| view.stage > stage as u32)
            };
            opponent.until(has_it).await.map(|()| Instant::now())
        };
        Ok(tokio::try_join!(acknowledged, arrived)?.1)
    }

    async fn begin_game(&mut self) -> Result<()> {
        let invite = Request::Invite(Terms::new(Variant::Reversi, true)?);
        let Answer::Game(id) = self.clients[Seat::First].ask(invite).await?? else {
            bail!("no game")
        };
        self.look_at(id).await?;
        self.played.games.push(Acknowledged { id, moves: Vec::new(), ended: false });
        self.position = Position::START;
        Ok(())
    }

    async fn end_game(&mut self) -> Result<()> {
        if let Some(seat) = self.position.status().turn() {
            let resign = Request::Act { game: self.game().id, act: Act::Resign };
            self.clients[seat].ask(resign).await??;
        }
        self.game().ended = true;
        Ok(())
    }

    async fn look_at(&mut self, game: GameId) -> Result<()> {
        for seat in Seat::BOTH {
            self.clients[seat].ask(Request::Look(Place::Game(game))).await??;
        }
        Ok(())
    }

    async fn reconnect(&mut self) {
        loop {
            sleep(Duration::from_millis(self.rng.u64(50..500))).await;
            if self.try_to_reconnect().await.is_ok() {
                return;
            }
        }
    }

    async fn try_to_reconnect(&mut self) -> Result<()> {
        for (endpoint, seat) in (self.number..).zip(Seat::BOTH) {
            let identity = self.clients[seat].identity.clone();
            self.clients[seat] = Client::connect(self.endpoints.pick(endpoint)?, identity).await?;
        }
        let game = self.game().id;
        self.look_at(game).await
    }
}
