//! The way in for games that are pasted, dropped or typed, on every Reversi page.

use reversi::ReadError;
use worker::reversi::{Listing, Read};
use yew::prelude::*;

use super::links::{Caption, review};
use crate::jobs::use_answer;
use crate::route::Route;
use crate::text::Worded;
use crate::ui::{Incoming, notice, use_incoming};

pub const MAX_MEGABYTES: usize = reversi::MAX_TEXT_BYTES >> 20;

pub struct GameOpener {
    pub open: Callback<Incoming>,
    /// Why the text could not be opened. The page stays as it was.
    pub notice: Option<Html>,
}

/// One game opens for review, and several as a list.
#[hook]
pub fn use_game_opener() -> GameOpener {
    let incoming = use_state(|| None::<Incoming>);
    let open = incoming.setter().to_callback().reform(Some);
    use_incoming(MAX_MEGABYTES, open.clone());

    let onread = Callback::from({
        let incoming = incoming.clone();
        move |read: Result<Vec<Listing>, ReadError>| {
            match (read.as_deref(), &*incoming) {
                (Ok([only]), _) => open_listing(only),
                (Ok(_), Some(Ok(text))) => Route::ReversiReader.go_with(text),
                _ => {}
            }
            incoming.set(read.err().map(|error| Err(error.words())));
        }
    });
    let reading = use_answer((*incoming).clone().and_then(Result::ok).map(Read), 0, onread);

    let refusal = incoming.as_ref().and_then(|incoming| incoming.as_ref().err()).map(|cause| {
        let dismiss = incoming.setter();
        notice(&not_opened(cause), t!(dismiss), Callback::from(move |()| dismiss.set(None)))
    });
    GameOpener { open, notice: refusal.or_else(|| reading.failure()) }
}

pub fn open_listing(Listing { title, link, .. }: &Listing) {
    review(link.clone(), &Caption { title: title.clone(), side: None });
}

pub fn not_opened(cause: &str) -> String {
    t!(nothing_opened, cause = cause.trim_end_matches('.'))
}
