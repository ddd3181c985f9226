//! Reversi's pages and its board.

mod board;
mod cell;
mod commentary;
mod editor;
mod lessons;
mod links;
mod opener;
mod page;
mod reader;
mod review;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use editor::EditorPage;
pub use page::ReversiPage;
pub use reader::ReaderPage;
pub use review::ReviewLinkPage;
pub use table::ReversiTable;
