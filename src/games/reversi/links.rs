//! The ways from one Reversi page to another, and what each takes along.

use game::{History, PerSeat, Seat};
use reversi::{BLACK, Position, WHITE, write_link};
use reversi_engine::Level;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::ReversiTable;
use crate::route::{self, Route};
use crate::table::{Computer, OpenRequest};
use crate::ui::{button, link};

/// What is known of a game under review besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Caption {
    pub title: String,
    /// The side that the person at this screen played.
    pub side: Option<Seat>,
}

impl Caption {
    pub fn of(names: &PerSeat<String>, computer: Option<Computer<Level>>) -> Self {
        let [black, white] = [BLACK, WHITE].map(|seat| match computer {
            Some(Computer { seat: its, level }) if its == seat => {
                t!(level_number, number = level.number())
            }
            _ => names[seat].clone(),
        });
        Self { title: format!("{black} – {white}"), side: computer.map(|it| it.seat.other()) }
    }

    pub fn received() -> Self {
        route::history_state()
            .and_then(|state| serde_json::from_str(&state).ok())
            .unwrap_or_default()
    }
}

pub fn review(game: String, caption: &Caption) {
    Route::ReversiReview { game }.go_with(&serde_json::to_string(caption).unwrap_or_default());
}

/// The link to the game on `table`, and what opens its review.
pub fn review_of(table: &ReversiTable) -> (Route, Callback<()>) {
    let game = write_link(&table.history().record());
    let caption = Caption::of(&table.names(), table.game().opponent.computer());
    (
        Route::ReversiReview { game: game.clone() },
        Callback::from(move |()| review(game.clone(), &caption)),
    )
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
        (Route::ReversiReader, t!(open_a_game)),
        (Route::ReversiEditor, t!(position_editor)),
        (Route::ReversiArchive, t!(your_reversi_games)),
    ];
    let others = pages.into_iter().filter(|(page, _)| *page != here);
    others.map(|(page, name)| link(name, class, &page)).collect()
}
