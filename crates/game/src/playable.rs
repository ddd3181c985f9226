use fastrand::Rng;

use crate::{Data, Game, Record, Seat, Status};

/// How a [`Game`] is played. The page's table and the server's referee know no more of a game.
///
/// The defaults are those of a game in which the seats take turns, with no dice and no secrets.
pub trait Playable: Game {
    /// What a player may ask for. It holds no dice, so nobody can choose theirs.
    type Decision: Data;
    /// What a seat may see. It is [`Record<Self>`] if nothing is hidden.
    type View: Data;

    const HAS_DICE: bool = false;
    const HAS_SECRETS: bool = false;

    /// Whether `seat` has a decision to make. Both seats may have one at once.
    fn may_act(&self, seat: Seat) -> bool {
        self.status() == Status::Turn(seat)
    }

    /// The event for what `seat` has decided, with any dice from `rng`.
    ///
    /// It refuses a seat that may not act. [`Game::after`] checks the event itself.
    fn event(
        &self,
        seat: Seat,
        decision: Self::Decision,
        rng: &mut Rng,
    ) -> Result<Self::Event, Self::Refusal>;

    /// The decision that led to `event`, or None if a countdown did.
    fn decision(event: &Self::Event) -> Option<Self::Decision>;

    /// What `seat` may see, or a watcher for None. `record` is the one that led to this state.
    fn view(&self, record: &Record<Self>, seat: Option<Seat>) -> Self::View;

    /// Whether both seats make `decision` at the same time, so that the other's cannot outdate it.
    fn is_simultaneous(_decision: &Self::Decision) -> bool {
        false
    }

    /// Whether `event`, which led to this state, starts the time for a turn again.
    fn ends_turn(&self, _event: &Self::Event) -> bool {
        true
    }

    /// Whether `event`, which led to this state, completes a move of the game itself. Setting up,
    /// offering and answering are no moves, so they earn no time and make no game count.
    fn is_move(&self, event: &Self::Event) -> bool {
        self.ends_turn(event)
    }

    /// An offer to give up that waits for the other seat's answer.
    fn offer(&self) -> Option<Offer<Self::Event>> {
        None
    }

    /// The rules' own limit on this turn. Without one, a player who runs out of time loses.
    fn countdown(&self) -> Option<Countdown<Self::Event>> {
        None
    }

    /// Whether `event` is a roll of the dice.
    fn is_roll(_event: &Self::Event) -> bool {
        false
    }

    /// Whether play is at rest: before the first round, or between two rounds of a match.
    fn is_between_rounds(&self) -> bool {
        false
    }
}

/// How long a turn lasts, and the event that ends it once that time is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown<Event> {
    pub seconds: u16,
    pub time_out: Event,
}

/// The seat that has offered to give up, and the events that answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer<Event> {
    pub seat: Seat,
    pub accept: Event,
    pub refuse: Event,
}
