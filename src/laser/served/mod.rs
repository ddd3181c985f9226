//! What a server adds to the laser maze: published levels, and who has solved what.

mod credits;
mod publisher;
mod solvers;

use std::rc::Rc;

use laser::Level;
use protocol::{Answer, Levels, PlayerId, Request, Role};
use yew::prelude::*;

use credits::{Credit, Credits};
pub use publisher::Publisher;
pub use solvers::Solvers;

use super::progress::Progress;
use crate::online::{use_connection, use_query};
use crate::route::{Route, use_route};
use crate::storage::{self, Stored};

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

/// Provides [`Served`], and sends an account what it or a guest has solved in this browser.
#[component]
pub fn ServedLevels(ServedLevelsProps { children }: &ServedLevelsProps) -> Html {
    let (connection, route, edition) = (use_connection(), use_route(), use_state(|| 0_u32));
    let member = connection.me().filter(|me| me.role > Role::Guest).map(|me| me.id);
    let maze = matches!(route, Route::Laser | Route::LaserPlace { .. }).then_some(route);
    let reply = use_query(
        (member.is_some() || maze.is_some()).then_some(Request::Levels),
        (maze, *edition),
    );
    let refresh = use_callback(edition, |(), edition| edition.set(**edition + 1));
    let levels = use_memo(reply, |reply| match reply.as_deref() {
        Some(Ok(Answer::Levels(levels))) => Some(Rc::new(levels.clone())),
        _ => None,
    });
    let served = Option::clone(&levels).map(|levels| Served { levels, refresh });

    use_effect_with(Option::clone(&levels).zip(member), {
        let served = served.clone();
        move |levels| {
            let (&Some((_, member)), Some(served)) = (levels, served) else { return };
            let mut solves = unsent_solves(&served, member).into_iter().peekable();
            while let Some(solve) = solves.next() {
                let then = solves.peek().map_or(served.refresh.clone(), |_| Callback::noop());
                connection.ask(solve, move |reply| reply.iter().for_each(|_| then.emit(())));
            }
        }
    });
    html! { <ContextProvider<Option<Served>> context={served}>{children.clone()}</ContextProvider<Option<Served>>> }
}

fn unsent_solves(served: &Served, member: PlayerId) -> Vec<Request> {
    let progress = storage::peek::<Progress>().unwrap_or_default();
    let claim = |credits: &mut Credits| {
        for level in served.counted().filter(|level| progress.solution(level).is_some()) {
            credits.reduce(Credit::Claim(level.id(), member), 0);
        }
        credits.clone()
    };
    let Some(Ok(credits)) = progress.has_solutions().then(|| storage::update(claim)) else {
        return Vec::new();
    };
    let unsent = |level: &Level| {
        let (board, puzzle) = (*progress.solution(level)?, level.id());
        let is_known = served.levels.tally(&puzzle).is_some_and(|tally| tally.solved);
        (!is_known && credits.may_claim(&puzzle, member))
            .then_some(Request::Solve { puzzle, board })
    };
    served.counted().filter_map(unsent).take(SOLVES_AT_ONCE).collect()
}
