//! The largest mistakes of a finished game, each of which can be put on the board.

use std::rc::Rc;

use backgammon::engine::Mistake;
use backgammon::{Decision, Session};
use game::{History, PerSeat, Seat};
use worker::backgammon::FindMistakes;
use yew::prelude::*;

use super::advice::{toggle, use_choice, written};
use super::{CHECKER, Commentary, Surface, play_of};
use crate::browser;
use crate::jobs::use_job;

use crate::text::{Worded, case, sentences};
use crate::ui::{button, paragraph, use_change};

#[derive(Default)]
pub struct Review {
    pub shown: Option<Mistake>,
    /// The mistake that is shown, or else the loser's costliest, in words.
    pub remark: Option<String>,
    /// Goes through the mistakes. None if there are none.
    pub button: Option<Html>,
    pub card: Html,
    pub failure: Option<Html>,
}

impl Review {
    /// The position of the mistake that is shown, with the better play.
    pub fn board(&self, history: &History<Session>, near: Seat) -> Option<Html> {
        let Mistake { ply, better, .. } = self.shown.as_ref()?;
        Some(
            html! { <Surface key={*ply} session={history.states()[*ply].clone()} {near} suggestion={play_of(better)} /> },
        )
    }
}

#[derive(PartialEq, Properties)]
pub struct OnlineReviewProps {
    pub history: Rc<History<Session>>,
    pub names: PerSeat<String>,
    pub near: Seat,
}

/// The last game of an online match, however that ended.
#[component]
pub fn OnlineReview(OnlineReviewProps { history, names, near }: &OnlineReviewProps) -> Html {
    let review = use_review(history, names, Seat::BOTH.into(), Some(*near));
    html! {
        <>
            if let Some(board) = review.board(history, *near) { <div class="game-board">{board}</div> }
            if let Some(remark) = &review.remark { <p role="alert">{remark}</p> }
            {review.failure}
            {review.card}
        </>
    }
}

/// The mistakes of `seats`, once there is a player whose costliest is to be `named`.
#[hook]
pub fn use_review(
    history: &Rc<History<Session>>,
    names: &PerSeat<String>,
    seats: Vec<Seat>,
    named: Option<Seat>,
) -> Review {
    let (shown, onshow) = use_choice(history.state());
    use_change(shown, |_, _| browser::scroll_to_top());
    let job = use_job(named.map(|_| FindMistakes { history: history.clone(), seats }), 0);
    let (Some(named), None) = (named, job.failure()) else {
        return Review { failure: job.failure(), ..Review::default() };
    };
    let commentary = Commentary { history, names };
    let mistakes = job.answer().map(|mistakes| mistakes.as_slice());
    let found = mistakes.unwrap_or_default();
    let mistake = shown.and_then(|shown| found.get(shown));
    let next = shown.map_or(0, |shown| shown + 1);
    let label = match shown {
        None => t!(review_this_game),
        Some(_) if next < found.len() => t!(next_mistake),
        Some(_) => t!(back_to_the_game),
    };
    let next = (next < found.len()).then_some(next);
    Review {
        shown: mistake.cloned(),
        remark: mistake
            .map(|it| explained(&commentary, it))
            .or_else(|| costliest(&commentary, found, named)),
        button: (!found.is_empty()).then(|| button(label, "", Some(onshow.reform(move |()| next)))),
        card: card(&commentary, mistakes, shown, &onshow),
        failure: None,
    }
}

fn costliest(commentary: &Commentary, mistakes: &[Mistake], loser: Seat) -> Option<String> {
    let mistake = mistakes.iter().find(|mistake| mistake.seat == loser)?;
    let [made, _] = decisions(commentary, mistake);
    Some(t!(backgammon_costliest, player = commentary.names[loser], made))
}

fn explained(commentary: &Commentary, mistake: &Mistake) -> String {
    let ([made, better], loss) = (decisions(commentary, mistake), format!("{:.2}", mistake.loss));
    let verdict = t!(backgammon_mistake, made, loss, better);
    sentences([Some(verdict), reason(commentary, mistake)])
}

fn reason(commentary: &Commentary, Mistake { ply, better, .. }: &Mistake) -> Option<String> {
    let [before, after] = commentary.history.states().get(*ply..)?.first_chunk()?;
    let better = before.turn()?.finished(&play_of(better)?).ok()?;
    backgammon::flaw(before.board(), after.last_turn()?.1.board(), better.board())
        .map(|it| it.words())
}

/// What was done, and what was better.
fn decisions(commentary: &Commentary, Mistake { ply, better, .. }: &Mistake) -> [String; 2] {
    let made = commentary.entry(*ply).filter(|_| *better != Decision::Double);
    let better = match better {
        Decision::Play(play) => written(&commentary.history.states()[*ply], play),
        other => t!(backgammon_cube_decision, decision = case(other)),
    };
    [made.map_or(t!(backgammon_no_double).to_owned(), |(_, made)| made), better]
}

/// `mistakes` is None while they are being looked for. `onshow` gets the one to put on the board.
fn card(
    commentary: &Commentary,
    mistakes: Option<&[Mistake]>,
    shown: Option<usize>,
    onshow: &Callback<Option<usize>>,
) -> Html {
    let item = |(index, mistake): (usize, &Mistake)| {
        let [made, better] = decisions(commentary, mistake);
        let text = html! {
            <>
                <i class={CHECKER[mistake.seat]} role="img" aria-label={commentary.names[mistake.seat].clone()} />
                <span>{made}{" "}<small>{t!(backgammon_better, better)}</small></span>
                <b>{format!("−{:.2}", mistake.loss)}</b>
            </>
        };
        let pressed = shown == Some(index);
        html! { <li>{toggle(text, pressed, onshow.reform(move |()| (!pressed).then_some(index)))}</li> }
    };
    let title = t!(largest_mistakes);
    html! {
        <section class="card counsel" aria-label={title}>
            <h2>{title}</h2>
            {match mistakes {
                None => paragraph(t!(going_through_the_game), "faint"),
                Some([]) => paragraph(t!(none_worth_the_name), "faint"),
                Some(mistakes) => html! { <ol>{for mistakes.iter().enumerate().map(item)}</ol> },
            }}
        </section>
    }
}
