//! What a server adds to the laser maze: published levels, and who has solved what.

mod publisher;
mod solvers;

use std::rc::Rc;

use laser::Level;
use protocol::{Answer, Levels, Request, Role};
use yew::prelude::*;

pub use publisher::Publisher;
pub use solvers::Solvers;

use super::progress::Progress;
use crate::online::{use_connection, use_query};
use crate::route::{Route, use_route};
use crate::storage;

/// Within the burst that the server allows a socket.
const SOLVES_AT_ONCE: usize = 40;

/// The context of the laser maze's pages, once a server has answered.
#[derive(Clone, PartialEq)]
pub struct Served {
    pub levels: Rc<Levels>,
    refresh: Callback<()>,
}

impl Served {
    /// The levels whose solvers the server counts.
    fn counted(&self) -> impl Iterator<Item = &Level> {
        laser::built_in().iter().chain(self.levels.published.iter().map(|it| &it.level))
    }
}

#[hook]
pub fn use_served() -> Option<Served> {
    use_context::<Option<Served>>().flatten()
}

#[derive(PartialEq, Properties)]
pub struct ServedLevelsProps {
    pub children: Html,
}

/// Provides [`Served`], and sends an account what this browser has solved without it.
#[component]
pub fn ServedLevels(ServedLevelsProps { children }: &ServedLevelsProps) -> Html {
    let (connection, route, edition) = (use_connection(), use_route(), use_state(|| 0_u32));
    let is_member = connection.me().is_some_and(|me| me.role > Role::Guest);
    let maze = matches!(route, Route::Laser | Route::LaserPlace { .. }).then_some(route);
    let reply =
        use_query((is_member || maze.is_some()).then_some(Request::Levels), (maze, *edition));
    let refresh = use_callback(edition, |(), edition| edition.set(**edition + 1));
    let levels = use_memo(reply, |reply| match reply.as_deref() {
        Some(Ok(Answer::Levels(levels))) => Some(Rc::new(levels.clone())),
        _ => None,
    });
    let served = Option::clone(&levels).map(|levels| Served { levels, refresh });

    use_effect_with(Option::clone(&levels).filter(|_| is_member), {
        let served = served.clone();
        move |levels| {
            let (Some(_), Some(served)) = (levels, served) else { return };
            let mut solves = unsent_solves(&served).into_iter().peekable();
            while let Some(solve) = solves.next() {
                let then = solves.peek().map_or(served.refresh.clone(), |_| Callback::noop());
                connection.ask(solve, move |reply| reply.iter().for_each(|_| then.emit(())));
            }
        }
    });
    html! { <ContextProvider<Option<Served>> context={served}>{children.clone()}</ContextProvider<Option<Served>>> }
}

fn unsent_solves(served: &Served) -> Vec<Request> {
    let progress = storage::peek::<Progress>().unwrap_or_default();
    let unsent = |level: &Level| {
        let (board, puzzle) = (*progress.solution(level)?, level.id());
        let is_known = served.levels.tally(&puzzle).is_some_and(|tally| tally.solved);
        (!is_known).then_some(Request::Solve { puzzle, board })
    };
    served.counted().filter_map(unsent).take(SOLVES_AT_ONCE).collect()
}
