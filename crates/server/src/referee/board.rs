//! The board of any game, behind one interface. Only the shop's power-ups are named here.

use std::fmt::Debug;

use battleship::{PerPower, Power};
use dyn_clone::DynClone;
use game::{Countdown, History, Offer, Record, Rng, Seat, Status};
use protocol::{
    BoardChange, Cause, GameVisitor, Illegal, Kind, Move, OnlineGame, Reason, Refusal, Terms,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::failure::require;

/// A game's setup or event as the database stores it: under the game's word, as `{"reversi":"f5"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tagged(Value);

impl Tagged {
    fn new(kind: Kind, value: &impl Serialize) -> Self {
        Self(json!({ kind.into_str(): value }))
    }

    fn read<T: DeserializeOwned>(&self, kind: Kind) -> Result<T, Refusal> {
        T::deserialize(&self.0[kind.into_str()]).map_err(damaged)
    }
}

/// What the referee must know of an event that has been played.
pub struct Played {
    /// None if a countdown ran out.
    pub choice: Option<Move>,
    pub ends_turn: bool,
    pub is_move: bool,
}

pub trait Board: Debug + DynClone + Send + Sync {
    fn status(&self) -> Status;

    fn may_act(&self, seat: Seat) -> bool;

    /// What `seat` may see, or a watcher for None.
    fn view(&self, seat: Option<Seat>) -> protocol::Board;

    /// The same, once the game has a result.
    fn final_view(&self, seat: Option<Seat>) -> protocol::Board;

    /// What `seat` may see of the last `events` events.
    fn change(&self, events: usize, seat: Option<Seat>) -> BoardChange;

    fn has_secrets(&self) -> bool;

    fn has_delay(&self) -> bool;

    fn is_simultaneous(&self, choice: &Move) -> bool;

    /// The event for a move by `seat`, with dice from `rng`. [`play`](Self::play) checks the rest.
    fn event(&self, seat: Seat, choice: Move, rng: &mut Rng) -> Result<Tagged, Refusal>;

    fn play(&mut self, event: &Tagged) -> Result<Played, Refusal>;

    /// Takes back the last move of `seat`, and all that followed it.
    fn take_back(&mut self, seat: Seat) -> Result<(), Refusal>;

    fn countdown(&self) -> Option<Countdown<Tagged>>;

    fn offer(&self) -> Option<Offer<Tagged>>;

    /// Only before the first event.
    fn add_power_ups(&mut self, seat: Seat, brought: PerPower);

    fn power_up(&self, event: &Tagged) -> Option<Power>;

    fn power_ups_left(&self, seat: Seat) -> PerPower;

    fn points(&self, seat: Seat) -> u32;
}

dyn_clone::clone_trait_object!(Board);

/// A new game's setup, with whatever chance decided.
pub fn deal(terms: Terms, rng: &mut Rng) -> Result<Tagged, Refusal> {
    struct Deal<'a>(Terms, &'a mut Rng);

    impl GameVisitor for Deal<'_> {
        type Output = Result<Tagged, Refusal>;

        fn visit<G: OnlineGame>(self) -> Self::Output {
            let Self(terms, rng) = self;
            if G::only_setup().is_some() {
                return Ok(Tagged(json!(G::KIND)));
            }
            let mut setup = G::deal(terms.variant(), rng).map_err(Cause::Terms)?;
            if terms.clock().is_some() {
                G::remove_countdown(&mut setup);
            }
            Ok(Tagged::new(G::KIND, &setup))
        }
    }
    terms.kind().visit(Deal(terms, rng))
}

/// The board before the first event.
pub fn start(kind: Kind, deal: &Tagged) -> Result<Box<dyn Board>, Refusal> {
    struct Start<'a>(&'a Tagged);

    impl GameVisitor for Start<'_> {
        type Output = Result<Box<dyn Board>, Refusal>;

        fn visit<G: OnlineGame>(self) -> Self::Output {
            let setup = G::only_setup().map_or_else(|| self.0.read(G::KIND), Ok)?;
            Ok(Box::new(GameBoard::<G>::new(setup)))
        }
    }
    kind.visit(Start(deal))
}

/// A record and its last state. A `History` would keep every state of every running game.
#[derive(Clone, Debug)]
struct GameBoard<G: OnlineGame> {
    record: Record<G>,
    state: G,
}

impl<G: OnlineGame> GameBoard<G> {
    fn new(setup: G::Setup) -> Self {
        Self { state: G::start(&setup), record: Record { setup, events: Vec::new() } }
    }
}

impl<G: OnlineGame> Board for GameBoard<G> {
    fn status(&self) -> Status {
        self.state.status()
    }

    fn view(&self, seat: Option<Seat>) -> protocol::Board {
        self.state.view(&self.record, seat).into()
    }

    fn final_view(&self, seat: Option<Seat>) -> protocol::Board {
        self.state.final_view(&self.record, seat).into()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.state.may_act(seat)
    }

    fn change(&self, events: usize, seat: Option<Seat>) -> BoardChange {
        let all = &self.record.events;
        self.state.change(&all[all.len().saturating_sub(events)..], seat)
    }

    fn has_secrets(&self) -> bool {
        G::HAS_SECRETS
    }

    fn has_delay(&self) -> bool {
        G::HAS_DELAY
    }

    fn is_simultaneous(&self, choice: &Move) -> bool {
        choice.clone().try_into().is_ok_and(|decision| G::is_simultaneous(&decision))
    }

    fn event(&self, seat: Seat, choice: Move, rng: &mut Rng) -> Result<Tagged, Refusal> {
        let decision = choice.try_into().map_err(|_| Cause::OtherGame)?;
        Ok(Tagged::new(G::KIND, &self.state.event(seat, decision, rng).map_err(illegal)?))
    }

    fn play(&mut self, event: &Tagged) -> Result<Played, Refusal> {
        let event = event.read(G::KIND)?;
        self.state = self.state.after(&event).map_err(illegal)?;
        let choice = G::decision(&event).map(Into::into);
        let is_move = choice.is_some() && self.state.is_move(&event);
        let played = Played { choice, ends_turn: self.state.ends_turn(&event), is_move };
        self.record.events.push(event);
        Ok(played)
    }

    fn take_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        require(G::HAS_TAKE_BACKS, Cause::NothingToTakeBack)?;
        let mut history = History::replay(self.record.clone()).map_err(damaged)?;
        let target = history.undo_target(|state| state.may_act(seat));
        history.go_to(target.ok_or(Cause::NothingToTakeBack)?);
        *self = Self { record: history.record(), state: history.state().clone() };
        Ok(())
    }

    fn countdown(&self) -> Option<Countdown<Tagged>> {
        let Countdown { seconds, time_out } = self.state.countdown()?;
        Some(Countdown { seconds, time_out: Tagged::new(G::KIND, &time_out) })
    }

    fn offer(&self) -> Option<Offer<Tagged>> {
        let Offer { seat, accept, refuse } = self.state.offer()?;
        let [accept, refuse] = [accept, refuse].map(|event| Tagged::new(G::KIND, &event));
        Some(Offer { seat, accept, refuse })
    }

    fn add_power_ups(&mut self, seat: Seat, brought: PerPower) {
        G::add_power_ups(&mut self.record.setup, seat, brought);
        self.state = G::start(&self.record.setup);
    }

    fn power_up(&self, event: &Tagged) -> Option<Power> {
        G::power_up(&event.read(G::KIND).ok()?)
    }

    fn power_ups_left(&self, seat: Seat) -> PerPower {
        self.state.power_ups_left(seat)
    }

    fn points(&self, seat: Seat) -> u32 {
        self.state.points(seat)
    }
}

fn illegal(why: impl Into<Illegal>) -> Cause {
    Cause::Rules(why.into())
}

/// Only a damaged stored value leads here, so it has no [`Cause`].
fn damaged(why: impl ToString) -> Refusal {
    Reason::Invalid.because(why)
}
