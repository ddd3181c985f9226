use std::rc::Rc;

use laser::{Board, Hint, Level, Piece, Square};
use worker::laser::Advise;
use yew::prelude::*;

use crate::jobs::use_job;
use crate::text::Worded;

/// The hint that was asked for last, for as long as the player has not followed it.
pub struct Advice {
    pub ask: Callback<()>,
    pub mark: Option<(Square, Option<Piece>)>,
    pub remark: Option<String>,
    pub thinking: bool,
    pub notice: Html,
}

#[hook]
pub fn use_advice(level: &Rc<Level>, board: Board) -> Advice {
    // A number for each request. The board is noted in the first drawing that follows it.
    let request = use_state(|| None::<u32>);
    let asked_at = use_memo(*request, |request| request.map(|_| board));
    let status = use_job(asked_at.map(|asked_at| Advise((**level).clone(), asked_at)), 0);
    let kind_on = |board: Board, at| board[at].map(Piece::kind);
    let (mark, remark) = match status.answer().map(|hint| **hint).zip(*asked_at) {
        Some((Hint::Wrong(at), then)) if kind_on(then, at) == kind_on(board, at) => {
            (Some((at, None)), Some(t!(laser_hint_wrong, square = at)))
        }
        Some((Hint::Place(at, piece) | Hint::Turn(at, piece), _)) if board[at] != Some(piece) => (
            Some((at, Some(piece))),
            Some(t!(laser_hint_piece, square = at, piece = piece.words())),
        ),
        Some((Hint::Unsolvable, _)) => (None, Some(t!(laser_hint_unsolvable).to_owned())),
        Some((Hint::TooOpen, _)) => (None, Some(t!(laser_hint_too_open).to_owned())),
        _ => (None, None),
    };
    // A hint that was followed does not come back when its square changes again.
    let is_spent = status.answer().is_some() && remark.is_none();
    use_effect_with(is_spent, {
        let request = request.setter();
        move |&is_spent| {
            if is_spent {
                request.set(None);
            }
        }
    });
    Advice {
        ask: Callback::from(move |()| request.set(Some(request.map_or(0, |last| last + 1)))),
        mark,
        remark,
        thinking: status.is_thinking(),
        notice: status.notice(),
    }
}
