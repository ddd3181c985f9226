//! Reversi's pages and its board.

mod board;
mod cell;
mod commentary;
mod editor;
mod links;
mod opener;
mod page;
mod reader;
mod review;
mod table;
#[cfg(test)]
mod tests;

pub use editor::EditorPage;
pub use page::ReversiPage;
pub use reader::ReaderPage;
pub use review::LinkPage;
pub use table::ReversiTable;
