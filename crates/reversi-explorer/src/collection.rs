use fnv::FnvHashMap;
use reversi::{BLACK, ReadGame, WHITE, WthorNumbers};
use serde::{Deserialize, Serialize};

use crate::entry::Entry;

/// The games of one file, in its order.
#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub names: Names,
    /// The games, each of one size. Any bytes are safe: a game is replayed before it is believed.
    pub bytes: Vec<u8>,
}

/// Where a collection's games have their players' and events' names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Names {
    Own(Vec<String>),
    Wthor,
}

/// The lists of the WTHOR base, which serve all its files of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WthorNames {
    pub players: Vec<String>,
    pub tournaments: Vec<String>,
}

impl Collection {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a ReadGame>) -> Self {
        let (mut places, mut names) = (FnvHashMap::default(), Vec::new());
        let mut place = |name: &'a str| {
            *places.entry(name).or_insert_with(|| {
                names.push(name.to_owned());
                names.len() as u32 - 1
            })
        };
        let games = games.into_iter();
        let mut bytes = Vec::with_capacity(games.size_hint().0 * size_of::<Entry>());
        for game in games {
            let (players, event) = (&game.about.players, &game.about.event);
            let is_nameless = players[BLACK].is_empty() && players[WHITE].is_empty();
            let event = if is_nameless { &game.title } else { event };
            let names = match game.about.wthor {
                Some(WthorNumbers { players, tournament }) => {
                    [players[BLACK], players[WHITE], tournament].map(u32::from)
                }
                None => [&players[BLACK], &players[WHITE], event].map(|name| place(name)),
            };
            bytes.extend(bytemuck::bytes_of(&Entry::new(game, names)));
        }
        Self { names: if names.is_empty() { Names::Wthor } else { Names::Own(names) }, bytes }
    }

    pub fn len(&self) -> usize {
        self.entries().len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        bytemuck::try_cast_slice(&self.bytes).unwrap_or_default()
    }

    /// The list of the players' names, and that of the events'.
    pub(crate) fn name_lists<'a>(&'a self, wthor: &'a WthorNames) -> [&'a [String]; 2] {
        match &self.names {
            Names::Own(names) => [names, names],
            Names::Wthor => [&wthor.players, &wthor.tournaments],
        }
    }
}
