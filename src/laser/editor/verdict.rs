use laser::{Difficulty, Flaw, Level, Verdict};
use worker::laser::Judge;
use yew::prelude::*;

use crate::jobs::use_job;
use crate::laser::art;
use crate::text::Worded;
use crate::ui::{StatusLine, button, entry, menu};

#[derive(PartialEq, Properties)]
pub struct VerdictViewProps {
    pub level: Result<Level, Flaw>,
    /// For the menu.
    pub entries: Html,
    /// Buttons to stand beside its own.
    pub children: Html,
}

/// Says how many solutions a level has. The worker counts them anew after each change.
#[component]
pub fn VerdictView(VerdictViewProps { level, entries, children }: &VerdictViewProps) -> Html {
    // Without its labels, so that typing a name does not start the count again.
    let puzzle = level.as_ref().ok().and_then(|level| Level::from_link(&level.id()).ok());
    let cancelled = use_state(|| None);
    let is_cancelled = puzzle.is_some() && *cancelled == puzzle;
    let status = use_job(puzzle.clone().filter(|_| !is_cancelled).map(Judge), 0);
    let verdict = status.answer().map(|verdict| **verdict);

    let (headline, remark) = match (level, verdict) {
        (Err(flaw), _) => (t!(not_a_level_yet), t!(laser_flaw, cause = flaw.words())),
        (Ok(_), None) if status.is_thinking() => (t!(counting_solutions), String::new()),
        (Ok(_), None | Some(Verdict::Undecided)) => (t!(not_counted), String::new()),
        (Ok(_), Some(Verdict::Unsolvable)) => (t!(no_solution), String::new()),
        (Ok(_), Some(Verdict::Several(_))) => {
            (t!(several_solutions), t!(laser_several_solutions_help).to_owned())
        }
        (Ok(level), Some(Verdict::Unique { solution, .. })) if solution == level.board => {
            (t!(one_solution), t!(laser_already_solved).to_owned())
        }
        (Ok(_), Some(Verdict::Unique { steps, .. })) => {
            (t!(one_solution), t!(laser_graded, difficulty = Difficulty::of(steps).words()))
        }
    };
    let solutions = match &verdict {
        Some(Verdict::Unique { solution, .. }) => std::slice::from_ref(solution),
        Some(Verdict::Several(solutions)) => solutions,
        _ => &[],
    };
    let pictures =
        (1..).zip(solutions).map(|(n, board)| art::picture(board, &t!(laser_solution, number = n)));
    let solutions = html! {
        <div class="maze-solutions">
            if solutions.is_empty() { <p class="faint">{t!(none_to_show)}</p> }
            {for pictures}
        </div>
    };
    let oncancel = cancelled.setter().to_callback();
    html! {
        <>
            {status.notice()}
            {StatusLine { thinking: status.is_thinking(), ..StatusLine::new(headline, remark) }.view()}
            <div class="controls">
                {children.clone()}
                if is_cancelled {
                    {button(t!(count_again), "", Some(oncancel.reform(|()| None)))}
                } else {
                    {button(t!(cancel), "", status.is_thinking().then(|| oncancel.reform(move |()| puzzle.clone())))}
                }
                {menu(html! { <>{entry(t!(solutions), solutions)}{entries.clone()}</> })}
            </div>
        </>
    }
}
