//! The view in which any level is played.

mod advice;
mod checklist;

use std::rc::Rc;

use laser::{Beam, Kind, Level, Move, Square};
use yew::prelude::*;

use super::board::{Board, Grip, Key, spare, square_at};
use super::place::Place;
use super::progress::{Progress, Step};
use super::selection::Gesture;
use super::served::Solvers;
use super::{art, capitalised, counted, legend, title};
use crate::storage::Store;
use crate::ui::sound::{self, Sound};
use crate::ui::{CopyField, GamePage, StatusLine, button, fold, remarks, use_change, use_drag};
use advice::use_advice;

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    /// Give another level another `key`.
    pub level: Rc<Level>,
    pub progress: Store<Progress>,
    /// Its place among the built-in levels.
    #[prop_or_default]
    pub number: Option<usize>,
    /// Where to go once it is solved.
    #[prop_or_default]
    pub next: Html,
    /// More for the panel.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Play(PlayProps { level, progress, number, next, children }: &PlayProps) -> Html {
    let history = progress.attempt(level);
    let (board, solved) = (*history.state().board(), history.status().is_over());
    let checklist = level.checklist(&board);
    let (selection, advice, ply) =
        (progress.selection(level), use_advice(level, board), history.ply());
    use_change(ply, move |before, ply| {
        if ply > before {
            sound::play(if solved { Sound::End } else { Sound::Place });
        }
    });

    let onstep = progress.callback({
        let level = level.clone();
        move |step| (level.clone(), step)
    });
    let ongesture = onstep.reform(Step::Gesture);
    let squares = use_node_ref();
    let drag = use_drag(ongesture.reform({
        let squares = squares.clone();
        move |(grip, point)| Gesture::Drop(grip, square_at(point, &squares))
    }));

    let given = level.board.squares_of(|_| true);
    let placed = board.squares_of(|_| !solved).without(given);
    let selected = selection.square().filter(|_| !solved);
    let board_view = html! {
        <Board
            {board}
            beam={Beam::trace(&board)}
            {given}
            loose={level.loose}
            movable={placed}
            {selected}
            hint={advice.mark}
            drag={drag.clone()}
            {squares}
            onpick={ongesture.reform(|square| Gesture::Tap(Grip::On(square)))}
            onkey={ongesture.reform(|(square, key)| Gesture::Press(square, key))}
        />
    };
    let spare = |(index, &kind): (usize, &Kind)| {
        let is_first = !checklist.unplaced[..index].contains(&kind);
        let onpick = ongesture.reform(|kind| Gesture::Tap(Grip::Spare(kind)));
        spare(kind, is_first && selection.grip == Some(Grip::Spare(kind)), &drag, onpick)
    };
    let onlift = (selected.filter(|&square| placed.contains(square)))
        .map(|square| ongesture.reform(move |_| Gesture::Press(square, Key::Remove)));
    let headline = if solved {
        "Solved!".to_owned()
    } else {
        format!("Light {}.", counted(level.targets, "target"))
    };
    let remark = remarks([selection.refusal.map(|refusal| refusal.to_string()), advice.remark]);
    let spoken = selection
        .played
        .map(|event| narrate(event, &board) + " " + &checklist::summary(level, &checklist));
    let notices = advice.notice;
    html! {
        <GamePage
            title={title(level)}
            class={if solved { "laser solved" } else { "laser" }}
            {notices}
            scores={heading(level, *number, progress.solution(level).is_some())}
            board={board_view}
        >
            <div class="card maze-tray" role="group" aria-label="Tray">
                if solved {
                    {next.clone()}
                } else {
                    {for checklist.unplaced.iter().enumerate().map(spare)}
                    if level.tray.is_empty() { <p class="faint">{"Nothing to place: just turn."}</p> }
                    if let Some(onclick) = onlift {
                        <button type="button" class="spare slot" {onclick}>{"Take back"}</button>
                    }
                }
            </div>
            <StatusLine
                {headline}
                spoken={spoken.unwrap_or_default()}
                {remark}
                thinking={advice.thinking}
            />
            <div class="controls">
                {button("Reset", "", (board != level.board).then(|| ongesture.reform(|()| Gesture::Reset)))}
                {button("Undo", "", (ply > 0).then(|| onstep.reform(|()| Step::Undo)))}
                {button("Redo", "", (ply < history.events().len()).then(|| onstep.reform(|()| Step::Redo)))}
                {button("Hint", "", (!solved).then_some(advice.ask))}
            </div>
            if let Some(&solution) = progress.solution(level) { <Solvers puzzle={level.id()} {solution} /> }
            {checklist::view(level, &checklist)}
            {children.clone()}
            {fold("How to play", html! { <>{legend::rules()}{legend::legend(Kind::ALL)}</> })}
            {fold("Share", html! {
                <CopyField label="Link to this level" text={Place::Linked((**level).clone()).route().link()} />
            })}
        </GamePage>
    }
}

fn heading(level: &Level, number: Option<usize>, solved: bool) -> Html {
    let notes = [
        number.map(|number| format!("Level {number}")),
        Some(capitalised(&level.difficulty)).filter(|difficulty| !difficulty.is_empty()),
        solved.then(|| "Solved".to_owned()),
    ];
    html! {
        <div class="maze-heading">
            <h2>{title(level)}</h2>
            <small>{notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
            <a class="button" href={Place::Front.href()}>{"All levels"}</a>
        </div>
    }
}

/// What `event` has done to `board`, for those who cannot see it.
fn narrate(event: Move, board: &laser::Board) -> String {
    let content = |at: Square| board[at].map_or_else(|| "empty".to_owned(), art::describe);
    match event {
        Move::Place(_, at) | Move::Shift(_, at) | Move::Turn(at) | Move::Lift(at) => {
            format!("{at}: {}.", content(at))
        }
        Move::Reset => "The board is reset.".to_owned(),
    }
}
