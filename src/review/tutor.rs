//! Asks a person at a table before a blunder of theirs is made.

use game::Rng;
use yew::prelude::*;

use super::{Grade, ReviewGame, Stage, Verdict};
use crate::jobs::use_job;
use crate::table::{Action, SceneProps, TableHandle};
use crate::ui::{ONCE, button, controls, use_change};

pub struct Tutor<G: ReviewGame> {
    /// Takes the place of the table's own.
    pub ondecide: Callback<G::Decision>,
    pub question: Option<Html>,
    /// A decision waits for the engine.
    pub is_thinking: bool,
}

/// The engine starts while the person thinks, so a decision seldom waits. If it fails, all go through.
#[hook]
pub fn use_tutor<G: ReviewGame>(
    table: &TableHandle<G>,
    props: &SceneProps<G>,
    is_on: bool,
) -> Tutor<G> {
    let state = props.visible.state().clone();
    let seat =
        props.actor.filter(|_| is_on && !state.is_between_rounds() && state.offer().is_none());
    let job = use_job(seat.map(|_| state.analyse(Stage::Verdict, u32::MAX)), 0);
    let is_waiting = job.is_thinking() && job.failure().is_none();
    let analysis = job.answer().cloned();
    let blunder = move |decision: &G::Decision| {
        let event = state.event(seat?, decision.clone(), &mut Rng::with_seed(0)).ok()?;
        let verdict: Verdict = state.judge(&event, Option::as_ref(analysis.as_ref()?)?)?.into();
        (verdict.grade == Grade::Blunder).then_some(verdict)
    };

    // It is held with the board that it was made on, and lapses when that changes.
    let (held, board) = (use_state(|| None), (props.visible.clone(), props.draft.clone()));
    let release = held.setter().to_callback().reform(|()| None);
    use_change(board.clone(), {
        let release = release.clone();
        move |_, _| release.emit(())
    });
    let decision = held
        .as_ref()
        .filter(|(on, _)| is_on && *on == board)
        .map(|(_, it): &(_, G::Decision)| it.clone());
    let verdict = decision.as_ref().and_then(&blunder);
    let onmake = decision.map(|decision| props.ondecide.reform(move |()| decision.clone()));
    let is_thinking = is_waiting && onmake.is_some();
    use_effect_with((onmake.is_some() && !is_waiting, verdict.is_some()), {
        let (onmake, onhelp) = (onmake.clone(), table.callback(|()| Action::UseHint));
        move |&step| match step {
            (true, false) => onmake.iter().for_each(|make| make.emit(())),
            (true, true) => onhelp.emit(()),
            (false, _) => {}
        }
    });

    let first_step = std::iter::successors(props.draft.clone(), G::take_back).last();
    let ondraft = props.ondraft.clone();
    let onthink =
        release.reform(move |()| first_step.iter().for_each(|it| ondraft.emit(it.clone())));
    let question = verdict.map(|verdict| {
        let answers = [
            button(t!(think_again), ["primary", ONCE], Some(onthink)),
            button(t!(play_it_anyway), ONCE, onmake),
        ];
        html! {
            <div class="tutor card question" role="alert">
                <p>{t!(tutor_question, loss = G::loss_words(&verdict))}</p>
                {controls("", answers)}
            </div>
        }
    });
    let (held, decide) = (held.setter(), props.ondecide.clone());
    let ondecide = Callback::from(move |decision| {
        if is_waiting || blunder(&decision).is_some() {
            held.set(Some((board.clone(), decision)));
        } else {
            decide.emit(decision);
        }
    });
    Tutor { ondecide, question, is_thinking }
}
