use laser::{Level, Verdict};
use worker::laser::Judge;
use yew::prelude::*;

use super::place::Place;
use crate::jobs::use_job;
use crate::ui::{CopyField, error, paragraph};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub level: Level,
}

/// A level's link, below a warning unless the solver finds a solution.
#[component]
pub fn Share(ShareProps { level }: &ShareProps) -> Html {
    let verdict = use_job(Some(Judge(level.clone())), 0);
    let warning = match verdict.answer().map(|verdict| **verdict) {
        None if verdict.is_thinking() => paragraph(t!(laser_share_checking), "faint"),
        Some(Verdict::Unsolvable) => error(t!(laser_share_unsolvable)),
        None | Some(Verdict::Undecided) => error(t!(laser_share_undecided)),
        Some(Verdict::Unique { solution, .. }) if solution == level.board => {
            error(t!(laser_already_solved))
        }
        Some(Verdict::Unique { .. } | Verdict::Several(_)) => Html::default(),
    };
    let text = Place::Linked(level.clone()).route().link();
    html! { <>{warning}<CopyField label={t!(link_to_this_level)} {text} sendable=true /></> }
}
