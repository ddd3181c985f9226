//! The ways from one Reversi page to another.

use protocol::Kind;
use yew::prelude::*;

use crate::route::Route;
use crate::ui::link;

/// Links to the Reversi pages but this one.
pub fn tool_links(class: &'static str) -> Html {
    let here = Route::current().page();
    let pages = [
        (Route::REVERSI, t!(your_game)),
        (Route::PUZZLES, t!(endgame_puzzles)),
        (Route::EXPLORER, t!(opening_explorer)),
        (Route::Reader { kind: Kind::Reversi }, t!(open_a_game)),
        (Route::ReversiEditor, t!(position_editor)),
        (Route::ReversiArchive, t!(your_reversi_games)),
    ];
    let others = pages.into_iter().filter(|(page, _)| *page != here);
    others.map(|(page, name)| link(name, class, &page)).collect()
}
