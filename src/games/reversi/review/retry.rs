//! Trying one's mistakes again.

use yew::prelude::*;

use super::judgement::{Grade, Judgement};
use super::study::{Action, GAME, Retry, Study};
use crate::ui::button;

/// An estimate this close to the best, in tenths of a disc, is as good for all that is known.
const CLOSE_ENOUGH: i32 = 15;

fn is_solved(answer: &Judgement) -> bool {
    answer.loss() <= CLOSE_ENOUGH
}

/// The task, or the verdict on the answer.
pub fn prompt(study: &Study, retry: &Retry) -> String {
    let mistake = &retry.mistake;
    if !retry.is_answered() {
        return match mistake.best_line.first().filter(|_| retry.revealed) {
            Some(best) => format!("The best move is {best}."),
            None => format!("{} Find a better move.", mistake.sentence()),
        };
    }
    let Some(answer) = study.last_move() else { return "Judging your move…".into() };
    let (square, loss) = (answer.square, answer.loss_text());
    match answer.grade() {
        _ if square == mistake.square => format!("{square} is the move of the game. Try another."),
        Grade::Best => format!("Right: {square} is the best move."),
        _ if is_solved(&answer) => {
            format!("Good: {square} is within {loss} discs of the best move.")
        }
        _ if answer.loss() < mistake.loss() => {
            format!("Better, but {square} still loses {loss} discs.")
        }
        _ => format!("No: {square} loses {loss} discs."),
    }
}

pub fn retry_card(study: &Study, retry: &Retry, act: &Callback<Action>) -> Html {
    let Judgement { seat, ply, .. } = retry.mistake;
    let mistakes = study.mistakes(seat);
    let number = mistakes.iter().filter(|mistake| mistake.ply <= ply).count();
    let solved = retry.is_answered() && study.last_move().is_some_and(|answer| is_solved(&answer));
    let from = |from| act.reform(move |()| Action::Retry { seat, from });
    let onward = if number < mistakes.len() { "Next mistake" } else { "Finish" };
    html! {
        <section class="card stack" aria-label="Retry">
            <h2>{format!("Mistake {number} of {}, at move {}", mistakes.len(), ply + 1)}</h2>
            <div class="controls">
                {button("Try again", "", retry.is_answered().then(|| from(ply)))}
                {button("Show the answer", "", Some(act.reform(|()| Action::Reveal)))}
                {button(onward, if solved { "primary" } else { "" }, Some(from(ply + 1)))}
                {button("Back to the review", "link", Some(act.reform(move |()| Action::Show { line: GAME, ply: ply + 1 })))}
            </div>
        </section>
    }
}
