//! The page on which a line is played until it is known.

use reversi::Position;
use yew::prelude::*;

use super::drills::{self, Drill, Drills, RUNS_TO_KNOW, standing};
use super::explorer_route;
use super::run::{Action, Run};
use crate::route::Route;
use crate::storage::use_store;
use crate::table::{Scene, SceneProps, TableGame};
use crate::text::Worded;
use crate::ui::{
    GamePage, StatusLine, button, controls, game_heading, link, message_page, use_change, use_delay,
};

const REPLY_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct DrillPageProps {
    pub drill: String,
}

#[component]
pub fn DrillPage(DrillPageProps { drill }: &DrillPageProps) -> Html {
    match Drill::parse(drill).and_then(|drill| Some((explorer_route(&drill.history()?), drill))) {
        Some((explorer, drill)) => html! { <Drilling {drill} {explorer} /> },
        None => message_page(
            t!(page_not_found),
            t!(no_line_here),
            link(t!(opening_explorer), "button primary", &Route::EXPLORER),
        ),
    }
}

#[derive(PartialEq, Properties)]
struct DrillingProps {
    drill: Drill,
    explorer: Route,
}

#[component]
fn Drilling(DrillingProps { drill, explorer }: &DrillingProps) -> Html {
    let (run, drills) = (use_reducer(|| Run::new(drill.clone())), use_store::<Drills>());
    let (act, turn) = (run.dispatcher().to_callback(), run.turn());
    let is_own_turn = turn == Some(drill.side);
    use_delay(
        run.history.ply(),
        (turn.is_some() && !is_own_turn).then_some(REPLY_MS),
        act.reform(|()| Action::Reply),
    );
    // A slip counts at once, so that leaving does not undo it.
    use_change((run.is_clean, turn.is_none()), {
        let (drill, drills) = (drill.clone(), drills.clone());
        move |_, &(is_clean, has_ended)| {
            if has_ended || !is_clean {
                drills.dispatch(drills::Action::Ran { drill, is_clean });
            }
        }
    });

    let hint = run.next_move().filter(|_| run.is_revealed);
    let props = SceneProps {
        actor: is_own_turn.then_some(drill.side),
        hint,
        ondecide: act.reform(Action::Play),
        ..SceneProps::watching(run.history.clone(), Position::sides().map(str::to_owned))
    };
    let (Scene { board, headline, spoken, .. }, runs) =
        (Position::scene(&props), drills.clean_runs(drill));
    let status = match (turn, run.slip, hint) {
        (None, ..) if runs >= RUNS_TO_KNOW => {
            StatusLine::new(t!(drill_learnt), t!(drill_learnt_help))
        }
        (None, ..) if run.is_clean => {
            StatusLine::new(t!(drill_clean_run), t!(drill_more_runs, count = RUNS_TO_KNOW - runs))
        }
        (None, ..) => StatusLine::new(t!(drill_ended), t!(drill_more_runs, count = RUNS_TO_KNOW)),
        (_, Some(slip), Some(next)) => StatusLine {
            is_praise: Some(false),
            ..StatusLine::new(headline, t!(drill_slip, slip, next))
        },
        (_, None, Some(next)) => StatusLine::new(headline, t!(drill_goes_on, next)),
        _ => StatusLine::new(
            headline,
            t!(drill_task, number = run.history.ply() + 1, count = drill.moves.len()),
        ),
    };
    let status = StatusLine {
        spoken,
        is_result: turn.is_none(),
        refusal: run.refusal.map(|why| why.words()),
        ..status
    };
    let onrestart =
        (run.history.ply() > 0 || !run.is_clean).then(|| act.reform(|()| Action::Restart));
    let actions = html! {
        <>
            {status.view()}
            {controls("", [
                button(t!(show_the_move), "", is_own_turn.then(|| act.reform(|()| Action::Reveal))),
                button(t!(from_the_start), turn.is_none().then_some("primary"), onrestart),
            ])}
        </>
    };
    let scores =
        game_heading(&drill.name(), &standing(runs), link(t!(explorer), "button", explorer));
    html! { <GamePage title={t!(drill)} class="reversi" {scores} {board} {actions} /> }
}
