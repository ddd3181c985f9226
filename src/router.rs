//! Which page each route shows, and which of the two WebAssembly modules draws it.

use protocol::Kind;
use yew::prelude::*;

use crate::games::{self, backgammon, reversi};
use crate::laser::LaserPage;
use crate::link_page::LinkPage;
use crate::my_games::{MyGamesPage, ReplayPage};
use crate::route::Route;
use crate::ui::{link, message_page};
use crate::{browser, learn, online};

fn switch<D: Drawer>(route: Route) -> D::Output {
    match route {
        Route::Home | Route::Table { kind: Kind::Reversi } => {
            D::first(|| html! { <reversi::ReversiPage /> })
        }
        Route::NotFound => D::first(not_found),

        Route::Table { kind } => D::lazy(|| games::page(kind)),
        Route::Learn { kind } => D::lazy(|| learn::page(kind)),
        Route::MoveLink { code } => {
            D::lazy(|| html! { <LinkPage key={code.clone()} code={code.clone()} /> })
        }
        Route::ReversiReader => D::lazy(|| html! { <reversi::ReaderPage /> }),
        Route::ReversiEditor => D::lazy(|| html! { <reversi::EditorPage /> }),
        Route::ReversiPosition { position } => {
            D::lazy(|| html! { <reversi::EditorPage {position} /> })
        }
        Route::ReversiReview { game } => D::lazy(|| html! { <reversi::ReviewLinkPage {game} /> }),
        Route::BackgammonPosition { id } => D::lazy(|| html! { <backgammon::PositionPage {id} /> }),
        Route::MyGames => D::lazy(|| html! { <MyGamesPage /> }),
        Route::ReversiArchive => {
            D::lazy(|| html! { <MyGamesPage key="archive" kind={Kind::Reversi} /> })
        }
        Route::FiledGame { key } => D::lazy(|| html! { <ReplayPage game={key} /> }),
        Route::Laser => D::lazy(|| html! { <LaserPage /> }),
        Route::LaserPlace { place } => D::lazy(|| html! { <LaserPage {place} /> }),

        Route::Lobby => D::online(|| html! { <online::LobbyPage /> }),
        Route::Invite { variant } => D::online(|| html! { <online::Invitation {variant} /> }),
        Route::Game { id } => D::online(|| html! { <online::GameRoom key={id.0} {id} /> }),
        Route::Rankings => D::online(|| html! { <online::RankingsPage /> }),
        Route::Player { id } => D::online(|| html! { <online::ProfilePage key={id.0} {id} /> }),
        Route::Register => D::online(|| html! { <online::RegisterPage /> }),
        Route::LogIn => D::online(|| html! { <online::LogInPage /> }),
        Route::Account => D::online(|| html! { <online::AccountPage /> }),
    }
}

/// What the first module draws, or None if the page is the lazy module's.
pub fn first_page(route: Route) -> Option<Html> {
    switch::<FirstModule>(route)
}

pub fn lazy_page(route: Route) -> Html {
    switch::<LazyModule>(route)
}

pub fn needs_server(route: &Route) -> bool {
    switch::<NeedsServer>(route.clone())
}

/// Pages come as closures, since a module does not link a page whose closure it never calls.
trait Drawer {
    type Output: Default;

    fn first(_page: impl FnOnce() -> Html) -> Self::Output {
        Self::Output::default()
    }

    fn lazy(_page: impl FnOnce() -> Html) -> Self::Output {
        Self::Output::default()
    }

    /// A page of the lazy module that needs a server.
    fn online(_page: impl FnOnce() -> Html) -> Self::Output {
        Self::Output::default()
    }
}

struct FirstModule;

impl Drawer for FirstModule {
    type Output = Option<Html>;

    fn first(page: impl FnOnce() -> Html) -> Option<Html> {
        Some(page())
    }
}

struct LazyModule;

impl Drawer for LazyModule {
    type Output = Html;

    fn lazy(page: impl FnOnce() -> Html) -> Html {
        page()
    }

    fn online(page: impl FnOnce() -> Html) -> Html {
        if browser::has_server() { page() } else { online::no_server() }
    }
}

struct NeedsServer;

impl Drawer for NeedsServer {
    type Output = bool;

    fn online(_: impl FnOnce() -> Html) -> bool {
        true
    }
}

fn not_found() -> Html {
    let way_on = link(t!(play_reversi), "button primary", &Route::Home);
    message_page(t!(page_not_found), t!(no_game_here), way_on)
}
