//! The ways from one Reversi page to another, and what each takes along.

use game::{History, PerSeat, Seat};
use reversi::{Position, write_link};
use yew::prelude::*;

use crate::review::Caption;
use crate::route::Route;
use crate::table::{Computer, LocalGame, OpenRequest};
use crate::ui::{button, link};

/// The computer goes by its level.
pub fn caption_of(game: &LocalGame<Position>, mut names: PerSeat<String>) -> Caption {
    if let Some(Computer { seat, level }) = game.opponent.computer() {
        names[seat] = t!(level_number, number = level.number());
    }
    Caption::of(game, names)
}

/// The link to `history` up to its cursor, and what opens its review.
pub fn review(history: &History<Position>, caption: Caption) -> (Route, Callback<()>) {
    let route = Route::ReversiReview { game: write_link(&history.record()) };
    (route.clone(), Callback::from(move |()| caption.send(&route)))
}

/// Makes `history` the running game, with the computer against `person`.
pub fn play_on_button(history: &History<Position>, person: Seat) -> Html {
    let onplay = (!history.status().is_over()).then(|| {
        let record = history.record();
        Callback::from(move |()| {
            if let Ok(history) = History::replay(record.clone()) {
                OpenRequest::PlayOn { history: history.into(), person, against_computer: true }
                    .send();
            }
        })
    });
    button(t!(reversi_play_on), "", onplay)
}

/// Links to the Reversi pages but this one.
pub fn tool_links(class: &'static str) -> Html {
    let here = Route::current().page();
    let pages = [
        (Route::REVERSI, t!(your_game)),
        (Route::PUZZLES, t!(endgame_puzzles)),
        (Route::EXPLORER, t!(opening_explorer)),
        (Route::ReversiReader, t!(open_a_game)),
        (Route::ReversiEditor, t!(position_editor)),
        (Route::ReversiArchive, t!(your_reversi_games)),
    ];
    let others = pages.into_iter().filter(|(page, _)| *page != here);
    others.map(|(page, name)| link(name, class, &page)).collect()
}
