//! A game as it goes to the library, and to an export.

use std::rc::Rc;

use game::{Data, History, Outcome, PerSeat};
use protocol::Kind;
use serde::{Deserialize, Serialize};

use super::opponent::shown_names;
use super::{Group, LocalGame, Opponent, SceneProps, TableGame, Visible};
use crate::browser::Millis;
use crate::library::Record;
use crate::storage::{self, Versioned};

/// The last moment that JavaScript has a date for. A far later one would not come back as it went in.
const LAST_DATE: Millis = 8_640_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FiledGame<G: TableGame> {
    /// Tells the reader of an export which game's rules to read the rest by.
    kind: Kind,
    /// As they were typed.
    pub names: PerSeat<String>,
    pub game: LocalGame<G>,
    /// It was not played here, but opened for study. It counts for no result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_studied: bool,
    /// What the file that it came from says of it: the event, and when it was played.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Millis>,
}

impl<G: TableGame> Versioned for FiledGame<G> {}

impl<G: TableGame> FiledGame<G> {
    /// A game that has reached a result is filed with it, however far it was stepped back.
    pub fn new(game: LocalGame<G>, names: PerSeat<String>) -> Self {
        let game = if last_result(&game).is_some() { game.at_its_end() } else { game };
        Self { kind: G::KIND, names, game, is_studied: false, title: String::new(), played: None }
    }

    pub fn studied(id: u64, history: Rc<History<G>>, names: PerSeat<String>, now: Millis) -> Self {
        let mut game = LocalGame::new(id, history, Opponent::Person);
        (game.started, game.last_move, game.from_position) = (Some(now), now, true);
        Self { is_studied: true, ..Self::new(game, names) }
    }

    /// Whether its line ends in a result.
    pub fn is_settled(&self) -> bool {
        last_result(&self.game).is_some()
    }

    pub fn shown_names(&self) -> PerSeat<String> {
        shown_names(&self.names, &self.game)
    }

    /// The game as a watcher sees it, since whoever looks may be either player.
    pub fn scene_props(&self) -> SceneProps<G> {
        SceneProps::watching(G::Visible::of(&self.game.history, None), self.shown_names())
    }

    pub fn record(&self) -> Record {
        let game = &self.game;
        let events = game.history.events().iter().map(line_part);
        let line: String = [line_part(game.history.setup())].into_iter().chain(events).collect();
        let origin = Record::origin(G::KIND, game.id);
        let result = last_result(game).filter(|_| !self.is_studied);
        let group = result.map(|outcome| Group::of(game, outcome));
        Record {
            key: format!("{origin}-{}", storage::checksum(&line)),
            origin,
            kind: G::KIND,
            line,
            started: game.started.unwrap_or(game.last_move).min(LAST_DATE),
            last_move: game.last_move.min(LAST_DATE),
            finished: game.is_over(),
            on_table: false,
            group: group.as_ref().map(line_part),
            game: storage::encode(self),
        }
    }
}

/// The result at the end of the whole line, undone moves included.
fn last_result<G: TableGame>(game: &LocalGame<G>) -> Option<Outcome> {
    G::result(game.history.setup(), game.history.states().last()?)
}

fn line_part(value: &impl Data) -> String {
    serde_json::to_string(value).expect("games have only text for keys") + " "
}
