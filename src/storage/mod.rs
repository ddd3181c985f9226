//! What the browser's local storage keeps.

mod format;
mod save;
mod slot;
mod store;

pub use format::{Versioned, checksum, decode, encode};
pub use slot::Slot;
pub use store::{Preferences, Store, Stored, peek, update, use_store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Damaged,
    Newer,
    Unavailable,
    /// Another tab has saved something else first.
    Conflict,
}

impl StorageError {
    /// What a player is told. `subject` is what the save holds, such as "your laser levels".
    pub fn message(self, subject: &str) -> String {
        match self {
            Self::Damaged => t!(save_damaged, subject),
            Self::Newer => t!(save_newer, subject),
            Self::Unavailable => t!(storage_unavailable).into(),
            Self::Conflict => t!(other_tab_moved_first).into(),
        }
    }
}
