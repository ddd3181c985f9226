//! Reversi's pages and its board.

mod board;
mod cell;
mod commentary;
mod page;
mod state;

pub use page::ReversiPage;
pub use state::ReversiTable;
