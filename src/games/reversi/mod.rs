//! Reversi's pages and its board.

mod board;
mod cell;
mod commentary;
mod editor;
mod explorer;
mod files;
mod lessons;
mod links;
mod opener;
mod own_games;
mod page;
mod puzzles;
mod reader;
mod review;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use editor::EditorPage;
pub use explorer::{DrillPage, Drills, ExplorerPage};
pub use page::ReversiPage;
pub use puzzles::{PuzzleProgress, PuzzlesPage};
pub use table::ReversiTable;
#[cfg(test)]
pub use {explorer::Drill, puzzles::Place as PuzzlePlace};
