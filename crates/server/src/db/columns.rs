//! How values become columns and back.

use protocol::{PAGE_LENGTH, Page, Room};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyTypeInfo, AnyValueRef};
use sqlx::error::BoxDynError;
use sqlx::{Any, Decode, Type};

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our values have only text for keys")
}

/// A variant without fields, as the bare word that SQL can compare.
pub fn word(value: impl Serialize) -> String {
    serde_plain::to_string(&value).expect("only variants without fields are stored as words")
}

/// Reads a column that [`json`] wrote. The `Any` driver has no JSON type.
#[derive(Clone)]
pub struct Json<T>(pub T);

/// Reads a column that [`word`] wrote, or any value that is stored as its bare text.
#[derive(Clone)]
pub struct Word<T>(pub T);

impl<T> Type<Any> for Json<T> {
    fn type_info() -> AnyTypeInfo {
        <String as Type<Any>>::type_info()
    }
}

impl<T> Type<Any> for Word<T> {
    fn type_info() -> AnyTypeInfo {
        <String as Type<Any>>::type_info()
    }
}

impl<T: DeserializeOwned> Decode<'_, Any> for Json<T> {
    fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(Self(serde_json::from_str(&<String as Decode<Any>>::decode(value)?)?))
    }
}

impl<T: DeserializeOwned> Decode<'_, Any> for Word<T> {
    fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(Self(serde_plain::from_str(&<String as Decode<Any>>::decode(value)?)?))
    }
}

/// The `OFFSET` of a page. Ask for one row more than [`PAGE_LENGTH`].
pub fn offset(page: u32) -> i64 {
    i64::from(page) * i64::from(PAGE_LENGTH)
}

pub fn page<Row: Into<T>, T>(rows: Vec<Row>) -> Page<T> {
    let more = rows.len() > PAGE_LENGTH as usize;
    Page { entries: rows.into_iter().take(PAGE_LENGTH as usize).map(Into::into).collect(), more }
}

/// For the column `chat.room`.
pub fn room_id(room: Room) -> i64 {
    match room {
        Room::Lobby => 0,
        Room::Game(game) => game.0,
    }
}
