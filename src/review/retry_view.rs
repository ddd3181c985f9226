//! The words and the buttons of a retry.

use game::PerSeat;
use yew::prelude::*;

use super::retry::{Retry, RetryAction};
use super::study::Action;
use super::{Grade, ReviewGame};
use crate::text::{Worded, sentences};
use crate::ui::{ONCE, StatusLine, button};

/// The task, the verdict on the answer, or the score.
pub fn status<G: ReviewGame>(retry: &Retry<G>, names: &PerSeat<String>) -> StatusLine {
    let count = retry.mistakes.len();
    let Some(mistake) = retry.mistake() else {
        let headline = t!(retry_score, score = retry.score(), count);
        let remark =
            if retry.score() == count { t!(retry_all_right) } else { t!(retry_score_help) };
        return StatusLine { is_result: true, ..StatusLine::new(headline, remark) };
    };
    let name =
        |event| G::decision(event).map(|it| mistake.state.decision_name(&it)).unwrap_or_default();
    let remark = match (&retry.answer, retry.verdict()) {
        (None, _) => match mistake.best_name().filter(|_| retry.revealed) {
            Some(best) => t!(retry_answer, best),
            None => sentences([mistake.verdict_words(names), Some(t!(find_a_better_move).into())]),
        },
        (Some(answer), _) if *answer == mistake.event => t!(retry_same_move, choice = name(answer)),
        (Some(answer), None) => t!(retry_not_judged, choice = name(answer)),
        (Some(answer), Some(verdict)) => {
            let (choice, loss) = (name(answer), G::loss_words(&verdict));
            match verdict.grade {
                Grade::Routine | Grade::Best => t!(retry_best, choice),
                Grade::Good => t!(retry_good, choice),
                _ if verdict.loss < mistake.verdict.loss => t!(retry_better, choice, loss),
                _ => t!(retry_worse, choice, loss),
            }
        }
    };
    let headline = t!(retry_title, number = retry.index + 1, count, place = mistake.place.words());
    let is_praise = retry.answer.is_some().then(|| retry.is_solved());
    StatusLine { is_praise, ..StatusLine::new(headline, remark) }
}

pub fn buttons<G: ReviewGame>(retry: &Retry<G>, at: usize, act: &Callback<Action<G>>) -> Html {
    let on = |action| act.reform(move |()| Action::Retry(action));
    let back =
        |class| button(t!(back_to_the_review), class, Some(act.reform(move |()| Action::Show(at))));
    let anew = Retry::new(retry.seat, retry.mistakes.clone());
    let onward = if retry.index + 1 < retry.mistakes.len() { t!(next_mistake) } else { t!(finish) };
    let class = classes!(ONCE, retry.is_solved().then_some("primary"));
    html! {
        <section class="controls retry" aria-label={t!(retry_region)}>
            if retry.mistake().is_some() {
                {button(t!(try_again), "", retry.answer.is_some().then(|| on(RetryAction::TryAgain)))}
                {button(t!(show_the_answer), "", Some(on(RetryAction::Reveal)))}
                {button(onward, class, Some(on(RetryAction::Leave(retry.index))))}
                {back("link")}
            } else {
                {button(t!(retry_them_again), "", Some(act.reform(move |()| Action::StartRetry(anew.clone()))))}
                {back("primary")}
            }
        </section>
    }
}
