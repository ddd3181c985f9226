//! The table's state and its reducer.

use std::mem;
use std::rc::Rc;

use game::{History, PerSeat, Rng, Seat};
use serde::{Deserialize, Serialize};

use super::{Computer, LocalGame, Opponent, TableGame, Tally, Visible, v1};
use crate::browser::Millis;
use crate::stopwatch::Reading;
use crate::storage::{self, StorageError, Stored, Versioned};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: TableGame> {
    pub(super) game: LocalGame<G>,
    /// What can be brought back, the latest last.
    pub(super) replaced: Vec<LocalGame<G>>,
    /// Chosen after the end of a game, for the next one.
    pub(super) next_opponent: Option<Opponent<G::Level>>,
    /// As they were typed.
    pub(super) names: PerSeat<String>,
    /// Whether the rules' countdown, in a game that has one, is switched on.
    pub(super) countdown: bool,
    /// Who has asked to see their secrets. It is never saved, so every arrival begins covered.
    #[serde(skip)]
    at_screen: Option<Seat>,
    #[serde(skip)]
    is_shown: bool,
    #[serde(skip)]
    refusal: Option<G::Refusal>,
}

/// A decision with the game as its maker saw it, and a random seed for any dice that it takes.
pub struct Decided<G: TableGame> {
    pub seen: Rc<History<G>>,
    pub decision: G::Decision,
    pub seed: u64,
}

pub enum Action<G: TableGame> {
    /// The decision of the person at the screen.
    Decide(Decided<G>),
    /// The computer's.
    Reply(Decided<G>),
    /// What the person at the screen has made of a decision so far, and in which game.
    Draft(Rc<History<G>>, G::Draft),
    Undo,
    Redo,
    GoTo(usize),
    /// Starts a game, from its setup or from some moves in. `id` is random.
    Begin {
        history: Rc<History<G>>,
        id: u64,
    },
    /// Brings back the game that the current one replaced.
    Restore,
    SetOpponent(Opponent<G::Level>),
    Rename(Seat, String),
    UseHint,
    ClearTally,
    SetCountdown(bool),
    /// The countdown with this deadline ran out.
    Expire(Millis),
    /// Hides the secrets of a person whose turn is over.
    Cover,
    /// This person has been handed the screen.
    Uncover(Seat),
    /// Whether the table is in view. Its time runs only then.
    Show(bool),
    /// The game's time as it was last stored, which may be later than the save.
    CatchUp(Reading),
}

impl<G: TableGame> Table<G> {
    pub(super) fn new(game: LocalGame<G>) -> Self {
        Self {
            game,
            replaced: Vec::new(),
            next_opponent: None,
            names: PerSeat::default(),
            countdown: true,
            at_screen: None,
            is_shown: false,
            refusal: None,
        }
    }

    pub fn game(&self) -> &LocalGame<G> {
        &self.game
    }

    pub fn history(&self) -> &Rc<History<G>> {
        &self.game.history
    }

    /// The person whose side is shown. In a game with secrets, nobody until they have the screen.
    pub fn viewer(&self) -> Option<Seat> {
        let opponent = self.game.opponent;
        if !G::HAS_SECRETS {
            return opponent.people().next();
        }
        self.game.sole_person().or(self.at_screen.filter(|&seat| opponent.is_person(seat)))
    }

    /// All that the page may show.
    pub fn visible(&self) -> G::Visible {
        G::Visible::of(self.history(), self.viewer())
    }

    /// The person at the screen, if they have a decision to make.
    pub fn actor(&self) -> Option<Seat> {
        self.game.person_to_act(self.game.state()).filter(|_| self.awaited().is_none())
    }

    /// The person who must be handed the screen before the game goes on.
    pub fn awaited(&self) -> Option<Seat> {
        let next = self.game.person_to_act(self.game.state()).or(self.game.opponent.only_person());
        next.filter(|_| G::HAS_SECRETS && !self.game.is_over() && next != self.viewer())
    }

    /// The computer, if it has a decision to make. When both seats have one, the person goes first.
    pub fn computer_to_act(&self) -> Option<Computer<G::Level>> {
        let state = self.game.state();
        let computer = self.game.opponent.computer().filter(|it| state.may_act(it.seat));
        computer.filter(|_| self.game.person_to_act(state).is_none())
    }

    /// Who will play on, or after the end who will play the next game.
    pub fn chosen_opponent(&self) -> Opponent<G::Level> {
        self.next_opponent.filter(|_| self.game.is_over()).unwrap_or(self.game.opponent)
    }

    pub fn draft(&self) -> Option<&G::Draft> {
        let (seat, draft) = self.game.draft.as_ref()?;
        (self.actor() == Some(*seat)).then_some(draft)
    }

    /// For the computer's next decision. It differs from move to move, but not from tab to tab.
    pub fn seed(&self) -> u64 {
        self.game.id.wrapping_add(self.history().ply() as u64)
    }

    /// Why the last thing that a person tried was not played.
    pub fn refusal(&self) -> Option<&G::Refusal> {
        self.refusal.as_ref()
    }

    pub fn names(&self) -> PerSeat<String> {
        PerSeat::from_fn(|seat| match self.names[seat].trim() {
            _ if !self.game.opponent.is_person(seat) => "Computer".to_owned(),
            "" => G::SIDES[seat].to_owned(),
            name => name.to_owned(),
        })
    }

    pub fn has_countdown(&self) -> bool {
        self.countdown
    }

    /// The reading of the stopwatch at which the actor's turn passes.
    pub fn deadline(&self) -> Option<Millis> {
        let counts = self.countdown && self.actor().is_some();
        let countdown = self.game.state().countdown().filter(|_| counts)?;
        Some(self.game.turn_began.saturating_add(1000 * Millis::from(countdown.seconds)))
    }

    pub fn can_undo(&self) -> bool {
        self.draft().and_then(G::take_back).is_some() || self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    pub fn can_restore(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// What has been seen of a secret cannot be unseen, so a game with secrets has no undo.
    fn undo_target(&self) -> Option<usize> {
        let is_persons = |state: &G| self.game.person_to_act(state).is_some();
        self.history().undo_target(is_persons).filter(|_| !G::HAS_SECRETS)
    }

    fn redo_target(&self) -> Option<usize> {
        self.history().redo_target(|state| self.game.person_to_act(state).is_some())
    }

    fn go_to(&mut self, ply: Option<usize>) {
        if let Some(ply) = ply.filter(|_| !G::HAS_SECRETS) {
            self.game.go_to(ply);
        }
    }

    fn decide(&mut self, Decided { seen, decision, seed }: Decided<G>, now: Millis) {
        // After the end any seat will do, since the rules then only say why they refuse.
        let seat = self.actor().or(self.game.is_over().then_some(Seat::First));
        let Some(seat) = seat.filter(|_| seen == *self.history()) else { return };
        let is_preparing = self.game.state().is_between_rounds();
        self.refusal = self.game.decide(seat, decision, seed, now).err();
        if self.refusal.is_none() {
            self.game.started.get_or_insert(now);
            // A preparation, unlike a move, leaves no result to look at.
            if is_preparing {
                self.cover();
            }
        }
    }

    fn cover(&mut self) {
        if self.awaited().is_some() {
            self.at_screen = None;
        }
    }

    /// Puts `game` on the table, and returns the one that was there if a person has moved in it.
    fn replace(&mut self, game: LocalGame<G>) -> Option<LocalGame<G>> {
        (self.at_screen, self.next_opponent) = (None, None);
        Some(mem::replace(&mut self.game, game)).filter(|old| old.started.is_some())
    }

    fn apply(&mut self, action: Action<G>, now: Millis) {
        match action {
            Action::Decide(decided) => self.decide(decided, now),
            Action::Reply(Decided { seen, decision, seed }) => {
                if let Some(computer) = self.computer_to_act().filter(|_| seen == *self.history()) {
                    self.refusal = self.game.decide(computer.seat, decision, seed, now).err();
                }
            }
            Action::Draft(seen, draft) => {
                if let Some(seat) = self.actor().filter(|_| seen == *self.history()) {
                    self.game.draft = Some((seat, draft));
                }
            }
            Action::Undo => match self.actor().zip(self.draft().and_then(G::take_back)) {
                Some(shorter) => self.game.draft = Some(shorter),
                None => self.go_to(self.undo_target()),
            },
            Action::Redo => self.go_to(self.redo_target()),
            Action::GoTo(ply) => {
                self.go_to(Some(ply));
                // Left on turn, the computer would play over the moves that follow.
                if self.computer_to_act().is_some() {
                    self.go_to(self.redo_target());
                }
            }
            Action::Begin { history, id } => {
                let opponent = self.next_opponent.unwrap_or(self.game.opponent);
                let game = LocalGame {
                    earlier: self.game.tally(),
                    ..LocalGame::new(id, history, opponent)
                };
                if let Some(old) = self.replace(game) {
                    self.replaced = vec![old];
                }
            }
            Action::Restore => {
                let old = self.replaced.pop().and_then(|game| self.replace(game));
                self.replaced.splice(..0, old);
            }
            Action::SetOpponent(opponent) if self.game.is_over() => {
                self.next_opponent = Some(opponent)
            }
            Action::SetOpponent(opponent) => {
                if opponent.only_person() != self.game.opponent.only_person() {
                    self.at_screen = None;
                }
                self.game.set_opponent(opponent);
                self.next_opponent = None;
            }
            Action::Rename(seat, name) => self.names[seat] = name,
            Action::UseHint => self.game.used_hints = true,
            Action::ClearTally => self.game.earlier = Tally::default(),
            Action::SetCountdown(on) => {
                (self.countdown, self.game.turn_began) = (on, self.game.stopwatch.read(now));
            }
            Action::Expire(deadline) => {
                let countdown = self.game.state().countdown();
                if let Some(countdown) = countdown.filter(|_| self.deadline() == Some(deadline)) {
                    self.refusal = self.game.play(countdown.time_out, now).err();
                }
            }
            Action::Cover => self.cover(),
            Action::Uncover(seat) if self.awaited() == Some(seat) => self.at_screen = Some(seat),
            Action::Uncover(_) => {}
            Action::Show(is_shown) => self.is_shown = is_shown,
            Action::CatchUp(reading) if reading.game == self.game.id => {
                self.game.stopwatch.catch_up(reading.elapsed);
            }
            Action::CatchUp(_) => {}
        }
    }

    /// Time runs from a person's first move, while the game is in view and somebody can play.
    fn resume_stopwatch(&mut self, now: Millis) {
        let game = &self.game;
        let is_under_way =
            game.started.is_some() && !game.is_over() && !game.state().is_between_rounds();
        if self.is_shown && is_under_way && self.awaited().is_none() {
            self.game.stopwatch = self.game.stopwatch.running(now);
        }
    }
}

impl<G: TableGame> Versioned for Table<G> {
    const VERSION: u32 = v1::Table::<G>::VERSION + 1;

    fn migrate(text: &str) -> Result<Self, StorageError> {
        storage::decode::<v1::Table<G>>(text).map(Self::from)
    }
}

impl<G: TableGame> Stored for Table<G> {
    const NAME: &'static str = G::KIND.into_str();
    type Action = Action<G>;

    fn fresh(seed: u64) -> Self {
        let history = History::new(G::first_setup(&mut Rng::with_seed(seed)));
        Self::new(LocalGame::new(seed, history.into(), G::first_opponent()))
    }

    fn reduce(&mut self, action: Action<G>, now: Millis) {
        if !Self::is_transient(&action) {
            self.refusal = None;
        }
        self.game.stopwatch = self.game.stopwatch.stopped(now);
        self.apply(action, now);
        self.resume_stopwatch(now);
    }

    fn is_transient(action: &Action<G>) -> bool {
        matches!(action, Action::Cover | Action::Uncover(_) | Action::Show(_) | Action::CatchUp(_))
    }

    fn adopt(&mut self, theirs: Self, now: Millis) {
        let ours = mem::replace(self, theirs);
        if ours.game.id == self.game.id {
            self.game.stopwatch.catch_up(ours.game.stopwatch.read(now));
        }
        if ours.game.id == self.game.id && ours.history() == self.history() {
            self.at_screen = ours.at_screen.filter(|_| ours.game.opponent == self.game.opponent);
        }
        self.is_shown = ours.is_shown;
        self.resume_stopwatch(now);
    }

    /// The older tab's game goes on the table, and ours can be brought back.
    fn take_in(&mut self, older: Self) {
        for game in older.replaced.into_iter().chain([older.game]) {
            let is_known =
                self.replaced.iter().chain([&self.game]).any(|ours| ours.includes(&game));
            if game.started.is_some() && !is_known {
                let old = self.replace(game);
                self.replaced.extend(old);
                self.replaced.retain(|old| !self.game.includes(old));
            }
        }
        for (seat, name) in older.names.iter().filter(|(_, name)| !name.is_empty()) {
            self.names[seat].clone_from(name);
        }
    }
}
