//! A game as it goes to the library, and to an export.

use std::rc::Rc;

use game::{Data, Outcome, PerSeat};
use protocol::Kind;
use serde::{Deserialize, Serialize};

use super::opponent::shown_names;
use super::{Group, LocalGame, SceneProps, TableGame, Visible};
use crate::library::Record;
use crate::storage::{self, Versioned};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FiledGame<G: TableGame> {
    /// Tells the reader of an export which game's rules to read the rest by.
    kind: Kind,
    /// As they were typed.
    pub names: PerSeat<String>,
    pub game: LocalGame<G>,
}

impl<G: TableGame> Versioned for FiledGame<G> {}

impl<G: TableGame> FiledGame<G> {
    /// A game that has reached a result is filed with it, however far it was stepped back.
    pub fn new(mut game: LocalGame<G>, names: PerSeat<String>) -> Self {
        let end = game.history.events().len();
        if game.history.ply() < end && results(&game).next().flatten().is_some() {
            Rc::make_mut(&mut game.history).go_to(end);
            game.draft = None;
        }
        Self { kind: G::KIND, names, game }
    }

    /// Whether its line ends in a result.
    pub fn is_settled(&self) -> bool {
        results(&self.game).next().flatten().is_some()
    }

    pub fn shown_names(&self) -> PerSeat<String> {
        shown_names::<G>(&self.names, self.game.opponent)
    }

    /// The game as a watcher sees it, since whoever looks may be either player.
    pub fn scene_props(&self) -> SceneProps<G> {
        SceneProps::watching(G::Visible::of(&self.game.history, None), self.shown_names())
    }

    pub fn record(&self) -> Record {
        let game = &self.game;
        let events = game.history.events().iter().map(line_part);
        let line: String = [line_part(game.history.setup())].into_iter().chain(events).collect();
        let origin = format!("{}-{}", G::KIND, game.id);
        let group = results(game).flatten().next().map(|outcome| Group::of(game, outcome));
        Record {
            key: format!("{origin}-{}", storage::checksum(&line)),
            origin,
            kind: G::KIND,
            line,
            started: game.started.unwrap_or(game.last_move),
            last_move: game.last_move,
            finished: game.is_over(),
            settled: self.is_settled(),
            on_table: false,
            group: group.as_ref().map(line_part),
            game: storage::encode(self),
        }
    }
}

/// The result in each state of the whole line, the last first.
fn results<G: TableGame>(game: &LocalGame<G>) -> impl Iterator<Item = Option<Outcome>> {
    game.history.states().iter().rev().map(|state| G::result(game.history.setup(), state))
}

fn line_part(value: &impl Data) -> String {
    serde_json::to_string(value).expect("games have only text for keys") + " "
}
