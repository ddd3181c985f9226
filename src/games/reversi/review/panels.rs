//! The parts of the review's panel.

use game::{Game, History, Outcome, Record, Seat};
use reversi::{BLACK, Position, Square, write_ggf, write_link, write_transcript};
use yew::prelude::*;

use super::judgement::{Grade, Summary, turning_point};
use super::study::{Action, GAME, Study};
use crate::games::reversi::cell::disc_class;
use crate::route::Route;
use crate::table::TableGame;
use crate::ui::{CopyField, MoveList, button, controls};

/// The steps through a line, each with its key, sign and stride.
pub const STEPS: [(&str, &str, isize); 4] = [
    ("Home", "«", isize::MIN),
    ("ArrowLeft", "‹", -1),
    ("ArrowRight", "›", 1),
    ("End", "»", isize::MAX),
];

pub fn steps(line: &History<Position>, act: &Callback<Action>, menu: Html) -> Html {
    let step = |(label, (key, sign, by)): (&'static str, (&'static str, &'static str, isize))| {
        let stuck = line.ply() == if by < 0 { 0 } else { line.events().len() };
        html! {
            <button
                type="button"
                aria-label={label}
                aria-keyshortcuts={key}
                aria-disabled={stuck.then_some("true")}
                onclick={act.reform(move |_| Action::Step(by))}
            >
                {sign}
            </button>
        }
    };
    let labels = [t!(first_position), t!(previous_move), t!(next_move), t!(last_position)];
    controls("steps", labels.into_iter().zip(STEPS).map(step).chain([menu]))
}

/// The line that was better than the last move, if one was.
pub fn better_line(study: &Study, act: &Callback<Action>) -> Html {
    let worse = study.last_move().filter(|judgement| judgement.grade() != Grade::Best);
    let line = worse.map(|judgement| {
        let onpick = act.reform(|index| Action::FollowBetter(index + 1));
        html! { <><span>{t!(better)}</span>{move_buttons(&judgement.best_line, None, &onpick)}</> }
    });
    html! { <div class="line" role="group" aria-label={t!(better_line)}>{line}</div> }
}

fn move_buttons(moves: &[Square], current: Option<usize>, onpick: &Callback<usize>) -> Html {
    let each = |(index, square): (usize, &Square)| {
        let (current, onclick) =
            ((current == Some(index)).then_some("step"), onpick.reform(move |_| index));
        html! { <button type="button" aria-current={current} {onclick}>{square.to_string()}</button> }
    };
    moves.iter().enumerate().map(each).collect()
}

pub fn moves(study: &Study, act: &Callback<Action>) -> Html {
    let game = &study.lines()[GAME];
    let entry = |(ply, square): (usize, &Square)| {
        let flawed =
            study.judgement(game, ply).filter(|judgement| judgement.grade() != Grade::Best);
        let loss =
            flawed.map(|judged| format!("{} −{}", judged.grade().mark(), judged.loss_text()));
        (format!("{square}{}", loss.unwrap_or_default()), disc_class(game.states()[ply].turn()))
    };
    let moves: Vec<_> = game.events().iter().enumerate().map(entry).collect();
    html! { <MoveList {moves} ply={study.ply_in_game()} onpick={act.reform(|ply| Action::Show { line: GAME, ply })} /> }
}

pub fn variations(study: &Study, act: &Callback<Action>) -> Option<Html> {
    let variation = |(line, history): (usize, &History<Position>)| {
        let fork = study.fork(history);
        let current = history.ply().checked_sub(fork + 1).filter(|_| line == study.shown());
        let onpick = act.reform(move |index| Action::Show { line, ply: fork + index + 1 });
        html! { <li class="line"><span>{fork + 1}{"."}</span>{move_buttons(&history.events()[fork..], current, &onpick)}</li> }
    };
    let others = study.lines().iter().enumerate().skip(GAME + 1);
    (study.lines().len() > 1).then(|| {
        html! {
            <ul class="card variations" aria-label={t!(variations)}>{for others.map(variation)}</ul>
        }
    })
}

pub fn summary(study: &Study, act: &Callback<Action>) -> Html {
    let judgements = study.judgements();
    let row = |seat: Seat| {
        let summary = Summary::of(seat, &judgements);
        html! {
            <tr>
                <th scope="row">{Position::sides()[seat]}</th>
                <td>{format!("{:.1}", summary.mean_loss())}</td>
                <td>{format!("{}/{}", summary.best, summary.moves)}</td>
                <td>{summary.mistakes}</td>
                <td>{summary.blunders}</td>
            </tr>
        }
    };
    let outcome = study.lines()[GAME].states().last().and_then(|end| end.status().outcome());
    let lost_at = match outcome {
        Some(Outcome::Win(winner)) if study.is_complete() => {
            turning_point(winner.other(), &judgements)
        }
        _ => None,
    };
    let lost_at = lost_at.map(|judgement| {
        let (side, ply) = (Position::sides()[judgement.seat], judgement.ply + 1);
        let text = t!(reversi_turning_point, side, number = ply, square = judgement.square);
        button(&text, "link", Some(act.reform(move |()| Action::Show { line: GAME, ply })))
    });
    html! {
        <>
            <table aria-label={t!(summary)} aria-busy={(!study.is_complete()).to_string()}>
                <tr>for title in [t!(side), t!(mean_loss), t!(best), t!(mistakes), t!(blunders)] { <th scope="col">{title}</th> }</tr>
                {for Seat::BOTH.map(row)}
            </table>
            {lost_at}
        </>
    }
}

/// The side that lost, which has the most to learn.
pub fn loser(game: &History<Position>) -> Seat {
    match game.status().outcome() {
        Some(Outcome::Win(winner)) => winner.other(),
        _ => BLACK,
    }
}

/// All of `line`, wherever its cursor is.
pub fn copies(line: &History<Position>) -> Html {
    let record = Record { setup: *line.setup(), events: line.events().to_vec() };
    html! {
        <>
            <CopyField label={t!(transcript)} text={write_transcript(&record)} />
            <CopyField label={t!(ggf)} text={write_ggf(&record)} />
            <CopyField label={t!(link)} text={Route::ReversiReview { game: write_link(&record) }.link()} />
        </>
    }
}
