//! The only file that touches local storage.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage as _};
use gloo_utils::window;
use serde_json::value::RawValue;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::StorageError;
use super::format::{Envelope, checksum};

/// The one save that gives way to the others. It is a list, with its oldest item first.
pub const ARCHIVE: &str = "reversi-archive";

/// A stored list without its first item, then its first 2, 4, 8 and so on, and at last without any.
fn shortened(text: &str) -> impl Iterator<Item = String> {
    let list = serde_json::from_str::<Envelope<Vec<&RawValue>>>(text).ok();
    list.into_iter().flat_map(|Envelope { version, data, .. }| {
        let all = data.len();
        let cuts = std::iter::successors(Some(1), move |&cut| (cut < all).then_some(2 * cut));
        cuts.map(move |cut| {
            Envelope { version, data: &data[cut.min(all)..], taken_in: Vec::new() }.to_text()
        })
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
    /// Each version has a key of its own, since a build of an earlier one may still be open in a
    /// tab, and it would set aside and overwrite what it cannot read.
    pub fn new(name: &str, version: u32) -> Self {
        Self(if version == 1 {
            format!("parlour.{name}")
        } else {
            format!("parlour.{name}.v{version}")
        })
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

    pub fn write(&self, text: &str) -> Result<(), StorageError> {
        self.forget_unsaved();
        if open().is_some_and(|storage| self.fit(&storage, text)) {
            return Ok(());
        }
        UNSAVED.with_borrow_mut(|all| all.push((self.0.clone(), text.to_owned())));
        Err(StorageError::Unavailable)
    }

    /// Stores `text`, at the cost of the oldest items of the [`ARCHIVE`] if there is no other room.
    fn fit(&self, storage: &Storage, text: &str) -> bool {
        let put = |slot: &Self, text: &str| storage.set_item(&slot.0, text).is_ok();
        if put(self, text) {
            return true;
        }
        let archive = Self::new(ARCHIVE, 1);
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

    /// Copies `text` to a name of its own, out of the way of later saves. The name comes from the
    /// text, so that doing it again makes no second copy.
    pub fn set_aside(&self, text: &str) -> Result<(), StorageError> {
        self.beside(&format!("set-aside.{}", checksum(text))).write(text)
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
    fn a_list_gives_up_its_oldest_items_first() {
        let list = |items| format!(r#"{{"version":3,"data":[{items}]}}"#);
        assert_eq!(shortened(&list("1,2,3")).collect::<Vec<_>>(), ["2,3", "3", ""].map(list));
    }
}
