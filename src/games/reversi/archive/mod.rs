//! The finished games that this browser keeps.

mod page;

use game::{History, Outcome, PerSeat};
use reversi::Position;
use reversi_engine::Level;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

pub use page::ArchivePage;

use super::ReversiTable;
use crate::browser::Millis;
use crate::storage::{self, StorageError, Stored, Versioned};
use crate::table::Computer;
use crate::ui::{Notice, use_change};

const MAX_GAMES: usize = 1000;

/// The oldest game first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Archive(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Also tells one game from another, so a game that is undone and finished again counts once.
    began: Millis,
    names: PerSeat<String>,
    computer: Option<Computer<Level>>,
    history: History<Position>,
}

pub enum Action {
    Add(Vec<Entry>),
    Remove(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
enum NotImported {
    #[error("this is not an archive that Parlour exported, or it is damaged")]
    Unreadable,
    #[error("this archive comes from a newer version of Parlour")]
    Newer,
    #[error("that would make {0} games, and the archive holds {MAX_GAMES}")]
    TooMany(usize),
}

impl Archive {
    fn export(&self) -> String {
        storage::encode(self)
    }

    /// The games of an exported `text` that this archive lacks.
    fn news_in(&self, text: &str) -> Result<Vec<Entry>, NotImported> {
        let Self(mut games) = storage::decode(text).map_err(|trouble| {
            if trouble == StorageError::Newer {
                NotImported::Newer
            } else {
                NotImported::Unreadable
            }
        })?;
        let mut known: std::collections::HashSet<_> = self.0.iter().map(|old| old.began).collect();
        games.retain(|game| known.insert(game.began));
        if known.len() > MAX_GAMES { Err(NotImported::TooMany(known.len())) } else { Ok(games) }
    }

    /// The person's wins, draws and losses against `level`.
    fn results(&self, level: Level) -> [usize; 3] {
        let mut results = [0; 3];
        for Entry { computer, history, .. } in &self.0 {
            match computer
                .filter(|computer| computer.level == level)
                .zip(history.status().outcome())
            {
                Some((computer, Outcome::Win(seat))) if seat == computer.seat => results[2] += 1,
                Some((_, Outcome::Win(_))) => results[0] += 1,
                Some((_, Outcome::Draw)) => results[1] += 1,
                None => {}
            }
        }
        results
    }
}

impl Versioned for Archive {}

impl Stored for Archive {
    const NAME: &'static str = storage::ARCHIVE;
    type Action = Action;

    fn fresh(_: u64) -> Self {
        Self::default()
    }

    fn reduce(&mut self, action: Action, _: Millis) {
        match action {
            Action::Add(games) => {
                for game in games {
                    self.0.retain(|old| old.began != game.began);
                    self.0.insert(self.0.partition_point(|old| old.began < game.began), game);
                }
                self.0.drain(..self.0.len().saturating_sub(MAX_GAMES));
            }
            Action::Remove(began) => self.0.retain(|game| game.began != began),
        }
    }
}

/// Files the running game when it ends. Returns a notice if the archive had trouble.
#[hook]
pub fn use_archiving(table: &ReversiTable) -> Option<Html> {
    let trouble = use_state_eq(|| None);
    let (table, report) = (table.clone(), trouble.setter());
    let began = table.game().started.unwrap_or_default();
    use_change((began, table.history().status().is_over()), move |&before, &(_, over)| {
        if over && before == (began, false) {
            let (names, computer, history) =
                (table.names(), table.game().opponent.computer(), History::clone(table.history()));
            let add = Action::Add(vec![Entry { began, names, computer, history }]);
            report.set(storage::update::<Archive>(add).err());
        }
    });
    let text = format!("The archive: {}", (*trouble)?);
    Some(html! { <Notice {text} action="Dismiss" onaction={move |()| trouble.set(None)} /> })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../../tests/fixtures/reversi-archive.v1.json");

    fn sample() -> Archive {
        storage::decode(SAMPLE).unwrap()
    }

    fn copies(times: std::ops::Range<Millis>) -> Vec<Entry> {
        let game = sample().0.remove(0);
        times.map(|began| Entry { began, ..game.clone() }).collect()
    }

    #[test]
    fn results_are_the_persons_and_counted_by_level() {
        assert_eq!(sample().results(Level::WEAKEST), [1, 0, 0]);
        assert_eq!(sample().results(Level::STRONGEST), [0, 0, 1]);
        assert_eq!(sample().export(), SAMPLE);
    }

    #[test]
    fn a_game_is_filed_once_and_the_oldest_gives_way_at_the_limit() {
        let mut archive = Archive::default();
        archive.reduce(Action::Add(copies(0..1000)), 0);
        archive.reduce(Action::Add(copies(999..1001)), 0);
        assert_eq!(archive.0, copies(1..1001));
    }

    #[test]
    fn an_import_adds_only_what_is_new_and_pushes_nothing_out() {
        assert_eq!(sample().news_in(SAMPLE), Ok(Vec::new()));
        assert_eq!(Archive::default().news_in(SAMPLE), Ok(sample().0));
        assert_eq!(Archive(copies(0..1000)).news_in(SAMPLE), Err(NotImported::TooMany(1003)));
        assert_eq!(sample().news_in(&SAMPLE.replace("d3", "a1")), Err(NotImported::Unreadable));
    }
}
