//! The battle that this browser keeps and referees, and its reducer.

use battleship::engine::Level;
use battleship::{Battle, Decision, Event, Refusal, Settings, Setup, View};
use fastrand::Rng;
use game::{History, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::kept::Keep;
use crate::stopwatch::Stopwatch;
use crate::table::{Computer, Played, Replaceable, shown_names};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battleship {
    sitting: Replaceable<Sitting>,
    names: PerSeat<String>,
    countdown: bool,
    #[serde(skip)]
    refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sitting {
    history: History<Battle>,
    computer: Option<Computer<Level>>,
    /// Whose secrets are shown. Nobody's, while two people change places.
    at_screen: Option<Seat>,
    stopwatch: Stopwatch,
    /// The reading of the stopwatch when the countdown started.
    turn_began: Millis,
}

pub enum Action {
    /// What a seat decided after so many events.
    Decide {
        ply: usize,
        seat: Seat,
        decision: Decision,
    },
    /// The countdown with this deadline ran out.
    Expire(Millis),
    /// Hides the secrets of a person whose turn is over.
    Cover,
    /// The person on turn has the screen.
    Uncover,
    /// Starts a battle, dealt by `seed`.
    Begin {
        settings: Settings,
        computer: Option<Computer<Level>>,
        seed: u64,
    },
    /// Brings back the battle that the current one replaced.
    Restore,
    SetLevel(Level),
    SetCountdown(bool),
    Rename(Seat, String),
}

impl Battleship {
    fn battle(&self) -> &Battle {
        self.sitting.history.state()
    }

    pub fn ply(&self) -> usize {
        self.sitting.history.ply()
    }

    /// All that the page may show.
    pub fn view(&self) -> View {
        self.battle().view(self.sitting.at_screen)
    }

    /// The computer and what it knows, if it has a decision to make. It places its fleet last.
    pub fn computer_to_act(&self) -> Option<(Computer<Level>, View)> {
        let may_act = |seat| self.battle().may_act(seat);
        let computer =
            self.computer().filter(|it| may_act(it.seat) && !may_act(it.seat.other()))?;
        Some((computer, self.battle().view(Some(computer.seat))))
    }

    /// The person at the screen, if they have a decision to make.
    pub fn actor(&self) -> Option<Seat> {
        self.sitting.at_screen.filter(|&seat| self.battle().may_act(seat))
    }

    /// The person who is to have the screen next.
    pub fn awaited(&self) -> Option<Seat> {
        let changing_places = self.computer().is_none() && self.actor().is_none();
        self.sitting.history.status().turn().filter(|_| changing_places)
    }

    pub fn computer(&self) -> Option<Computer<Level>> {
        self.sitting.computer
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.sitting.stopwatch
    }

    pub fn has_countdown(&self) -> bool {
        self.countdown
    }

    /// The reading of the stopwatch at which the actor's turn passes.
    pub fn deadline(&self) -> Option<Millis> {
        let counting = self.countdown && self.actor().is_some() && !self.battle().is_placing();
        let seconds = self.sitting.history.setup().settings.turn_seconds.filter(|_| counting)?;
        Some(self.sitting.turn_began.saturating_add(1000 * Millis::from(seconds)))
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn typed_names(&self) -> &PerSeat<String> {
        &self.names
    }

    pub fn names(&self) -> PerSeat<String> {
        shown_names(&self.names, super::SIDES, self.computer().map(|computer| computer.seat))
    }

    pub fn can_restore(&self) -> bool {
        self.sitting.can_restore()
    }

    fn play(&mut self, event: Event, now: Millis) -> Result<(), Refusal> {
        let (turns, placing) = (self.battle().turns(), self.battle().is_placing());
        self.sitting.history.play(event)?;
        if placing || self.battle().turns() != turns {
            self.restart_countdown(now);
        }
        // A locked fleet, unlike a shot, leaves no result to look at.
        if placing && self.awaited().is_some() {
            self.sitting.at_screen = None;
        }
        Ok(())
    }

    fn restart_countdown(&mut self, now: Millis) {
        self.sitting.turn_began = self.stopwatch().read(now);
    }
}

impl Sitting {
    fn new(settings: Settings, computer: Option<Computer<Level>>, seed: u64, now: Millis) -> Self {
        Self {
            history: History::new(Setup::deal(settings, &mut Rng::with_seed(seed))),
            computer,
            at_screen: Some(computer.map_or(Seat::First, |computer| computer.seat.other())),
            stopwatch: Stopwatch::new(now),
            turn_began: 0,
        }
    }
}

impl Played for Sitting {
    fn is_untouched(&self) -> bool {
        self.history.events().is_empty()
    }
}

impl Keep for Battleship {
    const NAME: &'static str = "battleship";
    const VERSION: u32 = 1;
    type Action = Action;

    fn fresh(now: Millis) -> Self {
        let computer = Computer { seat: Seat::Second, level: Level::Captain };
        let first = Sitting::new(Settings::standard(), Some(computer), now, now);
        Self {
            sitting: Replaceable::new(first),
            names: PerSeat::default(),
            countdown: true,
            refusal: None,
        }
    }

    fn reduce(&mut self, action: Action, now: Millis) {
        self.refusal = None;
        match action {
            Action::Decide { ply, seat, decision } if ply == self.ply() => {
                let event = self.battle().event(seat, decision);
                self.refusal = event.and_then(|event| self.play(event, now)).err();
            }
            Action::Expire(deadline) if self.deadline() == Some(deadline) => {
                self.refusal = self.play(Event::Timeout, now).err();
            }
            Action::Cover if self.awaited().is_some() => self.sitting.at_screen = None,
            Action::Uncover if self.awaited().is_some() => {
                self.sitting.at_screen = self.awaited();
                self.restart_countdown(now);
            }
            // These came too late.
            Action::Decide { .. } | Action::Expire(_) | Action::Cover | Action::Uncover => {}
            Action::Begin { settings, computer, seed } => {
                self.sitting.replace(Sitting::new(settings, computer, seed, now));
            }
            Action::Restore => self.sitting.restore(),
            Action::SetLevel(level) => {
                self.sitting.computer = self.computer().map(|old| Computer { level, ..old });
            }
            Action::SetCountdown(on) => {
                self.countdown = on;
                self.restart_countdown(now);
            }
            Action::Rename(seat, name) => self.names[seat] = name,
        }
    }

    fn live_stopwatch(&mut self) -> Option<&mut Stopwatch> {
        let fighting = !self.battle().is_placing() && !self.sitting.history.status().is_over();
        (fighting && self.sitting.at_screen.is_some()).then_some(&mut self.sitting.stopwatch)
    }
}

#[cfg(test)]
mod tests {
    use battleship::{Deed, Fleet, Options, Power, Square};

    use super::*;

    fn decide(game: &mut Battleship, decision: Decision, now: Millis) {
        game.reduce(Action::Decide { ply: game.ply(), seat: game.actor().unwrap(), decision }, now);
    }

    fn act(power: Option<Power>) -> Decision {
        Decision::Act(battleship::Action { power, at: Square::A1 })
    }

    /// Two people with every power-up, whose stopwatch reads the time itself.
    fn both_placed() -> Battleship {
        let options = Options { dealt: 4, ..Options::clone(&Settings::standard()) };
        let (mut game, settings) = (Battleship::fresh(0), Settings::try_from(options).unwrap());
        game.reduce(Action::Begin { settings: settings.clone(), computer: None, seed: 1 }, 0);
        for seed in [1, 2] {
            decide(
                &mut game,
                Decision::Place(Fleet::random(&settings, &mut Rng::with_seed(seed))),
                0,
            );
            assert_eq!(game.view().own, None);
            game.reduce(Action::Uncover, 0);
        }
        game.sitting.stopwatch = game.stopwatch().running(0);
        game
    }

    #[test]
    fn after_a_shot_the_screen_is_covered_and_the_countdown_waits_for_the_next_person() {
        let mut game = both_placed();
        decide(&mut game, act(None), 4_000);
        assert_eq!((game.view().seat(), game.actor()), (Some(Seat::First), None));
        game.reduce(Action::Cover, 5_000);
        assert_eq!((game.view().own, game.deadline()), (None, None));
        game.reduce(Action::Uncover, 9_000);
        assert_eq!((game.actor(), game.deadline()), (Some(Seat::Second), Some(39_000)));
    }

    #[test]
    fn a_shield_does_not_stop_the_countdown_which_passes_the_turn_once() {
        let mut game = both_placed();
        decide(&mut game, act(Some(Power::Shield)), 20_000);
        assert_eq!(game.deadline(), Some(30_000));
        (0..2).for_each(|_| game.reduce(Action::Expire(30_000), 30_000));
        assert_eq!(game.view().log.iter().filter(|entry| entry.deed == Deed::TimedOut).count(), 1);
        assert_eq!(game.awaited(), Some(Seat::Second));
    }

    #[test]
    fn a_countdown_that_is_switched_off_never_passes_the_turn() {
        let mut game = both_placed();
        game.reduce(Action::SetCountdown(false), 0);
        game.reduce(Action::Expire(30_000), 30_000);
        assert_eq!((game.actor(), game.deadline()), (Some(Seat::First), None));
    }

    #[test]
    fn a_save_of_version_1_opens() {
        let text = include_str!("../../tests/fixtures/battleship.v1.json");
        let game: Battleship = crate::storage::decode(1, text).unwrap();
        assert_eq!((game.actor(), game.view().log.len()), (Some(Seat::First), 6));
    }
}
