//! The ranked choices of a position under review.

use std::rc::Rc;

use backgammon::engine::{Analysis, Choices, ValuedPlay};
use backgammon::{Board, Decision, Session, Stage};
use yew::prelude::*;

use super::advice::{PlayRow, cube_table, plays_table};
use super::play_of;
use crate::ui::button;

const USUAL_ROWS: usize = 5;
const MOST_ROWS: usize = 30;

#[derive(PartialEq, Properties)]
pub struct AlternativesProps {
    pub session: Session,
    pub analysis: Option<Rc<Analysis>>,
    pub made: Option<Decision>,
    pub previewed: Option<Decision>,
    pub onpreview: Callback<Decision>,
}

#[component]
pub fn Alternatives(props: &AlternativesProps) -> Html {
    let AlternativesProps { session, analysis, made, previewed, onpreview } = props;
    let most = use_state(|| USUAL_ROWS);
    let rank_of = |decision: &Option<Decision>| {
        analysis.as_ref()?.rank_of(&board_after(session, decision.as_ref()?)?)
    };
    let (made, shown) = (rank_of(made), rank_of(previewed).unwrap_or(0));
    let rows = use_memo((analysis.clone(), made, *most), |(analysis, made, most)| {
        let plays = analysis.iter().flat_map(|it| it.plays()).enumerate();
        let listed = plays.filter(|(rank, _)| rank < most || Some(*rank) == *made);
        let row = |(rank, valued): (usize, &ValuedPlay)| {
            let &ValuedPlay { win, win_gammon, equity, .. } = valued;
            Some(PlayRow { rank, turn: valued.turn(session)?, win, win_gammon, equity })
        };
        listed.filter_map(row).collect::<Vec<_>>()
    });
    let content = match analysis.as_ref().map(|it| &it.choices) {
        Some(Choices::Plays(plays)) => {
            let onshow = onpreview.reform(|row: PlayRow| Decision::Play(row.turn.play()));
            let (label, next) = if *most == USUAL_ROWS {
                (t!(show_more), MOST_ROWS)
            } else {
                (t!(show_fewer), USUAL_ROWS)
            };
            let ontoggle = most.setter().to_callback().reform(move |()| next);
            html! {
                <>
                    {plays_table(&rows, shown, made, &onshow)}
                    if plays.len() > USUAL_ROWS { {button(label, "link", Some(ontoggle))} }
                </>
            }
        }
        Some(Choices::Cube(advice)) => cube_table(advice, session.stage() == Stage::Doubled),
        Some(Choices::None) | None => return Html::default(),
    };
    html! { <section class="card counsel alternatives" aria-label={t!(alternatives)}>{content}</section> }
}

fn board_after(session: &Session, decision: &Decision) -> Option<Board> {
    Some(*session.turn()?.finished(&play_of(decision)?).ok()?.board())
}
