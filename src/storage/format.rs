//! A stored value carries the version of its format, and one of an earlier version is migrated.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StorageError;

/// A stored format.
///
/// To change one, keep its type as it is under another name, and let the new type migrate from
/// that. Each step knows only the one before, so together they are a chain from version 1.
pub trait Versioned: DeserializeOwned {
    const VERSION: u32 = 1;

    /// Reads `text`, which is of an earlier version, by [`decode`] of the version before this one.
    fn migrate(_text: &str) -> Result<Self, StorageError> {
        Err(StorageError::Damaged)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Envelope<T> {
    pub version: u32,
    pub data: T,
    /// The checksums of the saves of earlier versions that `data` has taken in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_in: Vec<u32>,
}

impl<T: Serialize> Envelope<T> {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("saves have only text for keys")
    }
}

/// An [`Envelope`] without its data.
#[derive(Deserialize)]
pub(super) struct Header {
    version: u32,
    #[serde(default)]
    pub taken_in: Vec<u32>,
}

impl Header {
    pub fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

pub fn encode<T: Versioned + Serialize>(data: &T) -> String {
    Envelope { version: T::VERSION, data, taken_in: Vec::new() }.to_text()
}

pub fn decode<T: Versioned>(text: &str) -> Result<T, StorageError> {
    match Header::of(text).ok_or(StorageError::Damaged)?.version {
        version if version > T::VERSION => Err(StorageError::Newer),
        version if version < T::VERSION => T::migrate(text),
        _ => serde_json::from_str(text)
            .map(|Envelope { data, .. }| data)
            .or(Err(StorageError::Damaged)),
    }
}

pub fn checksum(text: &str) -> u32 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Minutes(u32);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Seconds(u32);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Millis(u32);

    impl Versioned for Minutes {}

    impl Versioned for Seconds {
        const VERSION: u32 = Minutes::VERSION + 1;

        fn migrate(text: &str) -> Result<Self, StorageError> {
            decode(text).map(|Minutes(minutes)| Self(60 * minutes))
        }
    }

    impl Versioned for Millis {
        const VERSION: u32 = Seconds::VERSION + 1;

        fn migrate(text: &str) -> Result<Self, StorageError> {
            decode(text).map(|Seconds(seconds)| Self(1000 * seconds))
        }
    }

    #[test]
    fn a_save_carries_its_version() {
        assert_eq!(encode(&Minutes(4)), r#"{"version":1,"data":4}"#);
        assert_eq!(decode(&encode(&Minutes(4))), Ok(Minutes(4)));
    }

    #[test]
    fn every_earlier_version_goes_through_the_steps_after_it() {
        for text in [encode(&Minutes(2)), encode(&Seconds(120)), encode(&Millis(120_000))] {
            assert_eq!(decode(&text), Ok(Millis(120_000)), "{text}");
        }
    }

    #[test]
    fn a_newer_save_is_told_from_a_damaged_one() {
        assert_eq!(decode::<Minutes>(r#"{"version":2,"shape":"new"}"#), Err(StorageError::Newer));
        for text in ["", "{", "null", r#"{"version":1,"data":"x"}"#, r#"{"version":0,"data":1}"#] {
            assert_eq!(decode::<Millis>(text), Err(StorageError::Damaged), "{text}");
        }
    }
}
