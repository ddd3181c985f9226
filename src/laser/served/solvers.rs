use protocol::{Answer, Request, Role};
use yew::prelude::*;

use super::credits::{Credit, Credits};
use super::use_served;

use crate::online::{person_link, placeholder, use_connection, use_query};
use crate::route::Route;
use crate::storage::use_store;
use crate::text::{Element, rich};
use crate::ui::{link, pager, use_change};

#[derive(Clone, PartialEq, Properties)]
pub struct SolversProps {
    pub puzzle: String,
    pub solution: laser::Board,
    /// Whether the board shows a solution now.
    pub solved: bool,
}

/// Sends the player's solution, and shows who else has found it.
#[component]
pub fn Solvers(props: &SolversProps) -> Html {
    let is_counted =
        use_served().is_some_and(|it| it.counted().any(|level| level.id() == props.puzzle));
    html! { if is_counted { <SolverList ..props.clone() /> } }
}

#[component]
fn SolverList(SolversProps { puzzle, solution, solved }: &SolversProps) -> Html {
    let (connection, credits, page) = (use_connection(), use_store::<Credits>(), use_state(|| 0));
    let is_guest = connection.me().is_some_and(|me| me.role == Role::Guest);
    let claimant =
        connection.me().map(|me| me.id).filter(|&me| !is_guest && credits.may_claim(puzzle, me));
    let puzzle = puzzle.clone();
    use_change(*solved, {
        let (credits, puzzle) = (credits.clone(), puzzle.clone());
        move |_, &solved| {
            if solved {
                credits.dispatch(Credit::Release(puzzle));
            }
        }
    });
    use_effect_with((claimant, *solved, puzzle.clone()), move |(claimant, _, puzzle)| {
        claimant.inspect(|&me| credits.dispatch(Credit::Claim(puzzle.clone(), me)));
    });
    let request = match (*page, claimant) {
        (0, Some(_)) => Request::Solve { puzzle, board: *solution },
        (page, _) => Request::Solvers { puzzle, page },
    };
    let reply = use_query(Some(request), connection.deletions);
    let Some(Ok(Answer::Solvers(solvers))) = reply.as_deref() else {
        return placeholder(reply.as_deref().and_then(|reply| reply.as_ref().err()));
    };
    html! {
        <section class="card stack" aria-label={t!(solvers)}>
            <h3>{t!(laser_solved_by, count = solvers.count)}</h3>
            if !solvers.page.entries.is_empty() {
                <ul class="names">for person in &solvers.page.entries { <li>{person_link(person)}</li> }</ul>
            }
            {pager(&page, solvers.page.more)}
            if is_guest {
                <p class="faint">{rich(&t!(laser_register_to_count, register = Element(0)), &[link(t!(register), "", &Route::Register)])}</p>
            }
        </section>
    }
}
