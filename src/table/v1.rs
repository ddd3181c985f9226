//! Version 1 of a table's save. Each game had a format of its own, and these types read them all.

use std::rc::Rc;

use game::{History, Outcome, PerSeat};
use serde::{Deserialize, Serialize};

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
        table.replaced_names = table.names.clone();
        table.v1_count = Count { total: earlier, newest: 0 };
        if let Some(outcome) = table.history().status().outcome() {
            table.v1_count.total.add(outcome, 1);
        }
        let ended = table.has_result().then(|| table.game.clone());
        table.replaced.clone().into_iter().chain(ended).for_each(|game| table.file(game));
        table.v1_count.newest = table.results().map(|(id, _)| id).max().unwrap_or(0);
        table
    }
}

/// How much of version 1's tally has been taken in, since a tab of that version may go on counting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Count {
    /// By seat.
    total: Tally,
    /// The id of the newest game among them that was filed. These ids are times.
    newest: u64,
}

impl<G: TableGame> super::Table<G> {
    /// Adds to the balance what `older` has counted since it was last read, and has no game for.
    pub(super) fn take_in_count(&mut self, older: &Self) {
        let Count { total: mut known, newest } = self.v1_count;
        older.results().filter(|&(id, _)| id > newest).for_each(|(_, it)| known.add(it, 1));
        let missed = older.v1_count.total.less(known).turned_for(older.game.opponent);
        let start = &mut self.tally_start;
        if start.balance == Tally::default() && missed != Tally::default() {
            start.balance_against_computer = older.tally_start.balance_against_computer;
        }
        start.balance = start.balance.plus(missed);
        self.v1_count = Count { newest: older.v1_count.newest.max(newest), ..older.v1_count };
    }

    /// The id and outcome of each finished game that is on its way to the library.
    fn results(&self) -> impl Iterator<Item = (u64, Outcome)> {
        let games = self.unfiled.iter().map(|filed| &filed.game);
        games.filter_map(|game| Some((game.id, game.history.status().outcome()?)))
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
        let game = Self::of_version_1(began, old.history, old.computer);
        // Version 1 also timed a board that nobody had moved on.
        let (elapsed, turn_began) = game.started.map_or((0, 0), |_| (elapsed, old.turn_began));
        Self {
            rolls: old.thrown.iter().map(|round| round.iter().map_while(roll).collect()).collect(),
            stopwatch: Stopwatch::at(elapsed),
            turn_began,
            last_move: began.saturating_add(elapsed),
            ..game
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
