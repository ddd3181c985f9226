//! Stepping through a game that has ended.

use game::Status;
use protocol::Board;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::button;

pub fn length(board: &Board) -> usize {
    match board {
        Board::Reversi(record) => record.events.len(),
        Board::TicTacToe(record) => record.events.len(),
        Board::Backgammon(record) => record.events.len(),
        Board::Battleship(view) => view.log.len(),
    }
}

/// The board after only its first `ply` events.
pub fn up_to(board: &Board, ply: Option<usize>) -> Board {
    let mut board = board.clone();
    let Some(ply) = ply else { return board };
    match &mut board {
        Board::Reversi(record) => record.events.truncate(ply),
        Board::TicTacToe(record) => record.events.truncate(ply),
        Board::Backgammon(record) => record.events.truncate(ply),
        Board::Battleship(view) => {
            view.status = view.log.get(ply).map_or(view.status, |next| Status::Turn(next.seat));
            view.log.truncate(ply);
            view.own.iter_mut().for_each(|own| own.shields.clear());
        }
    }
    board
}

#[derive(PartialEq, Properties)]
pub struct ReplayProps {
    pub length: usize,
    /// None at the end.
    pub ply: Option<usize>,
    pub onchange: Callback<Option<usize>>,
}

#[component]
pub fn Replay(&ReplayProps { length, ply, ref onchange }: &ReplayProps) -> Html {
    let shown = ply.unwrap_or(length);
    let go = onchange.reform(move |ply| (ply < length).then_some(ply));
    let step = |to: Option<usize>| to.map(|to| go.reform(move |()| to));
    let oninput = go.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        if length > 0 {
            <div class="replay">
                {button("Back", "", step(shown.checked_sub(1)))}
                <input type="range" aria-label="Replay" max={length.to_string()} value={shown.to_string()} {oninput} />
                {button("Forward", "", step(ply.map(|ply| ply + 1)))}
            </div>
        }
    }
}
