//! The Reversi archive of version 1, which was stored and exported in one format.

use std::rc::Rc;

use game::{History, PerSeat};
use reversi::Position;
use reversi_engine::Level;
use serde::Deserialize;

use crate::browser::Millis;
use crate::library::{self, LibraryError, Record, Source};
use crate::storage::{self, Slot, Versioned};
use crate::table::{Computer, FiledGame, LocalGame};
use crate::ui::alerts;

/// What version 1 stored for a player without a name, whatever the language is now.
const SIDES: PerSeat<&str> = PerSeat::new("Black", "White");

#[derive(Deserialize)]
pub struct Archive(Vec<Entry>);

impl Versioned for Archive {}

#[derive(Deserialize)]
struct Entry {
    began: Millis,
    /// As they were shown, so "Computer" or "Black" where none was typed.
    names: PerSeat<String>,
    computer: Option<Computer<Level>>,
    history: Rc<History<Position>>,
}

impl Archive {
    pub fn games(self) -> impl Iterator<Item = FiledGame<Position>> {
        self.0.into_iter().map(|Entry { began, names, computer, history }| {
            let game = LocalGame::of_version_1(began, history, computer);
            let is_typed = |seat| game.opponent.is_person(seat) && names[seat] != SIDES[seat];
            let names =
                PerSeat::from_fn(
                    |seat| if is_typed(seat) { names[seat].clone() } else { String::new() },
                );
            FiledGame::new(game, names)
        })
    }
}

fn slot() -> Slot {
    Slot::new("reversi-archive", 1)
}

/// The stored archive's games, unless they have been filed.
pub fn unfiled() -> Vec<Record> {
    let archive = unfiled_text().and_then(|text| storage::decode::<Archive>(&text).ok());
    archive.into_iter().flat_map(Archive::games).map(|game| game.record()).collect()
}

fn unfiled_text() -> Option<String> {
    slot().read().filter(|text| slot().beside("filed").read() != Some(checksum(text)))
}

fn checksum(text: &str) -> String {
    storage::checksum(text).to_string()
}

/// Files the stored archive, and again whenever a tab of version 1 has added to it.
pub async fn migrate() -> Result<(), LibraryError> {
    let Some(text) = unfiled_text() else { return Ok(()) };
    match storage::decode::<Archive>(&text) {
        Ok(archive) => {
            library::file(archive.games().map(|game| game.record()).collect(), Source::Archive)
                .await?;
        }
        Err(error) => alerts::show(
            &slot().set_aside(&text).err().unwrap_or(error).message(t!(subject_archive)),
        ),
    }
    // Without the marker it is only filed again, which changes nothing.
    let _ = slot().beside("filed").write(&checksum(&text));
    Ok(())
}
