//! Trying one's mistakes again.

use yew::prelude::*;

use super::judgement::{Grade, Judgement};
use super::study::{Action, GAME, Retry, Study};
use crate::text::sentences;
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
            Some(best) => t!(retry_answer, best),
            None => sentences([Some(mistake.sentence()), Some(t!(find_a_better_move).into())]),
        };
    }
    let Some(answer) = study.last_move() else { return t!(judging_your_move).into() };
    let (square, loss) = (answer.square, answer.loss_text());
    match answer.grade() {
        _ if square == mistake.square => t!(retry_same_move, square),
        Grade::Best => t!(retry_best, square),
        _ if is_solved(&answer) => {
            t!(retry_good, square, loss)
        }
        _ if answer.loss() < mistake.loss() => {
            t!(retry_better, square, loss)
        }
        _ => t!(retry_worse, square, loss),
    }
}

pub fn retry_card(study: &Study, retry: &Retry, act: &Callback<Action>) -> Html {
    let Judgement { seat, ply, .. } = retry.mistake;
    let mistakes = study.mistakes(seat);
    let number = mistakes.iter().filter(|mistake| mistake.ply <= ply).count();
    let solved = retry.is_answered() && study.last_move().is_some_and(|answer| is_solved(&answer));
    let from = |from| act.reform(move |()| Action::Retry { seat, from });
    let onward = if number < mistakes.len() { t!(next_mistake) } else { t!(finish) };
    html! {
        <section class="stack retry" aria-label={t!(retry_region)}>
            <h2>{t!(retry_title, number, count = mistakes.len(), move_number = ply + 1)}</h2>
            <div class="controls">
                {button(t!(try_again), "", retry.is_answered().then(|| from(ply)))}
                {button(t!(show_the_answer), "", Some(act.reform(|()| Action::Reveal)))}
                {button(onward, if solved { "primary" } else { "" }, Some(from(ply + 1)))}
                {button(t!(back_to_the_review), "link", Some(act.reform(move |()| Action::Show { line: GAME, ply: ply + 1 })))}
            </div>
        </section>
    }
}
