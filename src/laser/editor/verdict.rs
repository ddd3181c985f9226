use laser::{Difficulty, Flaw, Level, Verdict};
use worker::laser::Judge;
use yew::prelude::*;

use crate::jobs::use_job;
use crate::laser::{art, sentence};
use crate::ui::{StatusLine, button, fold};

#[derive(PartialEq, Properties)]
pub struct VerdictViewProps {
    pub level: Result<Level, Flaw>,
    /// Buttons to stand beside its own.
    pub children: Html,
}

/// Says how many solutions a level has. The worker counts them anew after each change.
#[component]
pub fn VerdictView(VerdictViewProps { level, children }: &VerdictViewProps) -> Html {
    // Without its labels, so that typing a name does not start the count again.
    let puzzle = level.as_ref().ok().and_then(|level| Level::from_link(&level.id()).ok());
    let cancelled = use_state(|| None);
    let is_cancelled = puzzle.is_some() && *cancelled == puzzle;
    let status = use_job(puzzle.clone().filter(|_| !is_cancelled).map(Judge), 0);
    let verdict = status.answer().map(|verdict| **verdict);

    let (headline, remark) = match (level, verdict) {
        (Err(flaw), _) => ("Not a level yet.", sentence(flaw)),
        (Ok(_), None) if status.is_thinking() => ("Counting solutions", String::new()),
        (Ok(_), None | Some(Verdict::Undecided)) => ("Not counted.", String::new()),
        (Ok(_), Some(Verdict::Unsolvable)) => ("No solution.", String::new()),
        (Ok(_), Some(Verdict::Several(_))) => {
            ("Several solutions.", "Lock a piece, or add a blocker.".to_owned())
        }
        (Ok(level), Some(Verdict::Unique { solution, .. })) if solution == level.board => (
            "One solution.",
            "It is solved as it stands: give the player something to do.".to_owned(),
        ),
        (Ok(_), Some(Verdict::Unique { steps, .. })) => {
            ("One solution.", format!("The solver grades it {}.", Difficulty::of(steps).name()))
        }
    };
    let solutions = match &verdict {
        Some(Verdict::Unique { solution, .. }) => std::slice::from_ref(solution),
        Some(Verdict::Several(solutions)) => solutions,
        _ => &[],
    };
    let pictures =
        (1..).zip(solutions).map(|(n, board)| art::picture(board, &format!("Solution {n}")));
    let oncancel = cancelled.setter().to_callback();
    html! {
        <>
            {status.notice()}
            <StatusLine {headline} {remark} thinking={status.is_thinking()} />
            <div class="controls">
                {children.clone()}
                if is_cancelled {
                    {button("Count again", "", Some(oncancel.reform(|()| None)))}
                } else {
                    {button("Cancel", "", status.is_thinking().then(|| oncancel.reform(move |()| puzzle.clone())))}
                }
            </div>
            {fold("Solutions", html! {
                <div class="maze-solutions">
                    if solutions.is_empty() { <p class="faint">{"None to show."}</p> }
                    {for pictures}
                </div>
            })}
        </>
    }
}
