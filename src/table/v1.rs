//! Version 1 of a table's save. Each game had a format of its own, and these types read them all.

use std::rc::Rc;

use game::{History, PerSeat};
use serde::Deserialize;

use super::{Computer, LocalGame, Opponent, TableGame, Tally};
use crate::browser::Millis;
use crate::stopwatch::{Reading, Stopwatch};
use crate::storage::Versioned;

#[derive(Deserialize)]
#[serde(bound = "")]
pub struct Table<G: TableGame> {
    sitting: Games<G>,
    names: PerSeat<String>,
    /// Only in Battleship.
    countdown: Option<bool>,
}

impl<G: TableGame> Versioned for Table<G> {}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Games<G: TableGame> {
    current: Game<G>,
    replaced: Option<Game<G>>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Game<G: TableGame> {
    history: Rc<History<G>>,
    /// A game was known by the time at which it was set up.
    stopwatch: Reading,
    computer: Option<Computer<G::Level>>,
    /// Only in Reversi and tic-tac-toe.
    #[serde(default)]
    earlier: Tally,
    /// Only in backgammon: each game's dice, as two digits.
    #[serde(default)]
    thrown: Vec<Vec<u8>>,
    /// Only in Battleship.
    #[serde(default)]
    turn_began: Millis,
}

impl<G: TableGame> From<Table<G>> for super::Table<G> {
    fn from(Table { sitting, names, countdown }: Table<G>) -> Self {
        let mut table = Self::new(sitting.current.into());
        table.replaced.extend(sitting.replaced.map(Into::into));
        (table.names, table.countdown) = (names, countdown.unwrap_or(true));
        table
    }
}

impl<G: TableGame> From<Game<G>> for LocalGame<G> {
    fn from(old: Game<G>) -> Self {
        let Reading { game: began, elapsed } = old.stopwatch;
        let roll = |dice: &u8| serde_json::from_str(&format!(r#"{{"roll":{dice}}}"#)).ok();
        let opponent = old.computer.map_or(Opponent::Person, Opponent::Computer);
        let mut game = Self {
            rolls: old.thrown.iter().map(|round| round.iter().map_while(roll).collect()).collect(),
            stopwatch: Stopwatch::at(elapsed),
            turn_began: old.turn_began,
            earlier: old.earlier,
            ..Self::new(began, old.history, opponent)
        };
        let mut played = game.history.states().iter().zip(game.history.events());
        game.started =
            played.any(|(before, _)| game.person_to_act(before).is_some()).then_some(began);
        game
    }
}
