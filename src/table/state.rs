use game::{Data, Game, History, Outcome, PerSeat, Seat};
use serde::{Deserialize, Serialize};
use worker::{Job, Purpose};

use super::{Played, Replaceable};
use crate::browser::Millis;
use crate::kept::Keep;
use crate::stopwatch::Stopwatch;

/// What a [`Table`] must know of a game besides its rules.
pub trait TableGame: Game {
    /// Its name in storage.
    const NAME: &'static str;
    /// What the seats are called.
    const SIDES: PerSeat<&'static str>;
    type Level: Data + Copy;
    type Choose: Job<Answer = Option<Self::Event>>;

    fn first_setup() -> Self::Setup;

    /// The job that finds a move at the cursor of `history`.
    fn choose(history: &History<Self>, purpose: Purpose<Self::Level>) -> Self::Choose;

    /// `Black`, or `Ada (Black)` once the player has a name.
    fn side_with_name(seat: Seat, name: &str) -> String {
        match Self::SIDES[seat] {
            side if side == name => side.to_owned(),
            side => format!("{name} ({side})"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer<Level> {
    pub seat: Seat,
    pub level: Level,
}

/// What to call the players, given the names as they were `typed`.
pub fn shown_names(
    typed: &PerSeat<String>,
    sides: PerSeat<&str>,
    computer: Option<Seat>,
) -> PerSeat<String> {
    PerSeat::from_fn(|seat| match typed[seat].trim() {
        _ if computer == Some(seat) => "Computer".to_owned(),
        "" => sides[seat].to_owned(),
        name => name.to_owned(),
    })
}

/// The games that are finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: PerSeat<u32>,
    pub draws: u32,
}

/// One game, with all that comes back when it is restored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
struct Sitting<G: TableGame> {
    history: History<G>,
    stopwatch: Stopwatch,
    computer: Option<Computer<G::Level>>,
    /// The tally before this game, so that undoing its last move takes its point back.
    earlier: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: TableGame> {
    sitting: Replaceable<Sitting<G>>,
    names: PerSeat<String>,
    #[serde(skip)]
    refusal: Option<G::Refusal>,
}

pub enum Action<G: TableGame> {
    /// A person's move.
    Play(G::Event),
    /// The computer's move, and the state that it answers.
    Reply(G, G::Event),
    Undo,
    Redo,
    GoTo(usize),
    /// Starts a game, from its setup or from some moves in.
    Begin(History<G>),
    /// Brings back the game that the current one replaced.
    Restore,
    SetComputer(Option<Computer<G::Level>>),
    Rename(Seat, String),
    ClearTally,
}

impl<G: TableGame> Table<G> {
    pub fn history(&self) -> &History<G> {
        &self.sitting.history
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.sitting.stopwatch
    }

    pub fn computer(&self) -> Option<Computer<G::Level>> {
        self.sitting.computer
    }

    /// The computer, if it is its turn.
    pub fn computer_to_move(&self) -> Option<Computer<G::Level>> {
        self.computer().filter(|computer| self.history().status().turn() == Some(computer.seat))
    }

    pub fn person_to_move(&self) -> bool {
        self.is_persons_turn(self.history().state())
    }

    /// Differs from move to move and from game to game, but not from tab to tab.
    pub fn seed(&self) -> u64 {
        self.stopwatch().began().wrapping_mul(1024).wrapping_add(self.history().ply() as u64)
    }

    /// Why the last move that a person tried was not played.
    pub fn refusal(&self) -> Option<&G::Refusal> {
        self.refusal.as_ref()
    }

    /// The names as they were typed.
    pub fn typed_names(&self) -> &PerSeat<String> {
        &self.names
    }

    pub fn names(&self) -> PerSeat<String> {
        shown_names(&self.names, G::SIDES, self.computer().map(|computer| computer.seat))
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.sitting.earlier;
        match self.history().status().outcome() {
            Some(Outcome::Win(seat)) => tally.wins[seat] = tally.wins[seat].saturating_add(1),
            Some(Outcome::Draw) => tally.draws = tally.draws.saturating_add(1),
            None => {}
        }
        tally
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.history().undo_target(|state| self.is_persons_turn(state))
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.history().redo_target(|state| self.is_persons_turn(state))
    }

    pub fn can_restore(&self) -> bool {
        self.sitting.can_restore()
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.computer().is_some_and(|computer| computer.seat == seat)
    }

    fn is_persons_turn(&self, state: &G) -> bool {
        state.status().turn().is_some_and(|seat| !self.is_computer(seat))
    }

    fn go_to(&mut self, ply: Option<usize>) {
        if let Some(ply) = ply {
            self.sitting.history.go_to(ply);
        }
    }
}

impl<G: TableGame> Played for Sitting<G> {
    fn is_untouched(&self) -> bool {
        self.history.events().is_empty()
    }
}

impl<G: TableGame> Keep for Table<G> {
    const NAME: &'static str = G::NAME;
    const VERSION: u32 = 1;
    type Action = Action<G>;

    fn fresh(now: Millis) -> Self {
        let first = Sitting {
            history: History::new(G::first_setup()),
            stopwatch: Stopwatch::new(now),
            computer: None,
            earlier: Tally::default(),
        };
        Self { sitting: Replaceable::new(first), names: PerSeat::default(), refusal: None }
    }

    fn reduce(&mut self, action: Action<G>, now: Millis) {
        self.refusal = None;
        match action {
            Action::Play(_) if self.computer_to_move().is_some() => {}
            Action::Reply(state, _) if state != *self.history().state() => {}
            Action::Play(event) | Action::Reply(_, event) => {
                self.refusal = self.sitting.history.play(event).err();
            }
            Action::Undo => self.go_to(self.undo_target()),
            Action::Redo => self.go_to(self.redo_target()),
            Action::GoTo(ply) => {
                self.go_to(Some(ply));
                // Left on turn, the computer would play over the moves that follow.
                if self.computer_to_move().is_some() {
                    self.go_to(self.redo_target());
                }
            }
            Action::Begin(history) => self.sitting.replace(Sitting {
                history,
                stopwatch: Stopwatch::new(now),
                computer: self.computer(),
                earlier: self.tally(),
            }),
            Action::Restore => self.sitting.restore(),
            Action::SetComputer(computer) => self.sitting.computer = computer,
            Action::Rename(seat, name) => self.names[seat] = name,
            Action::ClearTally => self.sitting.earlier = Tally::default(),
        }
    }

    fn live_stopwatch(&mut self) -> Option<&mut Stopwatch> {
        (!self.history().status().is_over()).then_some(&mut self.sitting.stopwatch)
    }
}
