//! Files of games: keeping them, and listing their games.

mod folder;
mod list;

pub use folder::{Folder, GameFile, Loaded, keep_wthor_names, use_folder, wthor_names};
pub use list::{game_list, review_listed};
