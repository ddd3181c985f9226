//! The opening explorer: what was played in a position, among the games that a player has added.

mod adding;
mod drill;
mod drills;
mod filters;
mod moves;
mod page;
mod run;
mod sources;

use game::History;
use reversi::{Position, write_link};

pub use drill::DrillPage;
#[cfg(test)]
pub use drills::Drill;
pub use drills::Drills;
pub use page::ExplorerPage;
pub use sources::add_files;

use crate::route::Route;

/// The explorer at the cursor of `line`.
pub fn explorer_route(line: &History<Position>) -> Route {
    let is_start = line.ply() == 0 && *line.setup() == Position::START;
    if is_start {
        Route::EXPLORER
    } else {
        Route::ReversiExplorer { line: write_link(&line.record()) }
    }
}
