//! The way in for games that are pasted, dropped or typed, on every Reversi page.

use game::History;
use gloo_file::File;
use reversi::Position;
use reversi_explorer::{Base, Filter};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::files::{self, Folder, ReadFiles, review_listed, use_reading};
use crate::offers::{Topic, use_offers};
use crate::review::Caption;
use crate::route::{Route, use_route};
use crate::text::Worded;
use crate::ui::{notice, use_change};

/// Hands files to the [`GameOpener`], so that the front page need not know how to read them.
pub fn offer_games() -> Callback<Vec<File>> {
    Callback::from(|files: Vec<File>| Topic::REVERSI_GAMES.offer(&files))
}

/// Opens one game for review, and several as a list. Until then, and if they are refused, the page
/// stays as it was.
#[component]
pub fn GameOpener() -> Html {
    let message = use_state(|| None);
    let say = message.setter().to_callback();
    let reading = use_reading(Callback::from({
        let say = say.clone();
        move |read| {
            let say = say.clone();
            spawn_local(async move { say.emit(open(read).await) });
        }
    }));
    use_offers(Topic::REVERSI_GAMES, {
        let (say, start) = (say.clone(), reading.start.clone());
        Callback::from(move |files| {
            say.emit(None);
            start.emit(files);
        })
    });
    // Whoever has gone elsewhere is not to be called back.
    let route = use_route();
    use_change(route.page(), {
        let (say, cancel) = (say.clone(), reading.cancel.clone());
        move |_, _| {
            say.emit(None);
            cancel.emit(());
        }
    });
    let message =
        message.as_ref().map(|text: &String| notice(text, t!(dismiss), say.reform(|()| None)));
    let shown = reading.progress.or(message);
    html! { if shown.is_some() { <div class="toasts opener">{shown}</div> } }
}

/// Returns what there is to say on this page.
async fn open(ReadFiles { games, reports, refusals }: ReadFiles) -> Option<String> {
    if !refusals.is_empty() {
        return Some(not_opened(&refusals.join("; ")));
    }
    match &games[..] {
        [] => return Some(reports.join(" ")),
        [file] if file.collection.len() == 1 => {
            let base = Base::new(vec![file.collection.clone()], files::wthor_names().await);
            let game = base.game(*base.games(&Filter::default()).first()?)?;
            review_listed(&game, Caption { remarks: file.remarks.words(), ..Caption::default() });
        }
        _ => {
            // If they cannot be stored, the list lasts until the page is loaded again.
            let _ = Folder::OPENED.change(&games, &Folder::OPENED.list().await).await;
            Route::ReversiReader.go();
        }
    }
    None
}

/// The one game in an address, or why there is none.
pub fn read_link(link: &str) -> Result<History<Position>, String> {
    match &reversi::read(link).map_err(|error| error.fault.words())?[..] {
        [only] => History::replay(only.record.clone()).map_err(|error| error.refusal.words()),
        _ => Err(t!(review_link_has_several).into()),
    }
}

pub fn not_opened(cause: &str) -> String {
    t!(nothing_opened, cause = cause.trim_end_matches('.'))
}
