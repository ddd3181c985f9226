//! How values become columns and back.

use protocol::{PAGE_LENGTH, Page};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result};

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our values have only text for keys")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(Failure::damaged)
}

/// A variant without fields, as the bare word that SQL can compare.
pub fn word(value: impl Serialize) -> String {
    serde_plain::to_string(&value).expect("only variants without fields are stored as words")
}

pub fn from_word<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_plain::from_str(text).map_err(Failure::damaged)
}

/// For `IN`, since the two databases share no way to bind a list. Numbers are safe in SQL.
pub fn id_list(ids: impl IntoIterator<Item = i64>) -> String {
    let numbers = ids.into_iter().map(|id| id.to_string());
    format!("({})", numbers.chain(["NULL".into()]).collect::<Vec<_>>().join(","))
}

/// The `OFFSET` of a page. Ask for one row more than [`PAGE_LENGTH`].
pub fn offset(page: u32) -> i64 {
    i64::from(page) * i64::from(PAGE_LENGTH)
}

pub fn page<R, T>(rows: Vec<R>, entry: impl Fn(R) -> Result<T>) -> Result<Page<T>> {
    let more = rows.len() > PAGE_LENGTH as usize;
    let entries = rows.into_iter().take(PAGE_LENGTH as usize).map(entry).collect::<Result<_>>()?;
    Ok(Page { entries, more })
}
