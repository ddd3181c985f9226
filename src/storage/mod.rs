//! What the browser's local storage keeps.

mod format;
mod save;
mod slot;
mod store;

pub use format::{Versioned, decode, encode};
pub use slot::{ARCHIVE, Slot};
pub use store::{Preferences, Store, Stored, peek, update, use_store};

/// What a player must be told about a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("What was saved here is damaged. It has been set aside, and you start afresh.")]
    Damaged,
    #[error(
        "What was saved here comes from a newer version of Parlour. It has been set aside, and \
         you start afresh."
    )]
    Newer,
    #[error("This browser's storage is blocked or full. You can play, but it will not be saved.")]
    Unavailable,
    #[error("Another tab moved first, so this one shows that game instead.")]
    Conflict,
}
