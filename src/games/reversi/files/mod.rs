//! Files of games: reading them in the worker, keeping them, and listing their games.

mod folder;
mod list;
mod reading;

pub use folder::{Folder, GameFile, Loaded, use_folder, wthor_names};
pub use list::{game_list, review_listed};
pub use reading::{ReadFiles, use_reading};
