//! Every game that a person has played in this browser, in IndexedDB. Nothing is ever evicted.
//!
//! This knows no game: the table makes the records, and My games draws them.

mod database;
mod record;

use gloo_file::File;
use yew::prelude::*;

pub use database::{
    Cursor, Filter, LibraryError, count, export, file, get, latest_groups, lines_of, list, remove,
};
#[cfg(test)]
pub use record::{Plan, Related};
pub use record::{Record, Source};

use crate::offers::Topic;
use crate::route::Route;
use crate::ui::use_async;

/// If `start` is how an export begins, goes to My games to import `file`.
pub fn take_if_export(start: &str, file: impl FnOnce() -> File) -> bool {
    let is_export = is_export(start);
    if is_export {
        Topic::Export.offer(&[file()]);
        if !matches!(Route::current(), Route::MyGames | Route::ReversiArchive) {
            Route::MyGames.go();
        }
    }
    is_export
}

/// A tool that tidies JSON may have indented it, or sorted its keys.
fn is_export(start: &str) -> bool {
    let object = start.trim_start_matches('\u{feff}').trim_start().strip_prefix('{');
    let keys = [r#""version""#, r#""data""#];
    object.is_some_and(|object| keys.iter().any(|key| object.trim_start().starts_with(key)))
}

/// Asks the browser not to clear the site's storage once there is `something_to_lose`, and
/// returns whether it has refused.
#[hook]
pub fn use_persistence(something_to_lose: bool) -> bool {
    let ask = move || async move { something_to_lose && !database::persist().await };
    use_async(something_to_lose, ask).is_some_and(|is_refused| *is_refused)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_is_told_from_a_game_with_a_comment() {
        assert!(
            is_export(r#"{"version":1,"data":["#) && is_export("\u{feff}\r\n{\r\n  \"data\": {")
        );
        assert!(!is_export("{version 2 of my game} f5 d6") && !is_export(""));
    }
}
