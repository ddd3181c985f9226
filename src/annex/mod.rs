//! Every page but Reversi's. They are linked as a WebAssembly module of their own, so that the
//! first Reversi move does not wait for them.

mod door;

use yew::prelude::*;

pub use door::Door;

use crate::backgammon::BackgammonPage;
use crate::battleship::BattleshipPage;
use crate::browser;
use crate::laser::{LaserPage, ServedLevels};
use crate::online::{NoServer, Online};
use crate::reversi::{ArchivePage, EditorPage, LinkPage, ReaderPage};
use crate::route::{Route, use_route};
use crate::tictactoe::TicTacToePage;

#[component]
pub fn Annex() -> Html {
    let page = match use_route() {
        Route::ReversiReader => html! { <ReaderPage /> },
        Route::ReversiEditor => html! { <EditorPage /> },
        Route::ReversiArchive => html! { <ArchivePage /> },
        Route::ReversiReview { game } => html! { <LinkPage {game} /> },
        Route::Backgammon => html! { <BackgammonPage /> },
        Route::Battleship => html! { <BattleshipPage /> },
        Route::TicTacToe => html! { <TicTacToePage /> },
        Route::Laser => html! { <LaserPage /> },
        Route::LaserPlace { place } => html! { <LaserPage {place} /> },
        route if route.needs_server() && !browser::has_server() => html! { <NoServer /> },
        _ => Html::default(),
    };
    if browser::has_server() {
        html! { <Online><ServedLevels>{page}</ServedLevels></Online> }
    } else {
        page
    }
}
