//! Version 1 of a table's save. Each game had a format of its own, and these types read them all.

use std::rc::Rc;

use game::{History, PerSeat};
use serde::Deserialize;

use super::{Computer, LocalGame, Opponent, TableGame, Tally, TallyStart};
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
        let earlier = sitting.current.earlier;
        let mut table = Self::new(sitting.current.into());
        (table.names, table.countdown) = (names, countdown.unwrap_or(true));
        table.replaced =
            sitting.replaced.map(LocalGame::from).filter(|game| game.started.is_some());
        table.tally_start = opening_balance(earlier, &table.game, table.replaced.as_ref());
        let ended = table.has_result().then(|| table.game.clone());
        table.replaced.clone().into_iter().chain(ended).for_each(|game| table.file(game));
        table
    }
}

/// `earlier` counted the games before `current`. Of those, only `replaced` reaches the library.
fn opening_balance<G: TableGame>(
    mut earlier: Tally,
    current: &LocalGame<G>,
    replaced: Option<&LocalGame<G>>,
) -> TallyStart {
    let mut since = 0;
    if let Some(replaced) = replaced.filter(|replaced| replaced.id < current.id)
        && let Some(outcome) = replaced.history.status().outcome()
    {
        match earlier.count_mut(outcome) {
            // The tally was cleared after that game.
            0 => since = replaced.last_move,
            count => *count -= 1,
        }
    }
    let balance_against_computer = current.opponent.computer().is_some();
    TallyStart { since, balance: earlier.turned_for(current.opponent), balance_against_computer }
}

impl<G: TableGame> From<Game<G>> for LocalGame<G> {
    fn from(old: Game<G>) -> Self {
        let Reading { game: began, elapsed } = old.stopwatch;
        let roll = |dice: &u8| serde_json::from_str(&format!(r#"{{"roll":{dice}}}"#)).ok();
        Self {
            rolls: old.thrown.iter().map(|round| round.iter().map_while(roll).collect()).collect(),
            stopwatch: Stopwatch::at(elapsed),
            turn_began: old.turn_began,
            last_move: began.saturating_add(elapsed),
            ..Self::of_version_1(began, old.history, old.computer)
        }
    }
}

impl<G: TableGame> LocalGame<G> {
    /// A game of a save or an archive of version 1, which knew it by the time that it `began`.
    pub fn of_version_1(
        began: Millis,
        history: Rc<History<G>>,
        computer: Option<Computer<G::Level>>,
    ) -> Self {
        let opponent = computer.map_or(Opponent::Person, Opponent::Computer);
        let from_position = G::is_position(history.setup());
        let mut game =
            Self { last_move: began, from_position, ..Self::new(began, history, opponent) };
        let mut played = game.history.states().iter().zip(game.history.events());
        game.started =
            played.any(|(before, _)| game.person_to_act(before).is_some()).then_some(began);
        game
    }
}
