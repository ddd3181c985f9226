use protocol::{Answer, Request, Role};
use yew::prelude::*;

use super::use_served;

use crate::online::{person_link, placeholder, use_connection, use_query};
use crate::route::Route;
use crate::text::{Element, rich};
use crate::ui::{link, pager};

#[derive(Clone, PartialEq, Properties)]
pub struct SolversProps {
    pub puzzle: String,
    pub solution: laser::Board,
}

/// Sends the player's solution, and shows who else has found it.
#[component]
pub fn Solvers(props: &SolversProps) -> Html {
    let is_counted =
        use_served().is_some_and(|it| it.counted().any(|level| level.id() == props.puzzle));
    html! { if is_counted { <SolverList ..props.clone() /> } }
}

#[component]
fn SolverList(SolversProps { puzzle, solution }: &SolversProps) -> Html {
    let is_guest = use_connection().me().is_some_and(|me| me.role == Role::Guest);
    let (page, puzzle) = (use_state(|| 0), puzzle.clone());
    let request = match *page {
        0 => Request::Solve { puzzle, board: *solution },
        page => Request::Solvers { puzzle, page },
    };
    let reply = use_query(Some(request), ());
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
