//! One stored value under the keys of all its versions.

use super::format::{Envelope, Header, checksum};
use super::{Slot, StorageError, Stored, decode};

/// Reads and writes one value, and writes over nothing that this tab has not read.
pub struct Save {
    /// The slot of each version, the current one first.
    slots: Vec<Slot>,
    /// What each slot held when this tab last read or wrote it.
    seen: Vec<Option<String>>,
    /// The save is unreadable, and there was no room to set it aside.
    is_read_only: bool,
}

pub struct Loaded<S> {
    pub state: Option<S>,
    /// Whether the current version's slot already holds all of `state`.
    pub is_saved: bool,
    pub error: Option<StorageError>,
}

impl Save {
    pub fn new(name: &str, version: u32) -> Self {
        let slots: Vec<_> = (1..=version).rev().map(|version| Slot::new(name, version)).collect();
        Self { seen: vec![None; slots.len()], slots, is_read_only: false }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Whether another tab has written since this one last read or wrote.
    pub fn is_outdated(&self) -> bool {
        self.slots.iter().zip(&self.seen).any(|(slot, seen)| slot.read() != *seen)
    }

    /// The current save, with whatever earlier versions have written since it took them in.
    pub fn load<S: Stored>(&mut self) -> Loaded<S> {
        self.seen = self.slots.iter().map(Slot::read).collect();
        let mut loaded = Loaded::<S> { state: None, is_saved: self.seen[0].is_some(), error: None };
        self.is_read_only = false;
        let mut taken_in = Vec::new();
        for (age, (slot, text)) in self.slots.iter().zip(&self.seen).enumerate() {
            let Some(text) = text.as_ref().filter(|text| !taken_in.contains(&checksum(text)))
            else {
                continue;
            };
            loaded.is_saved &= age == 0;
            match (decode::<S>(text), &mut loaded.state) {
                (Ok(older), Some(state)) => state.take_in(older),
                (Ok(state), none) => *none = Some(state),
                (Err(unreadable), _) => {
                    let failure = slot.set_aside(text).err();
                    self.is_read_only |= age == 0 && failure.is_some();
                    loaded.error = failure.or(Some(unreadable));
                    loaded.is_saved = false;
                    continue;
                }
            }
            taken_in.extend(Header::of(text).into_iter().flat_map(|header| header.taken_in));
        }
        loaded
    }

    pub fn write<S: Stored>(&mut self, data: &S) -> Result<(), StorageError> {
        if self.is_read_only {
            return Err(StorageError::Unavailable);
        }
        let taken_in = self.seen[1..].iter().flatten().map(|text| checksum(text)).collect();
        let text = Envelope { version: S::VERSION, data, taken_in }.to_text();
        self.slots[0].write(self.seen[0].insert(text))
    }
}
