//! Values that are stored and sent as the text that people write, such as the square `f5`.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::{Deserializer, de};

/// Implements `Serialize` by the type's `Display`, and `Deserialize` by its `FromStr`.
#[deprecated = "derive `serde_with::SerializeDisplay` and `serde_with::DeserializeFromStr`"]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
                $crate::parse_text(text)
            }
        }
    };
}

#[doc(hidden)]
pub fn parse_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    text: D,
) -> Result<T, D::Error> {
    text.deserialize_str(Parser(PhantomData))
}

struct Parser<T>(PhantomData<T>);

impl<T: FromStr<Err: Display>> de::Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}
