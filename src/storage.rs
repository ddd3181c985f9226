//! The only file that touches local storage.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage as _};
use gloo_utils::window;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::browser;

/// What a player must be told about a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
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
    Overtaken,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub fn encode<T: Serialize>(version: u32, data: &T) -> String {
    serde_json::to_string(&Versioned { version, data }).expect("saves have only text for keys")
}

pub fn decode<T: DeserializeOwned>(version: u32, text: &str) -> Result<T, Trouble> {
    match version_of(text) {
        Some(found) if found > version => Err(Trouble::Newer),
        Some(found) if found == version => {
            serde_json::from_str(text).map(|Versioned { data, .. }| data).or(Err(Trouble::Damaged))
        }
        _ => Err(Trouble::Damaged),
    }
}

fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str(text).ok().map(|Header { version }| version)
}

/// The one save that gives way to the others. It is a list, with its oldest item first.
pub const ARCHIVE: &str = "reversi-archive";

/// A stored list without its first item, then its first 2, 4, 8 and so on, and at last without any.
fn shortened(text: &str) -> impl Iterator<Item = String> {
    let list = serde_json::from_str::<Versioned<Vec<&RawValue>>>(text).ok();
    list.into_iter().flat_map(|Versioned { version, data }| {
        let all = data.len();
        let cuts = std::iter::successors(Some(1), move |&cut| (cut < all).then_some(2 * cut));
        cuts.map(move |cut| encode(version, &&data[cut.min(all)..]))
    })
}

thread_local! {
    /// What storage refused, so that a game at least outlives a visit to another page.
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
}

/// `LocalStorage` throws where storage is blocked, so ask first.
fn open() -> Option<Storage> {
    matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw)
}

/// One named value in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot(String);

impl Slot {
    pub fn new(name: &str) -> Self {
        Self(format!("parlour.{name}"))
    }

    /// A second value that belongs with this one.
    #[must_use]
    pub fn beside(&self, suffix: &str) -> Self {
        Self(format!("{}.{suffix}", self.0))
    }

    pub fn read(&self) -> Option<String> {
        let unsaved =
            UNSAVED.with_borrow(|all| all.iter().find(|(key, _)| *key == self.0).cloned());
        unsaved.map(|(_, text)| text).or_else(|| open()?.get_item(&self.0).ok()?)
    }

    pub fn write(&self, text: &str) -> Result<(), Trouble> {
        self.forget_unsaved();
        if open().is_some_and(|storage| self.fit(&storage, text)) {
            return Ok(());
        }
        UNSAVED.with_borrow_mut(|all| all.push((self.0.clone(), text.to_owned())));
        Err(Trouble::Unavailable)
    }

    /// Stores `text`, at the cost of the oldest items of the [`ARCHIVE`] if there is no other room.
    fn fit(&self, storage: &Storage, text: &str) -> bool {
        let put = |slot: &Self, text: &str| storage.set_item(&slot.0, text).is_ok();
        if put(self, text) {
            return true;
        }
        let archive = Self::new(ARCHIVE);
        let Some(whole) = storage.get_item(&archive.0).ok().flatten().filter(|_| *self != archive)
        else {
            return false;
        };
        let fits = shortened(&whole).any(|rest| put(&archive, &rest) && put(self, text));
        if !fits {
            put(&archive, &whole);
        }
        fits
    }

    fn forget_unsaved(&self) {
        UNSAVED.with_borrow_mut(|all| all.retain(|(key, _)| *key != self.0));
    }

    /// Copies `text` to a name of its own, out of the way of later saves.
    pub fn set_aside(&self, text: &str) -> Result<(), Trouble> {
        self.beside(&format!("set-aside.{}", browser::now())).write(text)
    }

    /// Calls `changed` whenever another tab writes this value.
    pub fn watch(&self, changed: impl Fn() + 'static) -> EventListener {
        let slot = self.clone();
        EventListener::new(&window(), "storage", move |event| {
            if event.unchecked_ref::<StorageEvent>().key().is_some_and(|key| key == slot.0) {
                slot.forget_unsaved();
                changed();
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_carries_its_version() {
        assert_eq!(encode(1, &[4, 2]), r#"{"version":1,"data":[4,2]}"#);
        assert_eq!(decode(1, &encode(1, &[4, 2])), Ok([4, 2]));
    }

    #[test]
    fn a_list_gives_up_its_oldest_items_first() {
        let rests: Vec<_> = shortened(&encode(3, &[1, 2, 3])).collect();
        assert_eq!(rests, [encode(3, &[2, 3]), encode(3, &[3]), encode(3, &[0; 0])]);
    }

    #[test]
    fn a_newer_save_is_told_from_a_damaged_one() {
        assert_eq!(decode::<u8>(1, r#"{"version":2,"shape":"new"}"#), Err(Trouble::Newer));
        for text in ["", "{", "null", r#"{"version":1,"data":"x"}"#, r#"{"version":0,"data":1}"#] {
            assert_eq!(decode::<u8>(1, text), Err(Trouble::Damaged), "{text}");
        }
    }
}
