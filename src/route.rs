use gloo_events::EventListener;
use gloo_utils::window;
use protocol::{GameId, Kind, PlayerId, Variant};
use yew::prelude::*;
use yew_router::Routable;

/// What follows the `#` of the address. Hash routes work on any host and under any path.
#[derive(Clone, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    /// The table of a game for two.
    #[at("/:kind")]
    Table { kind: Kind },
    #[at("/reversi/open")]
    ReversiReader,
    #[at("/reversi/editor")]
    ReversiEditor,
    /// A board and the side to move, as `BOARD~X`.
    #[at("/reversi/editor/:position")]
    ReversiPosition { position: String },
    /// The Reversi games in My games.
    #[at("/reversi/archive")]
    ReversiArchive,
    /// A game as [`reversi::write_link`] writes it.
    #[at("/reversi/:game")]
    ReversiReview { game: String },
    /// An XGID or a GNU ID.
    #[at("/backgammon/position/:id")]
    BackgammonPosition { id: String },
    #[at("/games")]
    MyGames,
    #[at("/games/:key")]
    FiledGame { key: String },
    #[at("/laser")]
    Laser,
    #[at("/laser/:place")]
    LaserPlace { place: String },
    #[at("/lobby")]
    Lobby,
    #[at("/lobby/invite/:variant")]
    Invite { variant: Variant },
    #[at("/lobby/game/:id")]
    Game { id: GameId },
    #[at("/lobby/player/:id")]
    Player { id: PlayerId },
    #[at("/lobby/rankings")]
    Rankings,
    #[at("/register")]
    Register,
    #[at("/login")]
    LogIn,
    #[at("/account")]
    Account,
    #[not_found]
    #[at("/404")]
    NotFound,
}

impl Route {
    pub const REVERSI: Self = Self::Table { kind: Kind::Reversi };

    pub(crate) fn from_hash(hash: &str) -> Self {
        let path = format!("/{}", hash.trim_start_matches('#').trim_matches('/'));
        // The recogniser panics on a NUL.
        Self::recognize(&path.replace('\0', "%00")).unwrap_or(Self::NotFound)
    }

    /// The same route for every address of one page.
    pub fn page(self) -> Self {
        match self {
            Self::Home => Self::REVERSI,
            Self::ReversiPosition { .. } => Self::ReversiEditor,
            other => other,
        }
    }

    pub fn is_about_the_account(&self) -> bool {
        matches!(self, Self::Register | Self::LogIn | Self::Account)
    }

    /// Where a player lands who left this page to sign in.
    pub fn after_signing_in(&self) -> Self {
        match self {
            Self::Invite { .. } | Self::NotFound => Self::Lobby,
            Self::LaserPlace { .. } => Self::Laser,
            _ => self.clone(),
        }
    }

    pub fn current() -> Self {
        Self::from_hash(&window().location().hash().unwrap_or_default())
    }

    pub fn href(&self) -> String {
        format!("#{}", self.to_path())
    }

    /// The whole address, to give to somebody else.
    pub fn link(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!("{}{}", here.split('#').next().unwrap_or_default(), self.href())
    }

    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }

    /// Goes there, and leaves the current page out of the browser's history.
    pub fn replace(&self) {
        let _ = window().location().replace(&self.href());
    }

    /// Goes here with what the address cannot hold. `state` stays with that entry of the
    /// browser's history, so it crosses between the two modules and survives Back and a reload.
    pub fn go_with(&self, state: &str) {
        self.go();
        set_history_state(state);
    }
}

/// What [`Route::go_with`] brought to this page.
pub fn history_state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string().filter(|state| !state.is_empty())
}

pub fn set_history_state(state: &str) {
    let _ = window().history().and_then(|history| history.replace_state(&state.into(), ""));
}

/// The current route. `yew_router`'s own `HashRouter` panics on a hash without a leading slash.
#[hook]
pub fn use_route() -> Route {
    let route = use_state_eq(Route::current);
    let setter = route.setter();
    use_effect_with((), move |()| {
        let follow = move |_: &Event| setter.set(Route::current());
        let listener = EventListener::new(&window(), "hashchange", follow);
        || drop(listener)
    });
    (*route).clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_hash_is_a_route() {
        for (hash, route) in [
            ("", Route::Home),
            ("#/", Route::Home),
            ("#/reversi/", Route::REVERSI),
            ("#reversi", Route::REVERSI),
            ("#/reversi/archive", Route::ReversiArchive),
            ("#/reversi/f5%20d6", Route::ReversiReview { game: "f5 d6".into() }),
            ("#/tictactoe", Route::Table { kind: Kind::TicTacToe }),
            ("#/laser", Route::Laser),
            ("#/chess", Route::NotFound),
            ("#/%ff%", Route::NotFound),
        ] {
            assert_eq!(Route::from_hash(hash), route, "{hash}");
        }
    }
}
