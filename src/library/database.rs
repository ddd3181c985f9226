//! The calls of `static/library.js`. Values cross as JSON.

use std::fmt;

use gloo_file::Blob;
use js_sys::{Promise, Reflect};
use protocol::Kind;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::record::{Record, Related, Source};
use crate::browser::Millis;

type Planner = Closure<dyn Fn(usize, String) -> String>;

#[wasm_bindgen(js_namespace = library)]
extern "C" {
    #[wasm_bindgen(js_name = file)]
    fn js_file(records: &str, plan: JsValue) -> Promise;
    #[wasm_bindgen(js_name = remove)]
    fn js_remove(key: &str) -> Promise;
    #[wasm_bindgen(js_name = get)]
    fn js_get(key: &str) -> Promise;
    #[wasm_bindgen(js_name = linesOf)]
    fn js_lines_of(origin: &str) -> Promise;
    #[wasm_bindgen(js_name = latestGroups)]
    fn js_latest_groups(kind: &str, limit: usize) -> Promise;
    #[wasm_bindgen(js_name = list)]
    fn js_list(kind: &str, progress: &str, from: &str, limit: usize) -> Promise;
    #[wasm_bindgen(js_name = count)]
    fn js_count(kind: &str, since: f64) -> Promise;
    #[wasm_bindgen(js_name = exportAll)]
    fn js_export(head: &str, more: &str, tail: &str) -> Promise;
    #[wasm_bindgen(js_name = persist)]
    fn js_persist() -> Promise;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryError {
    Full,
    Blocked,
}

/// As the end of a sentence.
impl fmt::Display for LibraryError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Full => t!(library_full),
            Self::Blocked => t!(library_blocked),
        })
    }
}

impl From<JsValue> for LibraryError {
    fn from(error: JsValue) -> Self {
        let name = Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if name.as_deref() == Some("QuotaExceededError") { Self::Full } else { Self::Blocked }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    pub kind: Option<Kind>,
    pub finished: Option<bool>,
    /// Only the games that started before this.
    pub before: Option<Millis>,
}

/// A game's place in every list. Unlike a count, it holds when other games are added or deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor(Millis, Millis, String);

impl From<&Record> for Cursor {
    fn from(record: &Record) -> Self {
        Self(record.started, record.last_move, record.key.clone())
    }
}

/// Stores all of `records` that the library lacks, or none. Returns how many that was.
pub async fn file(records: Vec<Record>, source: Source) -> Result<usize, LibraryError> {
    let text = to_json(&records);
    let planner = Planner::new(move |index: usize, related: String| {
        let related: Vec<Related> = serde_json::from_str(&related).unwrap_or_default();
        to_json(&records.get(index).and_then(|record| record.plan(&related, source)))
    });
    // After a failure the script may still call the planner, so it is left to the garbage collector.
    answer(js_file(&text, planner.into_js_value())).await
}

/// Leaves only the key and the line, so that the page does not file the same line again.
pub async fn remove(key: &str) -> Result<(), LibraryError> {
    Ok(js_remove(key).await.map(drop)?)
}

pub async fn get(key: &str) -> Result<Option<Record>, LibraryError> {
    answer(js_get(key)).await
}

/// Every filed line of the game that has this [origin](Record::origin).
pub async fn lines_of(origin: &str) -> Result<Vec<Record>, LibraryError> {
    answer(js_lines_of(origin)).await
}

/// The [groups](Record::group) among the `limit` newest games of `kind`, the newest first.
pub async fn latest_groups(kind: Kind, limit: usize) -> Result<Vec<String>, LibraryError> {
    answer(js_latest_groups(kind.into(), limit)).await
}

/// The newest first, starting at `from`. The cost is that of `limit`, however many games there are.
pub async fn list(
    filter: Filter,
    from: Option<Cursor>,
    limit: usize,
) -> Result<Vec<Record>, LibraryError> {
    let progress = filter.finished.map_or("", |it| if it { "finished" } else { "unfinished" });
    let from = from.unwrap_or(Cursor(filter.before.unwrap_or(Millis::MAX), 0, String::new()));
    answer(js_list(filter.kind.map_or("", Kind::into), progress, &to_json(&from), limit)).await
}

/// Each [group](Record::group) of `kind`, with the number of its games that ended after `since`.
pub async fn count(kind: Kind, since: Millis) -> Result<Vec<(String, u32)>, LibraryError> {
    answer(js_count(kind.into(), since as f64)).await
}

/// Every [game](Record::game) and any `more`, with commas between them, after `head` and before `tail`.
pub async fn export(head: &str, more: &str, tail: &str) -> Result<Blob, LibraryError> {
    Ok(js_export(head, more, tail).await?.unchecked_into::<web_sys::Blob>().into())
}

pub(super) async fn persist() -> bool {
    js_persist().await.is_ok_and(|granted| granted.is_truthy())
}

async fn answer<T: DeserializeOwned>(promise: Promise) -> Result<T, LibraryError> {
    let text = promise.await?.as_string().unwrap_or_default();
    serde_json::from_str(&text).or(Err(LibraryError::Blocked))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only text for keys")
}
