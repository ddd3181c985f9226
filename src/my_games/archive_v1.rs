//! The Reversi archive of version 1, which was stored and exported in one format.

use std::rc::Rc;

use game::{History, PerSeat};
use reversi::Position;
use reversi_engine::Level;
use serde::Deserialize;

use crate::browser::Millis;
use crate::library::{self, LibraryError, Source};
use crate::storage::{self, Slot, Versioned};
use crate::table::{Computer, FiledGame, LocalGame, TableGame};
use crate::ui::alerts;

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
            let is_typed =
                |seat| game.opponent.is_person(seat) && names[seat] != Position::SIDES[seat];
            let names =
                PerSeat::from_fn(
                    |seat| if is_typed(seat) { names[seat].clone() } else { String::new() },
                );
            FiledGame::new(game, names)
        })
    }
}

/// Files the stored archive, and again whenever a tab of version 1 has added to it.
pub async fn migrate() -> Result<(), LibraryError> {
    let slot = Slot::new("reversi-archive", 1);
    let (Some(text), marker) = (slot.read(), slot.beside("filed")) else { return Ok(()) };
    let checksum = storage::checksum(&text).to_string();
    if marker.read().as_ref() == Some(&checksum) {
        return Ok(());
    }
    match storage::decode::<Archive>(&text) {
        Ok(archive) => {
            library::file(archive.games().map(|game| game.record()).collect(), Source::Page)
                .await?;
        }
        Err(error) => alerts::show(
            &slot.set_aside(&text).err().unwrap_or(error).message("your Reversi archive"),
        ),
    }
    // Without the marker it is only filed again, which changes nothing.
    let _ = marker.write(&checksum);
    Ok(())
}
