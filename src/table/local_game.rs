use std::rc::Rc;

use game::{History, Record, Rng, Seat};
use serde::{Deserialize, Serialize};

use super::{Opponent, TableGame};
use crate::browser::Millis;
use crate::stopwatch::Stopwatch;

/// Undoing up to this many of the people's decisions is a take-back, whose moves are not kept.
const LONGEST_TAKE_BACK: usize = 4;

/// One game in this browser: its record, and all that is stored beside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct LocalGame<G: TableGame> {
    pub id: u64,
    pub history: Rc<History<G>>,
    /// When a person first moved.
    pub started: Option<Millis>,
    pub last_move: Millis,
    pub opponent: Opponent<G::Level>,
    /// Those who were replaced in mid-game.
    pub former_opponents: Vec<Opponent<G::Level>>,
    pub used_hints: bool,
    pub used_undo: bool,
    /// It began from a position that was edited, pasted or taken from another game.
    pub from_position: bool,
    /// Every roll that has been seen, by round, so that playing otherwise meets the same dice.
    pub(super) rolls: Vec<Vec<G::Event>>,
    pub(super) draft: Option<(Seat, G::Draft)>,
    pub stopwatch: Stopwatch,
    /// The reading of the stopwatch when the turn began.
    pub(super) turn_began: Millis,
}

impl<G: TableGame> LocalGame<G> {
    pub fn new(id: u64, history: Rc<History<G>>, opponent: Opponent<G::Level>) -> Self {
        Self {
            id,
            history,
            started: None,
            last_move: 0,
            opponent,
            former_opponents: Vec::new(),
            used_hints: false,
            used_undo: false,
            from_position: false,
            rolls: Vec::new(),
            draft: None,
            stopwatch: Stopwatch::default(),
            turn_began: 0,
        }
    }

    pub fn state(&self) -> &G {
        self.history.state()
    }

    pub fn is_over(&self) -> bool {
        self.history.status().is_over()
    }

    /// Whether it is the start of a game, with nothing played in it.
    pub(super) fn is_untouched(&self) -> bool {
        self.started.is_none() && !self.from_position && self.history.events().is_empty()
    }

    pub(super) fn has_result(&self) -> bool {
        G::result(self.history.setup(), self.state()).is_some()
    }

    /// Whether a seat or the level changed after a person had moved.
    pub fn is_mixed(&self) -> bool {
        !self.former_opponents.is_empty()
    }

    /// The person who has a decision to make in `state`. If both have, the first.
    pub fn person_to_act(&self, state: &G) -> Option<Seat> {
        self.opponent.people().find(|&seat| state.may_act(seat))
    }

    /// The seat of the one person who has ever played in this game.
    pub fn sole_person(&self) -> Option<Seat> {
        let seat = self.opponent.only_person();
        seat.filter(|_| self.former_opponents.iter().all(|former| former.only_person() == seat))
    }

    /// Whether its result is counted apart: it had help, a given start or a change of players.
    pub fn is_apart(&self) -> bool {
        self.used_hints || self.used_undo || self.from_position || self.is_mixed()
    }

    /// Whether more has been undone than a take-back would.
    pub(super) fn is_far_back(&self) -> bool {
        let undone = &self.history.states()[self.history.ply()..self.history.events().len()];
        undone.iter().filter_map(|state| self.person_to_act(state)).count() > LONGEST_TAKE_BACK
    }

    /// With all that was undone played again.
    pub(super) fn at_its_end(mut self) -> Self {
        let end = self.history.events().len();
        if self.history.ply() < end {
            self.go_to(end);
        }
        self
    }

    /// Whether `other` is this game, at most as far as this one has got.
    pub(super) fn includes(&self, other: &Self) -> bool {
        self.id == other.id
            && self.history.setup() == other.history.setup()
            && self.history.events().starts_with(other.history.events())
    }

    /// The rounds before this one, if there are any, and this round as a record of its own.
    pub(super) fn split_at_round(&self, swapped: bool) -> Option<(Option<Self>, Self)> {
        let history = &self.history;
        let (round, began) = self.round();
        let start = Some(&history.states()[began]).filter(|state| state.is_between_rounds())?;
        let (before, after) = history.events().split_at(began);
        let replay =
            |setup, events: &[_]| History::replay(Record { setup, events: events.to_vec() });
        let before = replay(history.setup().clone(), before).ok()?;
        let mut after = replay(start.carry_on(swapped)?, after).ok()?;
        after.go_to(history.ply() - began);
        let rolls = self.rolls.get(round..).unwrap_or_default().to_vec();
        Some((
            (began > 0).then(|| Self { history: before.into(), draft: None, ..self.clone() }),
            Self { history: after.into(), rolls, ..self.clone() },
        ))
    }

    /// The number of this round, and the ply at which it began.
    fn round(&self) -> (usize, usize) {
        let states = &self.history.states()[..=self.history.ply()];
        let round = states[1..].iter().filter(|state| state.is_between_rounds()).count();
        (round, states.iter().rposition(G::is_between_rounds).unwrap_or(0))
    }

    pub(super) fn set_opponent(&mut self, opponent: Opponent<G::Level>) {
        let former = std::mem::replace(&mut self.opponent, opponent);
        if self.started.is_some() && former != opponent && !self.former_opponents.contains(&former)
        {
            self.former_opponents.push(former);
        }
    }

    /// A refusal changes nothing.
    pub(super) fn decide(
        &mut self,
        seat: Seat,
        decision: G::Decision,
        seed: u64,
        now: Millis,
    ) -> Result<(), G::Refusal> {
        let mut event = self.state().event(seat, decision, &mut Rng::with_seed(seed))?;
        if G::is_roll(&event) {
            // Before the roll is remembered, since one that is refused has not been seen.
            self.state().after(&event)?;
            event = self.remembered_roll(event);
        }
        self.play(event, now)
    }

    pub(super) fn play(&mut self, event: G::Event, now: Millis) -> Result<(), G::Refusal> {
        Rc::make_mut(&mut self.history).play(event.clone())?;
        if self.state().ends_turn(&event) {
            self.turn_began = self.stopwatch.read(now);
        }
        self.draft = None;
        Ok(())
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.used_undo |= ply < self.history.ply();
        Rc::make_mut(&mut self.history).go_to(ply);
        self.draft = None;
    }

    /// The roll that was seen at this point of the game before, or else `fresh`.
    fn remembered_roll(&mut self, fresh: G::Event) -> G::Event {
        let (round, round_began) = self.round();
        let number =
            self.history.played()[round_began..].iter().filter(|it| G::is_roll(it)).count();

        self.rolls.resize(self.rolls.len().max(round + 1), Vec::new());
        let rolls = &mut self.rolls[round];
        match rolls.get(number) {
            // A damaged save may remember what cannot be rolled here.
            Some(seen) if G::is_roll(seen) && self.history.state().after(seen).is_ok() => {
                seen.clone()
            }
            Some(_) => fresh,
            None => {
                rolls.push(fresh.clone());
                fresh
            }
        }
    }
}
