//! The only file that touches local storage.

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage as _};
use gloo_utils::window;
use js_sys::Map;
use wasm_bindgen::prelude::*;
use web_sys::{Storage, StorageEvent, StorageEventInit};

use super::StorageError;
use super::format::checksum;

#[wasm_bindgen]
extern "C" {
    /// What storage refused, so that a game can still be listed, exported and played on until the
    /// tab is closed. It is the script's, since every module must see it.
    #[wasm_bindgen(thread_local_v2, js_name = unsaved)]
    static UNSAVED: Map;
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
        let unsaved = UNSAVED.with(|all| all.get(&self.0.as_str().into()));
        unsaved.as_string().or_else(|| open()?.get_item(&self.0).ok()?)
    }

    pub fn write(&self, text: &str) -> Result<(), StorageError> {
        self.forget_unsaved();
        if open().is_some_and(|storage| storage.set_item(&self.0, text).is_ok()) {
            return Ok(());
        }
        UNSAVED.with(|all| all.set(&self.0.as_str().into(), &text.into()));
        Err(StorageError::Unavailable)
    }

    fn forget_unsaved(&self) {
        UNSAVED.with(|all| all.delete(&self.0.as_str().into()));
    }

    /// Copies `text` to a name of its own, out of the way of later saves. The name comes from the
    /// text, so that doing it again makes no second copy.
    pub fn set_aside(&self, text: &str) -> Result<(), StorageError> {
        self.beside(&format!("set-aside.{}", checksum(text))).write(text)
    }

    /// Tells this tab's own watchers of a write. The browser tells only other tabs.
    pub fn announce(&self) {
        let init = StorageEventInit::new();
        init.set_key(Some(&self.0));
        let event = StorageEvent::new_with_event_init_dict("storage", &init);
        let _ = event.and_then(|event| window().dispatch_event(&event));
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
