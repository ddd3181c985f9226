use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Game, Status};

/// A game as it is stored: a setup and a list of events, not yet checked against the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    pub setup: G::Setup,
    pub events: Vec<G::Event>,
}

/// The first event of a record that the rules refuse.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("move {number}: {refusal}")]
pub struct ReplayError<R> {
    /// Counted from 1.
    pub number: usize,
    pub refusal: R,
}

/// A legal game with every state that it went through, and a cursor for undo and redo.
///
/// Deserialising replays the events, so no illegal state can be loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct History<G: Game> {
    setup: G::Setup,
    events: Vec<G::Event>,
    /// One more than `events`: `states[n]` follows the first `n` events.
    states: Vec<G>,
    ply: usize,
}

impl<G: Game> History<G> {
    pub fn new(setup: G::Setup) -> Self {
        Self { states: vec![G::start(&setup)], setup, events: Vec::new(), ply: 0 }
    }

    pub fn replay(record: Record<G>) -> Result<Self, ReplayError<G::Refusal>> {
        let mut history = Self::new(record.setup);
        for (number, event) in (1..).zip(record.events) {
            history.play(event).map_err(|refusal| ReplayError { number, refusal })?;
        }
        Ok(history)
    }

    /// The game up to the cursor.
    pub fn record(&self) -> Record<G> {
        Record { setup: self.setup.clone(), events: self.played().to_vec() }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The state at the cursor.
    pub fn state(&self) -> &G {
        &self.states[self.ply]
    }

    pub fn status(&self) -> Status {
        self.state().status()
    }

    /// The state before the last played event.
    pub fn previous(&self) -> Option<&G> {
        self.states.get(self.ply.checked_sub(1)?)
    }

    /// How many events lie before the cursor.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The events before the cursor.
    pub fn played(&self) -> &[G::Event] {
        &self.events[..self.ply]
    }

    /// Every event, the undone ones included.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// Every state, the undone ones included: `states()[n]` follows the first `n` events.
    pub fn states(&self) -> &[G] {
        &self.states
    }

    /// Plays `event` at the cursor and forgets what was undone. A refusal changes nothing.
    pub fn play(&mut self, event: G::Event) -> Result<(), G::Refusal> {
        let next = self.state().after(&event)?;
        self.events.truncate(self.ply);
        self.events.push(event);
        self.ply += 1;
        self.states.truncate(self.ply);
        self.states.push(next);
        Ok(())
    }

    /// Moves the cursor to `ply`, or to the end if the game is shorter.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.events.len());
    }

    /// Where an undo leads: the nearest earlier ply whose state is one to `stop` at.
    pub fn undo_target(&self, stop: impl Fn(&G) -> bool) -> Option<usize> {
        (0..self.ply).rfind(|&ply| stop(&self.states[ply]))
    }

    /// Where a redo leads: the nearest later ply whose state is one to `stop` at, or the end.
    pub fn redo_target(&self, stop: impl Fn(&G) -> bool) -> Option<usize> {
        let end = self.events.len();
        (self.ply + 1..=end).find(|&ply| ply == end || stop(&self.states[ply]))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<Setup, Events> {
    setup: Setup,
    events: Events,
    undone: usize,
}

impl<G: Game> Serialize for History<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let undone = self.events.len() - self.ply;
        Stored { setup: &self.setup, events: &self.events, undone }.serialize(serializer)
    }
}

impl<'de, G: Game> Deserialize<'de> for History<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { setup, events, undone } = Stored::deserialize(deserializer)?;
        let mut history = Self::replay(Record { setup, events }).map_err(de::Error::custom)?;
        let too_many = || de::Error::custom("more moves undone than played");
        history.ply = history.ply.checked_sub(undone).ok_or_else(too_many)?;
        Ok(history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;

    /// Players take stones from a heap.
    #[derive(Clone, Debug, PartialEq)]
    struct Heap {
        stones: u8,
        turn: Seat,
    }

    #[derive(Clone, Debug, PartialEq, thiserror::Error)]
    #[error("too few stones")]
    struct TooFew;

    impl Game for Heap {
        type Setup = u8;
        type Event = u8;
        type Refusal = TooFew;

        fn start(&stones: &u8) -> Self {
            Self { stones, turn: Seat::First }
        }

        fn after(&self, &taken: &u8) -> Result<Self, TooFew> {
            let stones = self.stones.checked_sub(taken).ok_or(TooFew)?;
            Ok(Self { stones, turn: self.turn.other() })
        }

        fn status(&self) -> Status {
            Status::Turn(self.turn)
        }
    }

    fn history(events: &[u8]) -> History<Heap> {
        History::replay(Record { setup: 10, events: events.to_vec() }).unwrap()
    }

    #[test]
    fn playing_after_an_undo_forgets_the_undone_events() {
        let mut game = history(&[1, 2, 3]);
        game.go_to(1);
        game.play(4).unwrap();
        assert_eq!(game, history(&[1, 4]));
    }

    #[test]
    fn a_refused_event_keeps_the_undone_events() {
        let mut game = history(&[1, 2]);
        game.go_to(1);
        assert_eq!(game.play(99), Err(TooFew));
        assert_eq!(game.events(), [1, 2]);
    }

    #[test]
    fn undo_and_redo_skip_states_that_are_no_stop() {
        let first_to_move = |heap: &Heap| heap.turn == Seat::First;
        let mut game = history(&[1, 1, 1]);
        assert_eq!(game.redo_target(first_to_move), None);
        game.go_to(2);
        assert_eq!(game.undo_target(first_to_move), Some(0));
        assert_eq!(game.redo_target(first_to_move), Some(3));
    }

    #[test]
    fn a_stored_history_keeps_its_cursor() {
        let mut game = history(&[1, 2, 3]);
        game.go_to(2);
        let text = serde_json::to_string(&game).unwrap();
        assert_eq!(text, r#"{"setup":10,"events":[1,2,3],"undone":1}"#);
        assert_eq!(serde_json::from_str::<History<Heap>>(&text).unwrap(), game);
    }

    #[test]
    fn an_impossible_history_does_not_load() {
        let error = |text| serde_json::from_str::<History<Heap>>(text).unwrap_err().to_string();
        assert_eq!(error(r#"{"setup":3,"events":[1,9],"undone":0}"#), "move 2: too few stones");
        assert_eq!(error(r#"{"setup":3,"events":[],"undone":1}"#), "more moves undone than played");
    }
}
