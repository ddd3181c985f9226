//! The moves of a review: those of the game, the variations, and the line that was better.

use yew::prelude::*;

use super::judgement::Judgement;
use super::study::{Action, Study};
use super::tree::NodeId;
use super::{Grade, ReviewGame};
use crate::ui::{MoveList, button};

fn move_button(name: String, is_current: bool, onpress: Callback<()>) -> Html {
    let (current, onclick) = (is_current.then_some("step"), onpress.reform(|_| ()));
    html! { <button type="button" aria-current={current} {onclick}>{name}</button> }
}

/// The line that was better than the `last` move, if one was.
pub fn better_line<G: ReviewGame>(
    study: &Study<G>,
    last: Option<&Judgement<G>>,
    act: &Callback<Action<G>>,
) -> Html {
    let worse = last.filter(|it| it.verdict.grade > Grade::Good).zip(study.tree.parent(study.at));
    let line = worse.map(|(last, from)| {
        let (line, mut state) = (G::best_line(&last.analysis), last.state.clone());
        let buttons = (1..).zip(line).map_while(|(moves, event)| {
            let (name, line) = (state.move_name(event), line.to_vec());
            state = state.after(event).ok()?;
            Some(move_button(
                name,
                false,
                act.reform(move |()| Action::Follow { from, line: line.clone(), moves }),
            ))
        });
        html! { <><span>{t!(best_line_is)}</span>{for buttons}</> }
    });
    html! { <div class="line" role="group" aria-label={t!(best_line)}>{line}</div> }
}

pub fn moves<G: ReviewGame>(
    study: &Study<G>,
    judgements: &[Judgement<G>],
    act: &Callback<Action<G>>,
) -> Html {
    let entry = |id: NodeId| {
        let (before, event) = study.tree.node(id).from.as_ref()?;
        let state = &study.tree.node(*before).state;
        let judgement = judgements.iter().find(|it| it.ply == *before);
        let mark = judgement.map_or("", |it| it.verdict.grade.mark());
        Some((state.move_name(event) + mark, G::PIECES[state.status().turn()?]))
    };
    let moves: Vec<_> = (1..=study.tree.game_end()).filter_map(entry).collect();
    html! { <MoveList {moves} ply={study.ply_in_game()} onpick={act.reform(Action::Show)} /> }
}

/// Each variation on a line of its own, under the one that it branches from.
pub fn variations<G: ReviewGame>(study: &Study<G>, act: &Callback<Action<G>>) -> Option<Html> {
    let tree = branches_of(study, 0, act);
    let change = match study.before_deleting.clone() {
        Some(lines) => button(
            t!(undo_deleting),
            "link",
            Some(act.reform(move |()| Action::Add(lines.clone()))),
        ),
        None if study.tree.is_in_game(study.at) => Html::default(),
        None => button(t!(delete_this_variation), "link", Some(act.reform(|()| Action::Delete))),
    };
    (!tree.is_empty() || study.before_deleting.is_some()).then(|| {
        html! {
            <section class="card variations">
                <header><h2>{t!(variations)}</h2>{change}</header>
                <ul aria-label={t!(variations)}>{for tree}</ul>
                <small class="faint">{t!(variations_are_kept)}</small>
            </section>
        }
    })
}

/// The variations that leave the line which starts at `first`.
fn branches_of<G: ReviewGame>(
    study: &Study<G>,
    first: NodeId,
    act: &Callback<Action<G>>,
) -> Vec<Html> {
    let tree = &study.tree;
    let each = |id: NodeId| {
        let (before, event) = tree.node(id).from.as_ref()?;
        let name = tree.node(*before).state.move_name(event);
        Some(move_button(name, id == study.at, act.reform(move |()| Action::Show(id))))
    };
    let variation = |branch: NodeId| {
        let inner = branches_of(study, branch, act);
        html! {
            <li key={branch}>
                <div class="line"><span>{tree.node(branch).ply}{"."}</span>{for tree.on_from(branch).filter_map(each)}</div>
                if !inner.is_empty() { <ul>{for inner}</ul> }
            </li>
        }
    };
    tree.on_from(first).flat_map(|id| tree.branches(id)).map(variation).collect()
}
