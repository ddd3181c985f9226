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
        let set_aside = |cause| {
            format!("The save of {subject} {cause}. It has been set aside, and you start afresh.")
        };
        match self {
            Self::Damaged => set_aside("is damaged"),
            Self::Newer => set_aside("comes from a newer version of Parlour"),
            Self::Unavailable => {
                "This browser's storage is blocked or full. You can play, but it will not be saved."
                    .into()
            }
            Self::Conflict => {
                "Another tab moved first, so this one shows that game instead.".into()
            }
        }
    }
}
