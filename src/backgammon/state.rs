//! The backgammon session that this browser keeps, and its reducer.

use backgammon::engine::Level;
use backgammon::{Decision, Dice, Event, Session, Setup};
use fastrand::Rng;
use game::{Game, History, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::kept::Keep;
use crate::stopwatch::Stopwatch;
use crate::table::{Computer, Played, Replaceable, shown_names};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backgammon {
    sitting: Replaceable<Sitting>,
    names: PerSeat<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sitting {
    history: History<Session>,
    /// Every roll that has been seen, by game, so that playing otherwise meets the same dice.
    thrown: Vec<Vec<Dice>>,
    stopwatch: Stopwatch,
    computer: Option<Computer<Level>>,
}

pub enum Action {
    /// What a seat decided in the given state, and a random seed for any dice that it takes.
    Decide {
        state: Box<Session>,
        seat: Seat,
        decision: Decision,
        seed: u64,
    },
    Undo,
    Redo,
    Begin(Box<Setup>),
    /// Brings back the session that the current one replaced.
    Restore,
    SetComputer(Option<Computer<Level>>),
    Rename(Seat, String),
}

impl Backgammon {
    pub fn history(&self) -> &History<Session> {
        &self.sitting.history
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.sitting.stopwatch
    }

    pub fn computer(&self) -> Option<Computer<Level>> {
        self.sitting.computer
    }

    /// The computer, if it has a decision to make. It leaves starting a game to the person.
    pub fn computer_to_act(&self) -> Option<Computer<Level>> {
        self.computer().filter(|_| self.person().is_none() && !self.history().status().is_over())
    }

    /// The person who has a decision to make.
    pub fn person(&self) -> Option<Seat> {
        self.person_in(self.history().state())
    }

    pub fn people(&self) -> Vec<Seat> {
        let computer = self.computer().map(|computer| computer.seat);
        Seat::BOTH.into_iter().filter(|&seat| Some(seat) != computer).collect()
    }

    pub fn typed_names(&self) -> &PerSeat<String> {
        &self.names
    }

    pub fn names(&self) -> PerSeat<String> {
        shown_names(&self.names, super::SIDES, self.computer().map(|computer| computer.seat))
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.history().undo_target(|state| self.person_in(state).is_some())
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.history().redo_target(|state| self.person_in(state).is_some())
    }

    pub fn can_restore(&self) -> bool {
        self.sitting.can_restore()
    }

    fn person_in(&self, state: &Session) -> Option<Seat> {
        self.people().into_iter().find(|&seat| state.may_act(seat))
    }

    fn go_to(&mut self, ply: Option<usize>) {
        if let Some(ply) = ply {
            self.sitting.history.go_to(ply);
        }
    }
}

impl Sitting {
    fn new(setup: Setup, computer: Option<Computer<Level>>, now: Millis) -> Self {
        let stopwatch = Stopwatch::new(now);
        Self { history: History::new(setup), thrown: Vec::new(), stopwatch, computer }
    }

    fn decide(&mut self, seat: Seat, decision: Decision, seed: u64) -> Option<()> {
        let state = self.history.state();
        let event = state.event(seat, decision, &mut Rng::with_seed(seed)).ok()?;
        state.after(&event).ok()?;
        let event = match event {
            Event::Roll(fresh) => Event::Roll(self.throw(fresh)),
            other => other,
        };
        self.history.play(event).ok()
    }

    /// The dice that were seen at this point of the session before, or else `fresh`.
    fn throw(&mut self, fresh: Dice) -> Dice {
        let states = &self.history.states()[..=self.history.ply()];
        let opening = states.iter().rposition(Session::is_between_games).unwrap_or(0);
        let game = states[1..].iter().filter(|state| state.is_between_games()).count();
        let rolls = self.history.played()[opening..].iter();
        let roll = rolls.filter(|event| matches!(event, Event::Roll(_))).count();

        self.thrown.resize(self.thrown.len().max(game + 1), Vec::new());
        let thrown = &mut self.thrown[game];
        let seen = thrown.get(roll).copied();
        if seen.is_none() {
            thrown.push(fresh);
        }
        seen.unwrap_or(fresh)
    }
}

impl Played for Sitting {
    fn is_untouched(&self) -> bool {
        self.history.events().is_empty()
    }
}

impl Keep for Backgammon {
    const NAME: &'static str = "backgammon";
    const VERSION: u32 = 1;
    type Action = Action;

    fn fresh(now: Millis) -> Self {
        let first = Sitting::new(Setup::money(), None, now);
        Self { sitting: Replaceable::new(first), names: PerSeat::default() }
    }

    fn reduce(&mut self, action: Action, now: Millis) {
        match action {
            // The surface offers only what is legal, so a refused decision is a stale one.
            Action::Decide { state, seat, decision, seed } => {
                if *state == *self.history().state() {
                    self.sitting.decide(seat, decision, seed);
                }
            }
            Action::Undo => self.go_to(self.undo_target()),
            Action::Redo => self.go_to(self.redo_target()),
            Action::Begin(setup) => {
                let computer = self.computer();
                self.sitting.replace(Sitting::new(*setup, computer, now));
            }
            Action::Restore => self.sitting.restore(),
            Action::SetComputer(computer) => self.sitting.computer = computer,
            Action::Rename(seat, name) => self.names[seat] = name,
        }
    }

    fn live_stopwatch(&mut self) -> Option<&mut Stopwatch> {
        (!self.history().state().is_between_games()).then_some(&mut self.sitting.stopwatch)
    }
}

#[cfg(test)]
mod tests {
    use backgammon::Stage;

    use super::*;
    use crate::storage;

    fn decide(game: &mut Backgammon, decision: Decision, seed: u64) {
        let state = Box::new(game.history().state().clone());
        let seat = state.status().turn().unwrap();
        game.reduce(Action::Decide { state, seat, decision, seed }, 0);
    }

    /// Rolls and plays `turns` times, as `seed` has it. Returns the dice.
    fn play(game: &mut Backgammon, turns: usize, seed: u64) -> Vec<Dice> {
        let mut rng = Rng::with_seed(seed);
        let turn = |_| {
            decide(game, Decision::Roll, rng.u64(..));
            if let Some(turn) = game.history().state().turn() {
                let goal = rng.choice(turn.board().plays(turn.dice())).unwrap();
                decide(game, Decision::Play(turn.reaching(&goal).unwrap().play()), 0);
            }
            game.history().state().last_turn().unwrap().1.dice()
        };
        (0..turns).map(turn).collect()
    }

    fn undo_all(game: &mut Backgammon) {
        while game.undo_target().is_some() {
            game.reduce(Action::Undo, 0);
        }
    }

    fn drop_a_double(game: &mut Backgammon) {
        decide(game, Decision::Double, 0);
        decide(game, Decision::Drop, 0);
    }

    #[test]
    fn after_undo_and_a_reload_other_plays_meet_the_same_dice_in_every_game() {
        let mut game = Backgammon::fresh(0);
        let first = play(&mut game, 8, 1);
        drop_a_double(&mut game);
        let second = play(&mut game, 8, 2);
        assert_ne!(first, second);

        undo_all(&mut game);
        let mut game = storage::decode(1, &storage::encode(1, &game)).unwrap();
        assert_eq!(play(&mut game, 3, 3), first[..3]);
        drop_a_double(&mut game);
        assert_eq!(play(&mut game, 8, 4), second);
    }

    #[test]
    fn undo_restores_the_stake_and_the_owner_of_the_cube() {
        let mut game = Backgammon::fresh(0);
        play(&mut game, 1, 1);
        let before = game.history().state().clone();
        decide(&mut game, Decision::Double, 0);
        decide(&mut game, Decision::Take, 0);
        assert_eq!(game.history().state().stakes().cube.value(), 2);
        (0..2).for_each(|_| game.reduce(Action::Undo, 0));
        assert_eq!(*game.history().state(), before);
    }

    #[test]
    fn the_computer_waits_for_the_person_to_start_a_game() {
        let mut game = Backgammon::fresh(0);
        play(&mut game, 1, 1);
        drop_a_double(&mut game);
        assert!(matches!(game.history().state().stage(), Stage::Finished(_)));
        for seat in Seat::BOTH {
            game.reduce(Action::SetComputer(Some(Computer { seat, level: Level::Casual })), 0);
            assert_eq!((game.person(), game.computer_to_act()), (Some(seat.other()), None));
        }
    }

    #[test]
    fn a_save_of_version_1_opens() {
        let text = include_str!("../../tests/fixtures/backgammon.v1.json");
        let game: Backgammon = storage::decode(1, text).unwrap();
        let cube = game.history().state().stakes().cube;
        assert_eq!((cube.value(), cube.owner), (2, Some(Seat::First)));
        assert_eq!(game.computer().map(|computer| computer.level), Some(Level::Strong));
    }
}
