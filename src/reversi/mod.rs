//! Reversi's pages and its board.

mod archive;
mod board;
mod cell;
mod commentary;
mod editor;
mod intake;
mod links;
mod page;
mod reader;
mod review;
mod state;

pub use archive::{Archive, ArchivePage};
pub use board::Board;
pub use commentary::Commentary;
pub use editor::EditorPage;
pub use links::{Caption, review};
pub use page::ReversiPage;
pub use reader::ReaderPage;
pub use review::LinkPage;
pub use state::ReversiTable;
