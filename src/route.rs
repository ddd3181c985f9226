use gloo_events::EventListener;
use gloo_utils::window;
use yew::prelude::*;
use yew_router::Routable;

/// What follows the `#` of the address. Hash routes work on any host and under any path.
#[derive(Clone, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/reversi")]
    Reversi,
    #[at("/backgammon")]
    Backgammon,
    #[at("/battleship")]
    Battleship,
    #[at("/tictactoe")]
    TicTacToe,
    #[at("/laser")]
    Laser,
    #[at("/laser/:place")]
    LaserPlace { place: String },
    #[at("/lobby")]
    Lobby,
    #[not_found]
    #[at("/404")]
    NotFound,
}

impl Route {
    fn from_hash(hash: &str) -> Self {
        let path = format!("/{}", hash.trim_start_matches('#').trim_matches('/'));
        Self::recognize(&path).unwrap_or(Self::NotFound)
    }

    /// Whether the annex draws this page, rather than `App`.
    pub fn is_in_annex(&self) -> bool {
        !matches!(self, Self::Home | Self::Reversi | Self::NotFound)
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
            ("#/reversi/", Route::Reversi),
            ("#reversi", Route::Reversi),
            ("#/chess", Route::NotFound),
            ("#/%ff%", Route::NotFound),
        ] {
            assert_eq!(Route::from_hash(hash), route, "{hash}");
        }
    }
}
