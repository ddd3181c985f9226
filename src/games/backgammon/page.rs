use backgammon::engine::Mistake;
use backgammon::{Decision, Format, MAX_LENGTH, Session, Setup, Stage};
use game::{PerSeat, Seat};
use protocol::{MAX_MATCH_LENGTH, Variant};
use worker::backgammon::FindMistakes;
use yew::prelude::*;

use super::advice::{mistakes_card, use_choice, use_shown_hint};
use super::exchange::{PositionIds, use_pasted_position};
use super::{Commentary, Surface, export_button, play_of, resign_fold, roll_counts};
use crate::jobs::use_job;
use crate::storage::use_store;
use crate::table::{Action, Panel, Table, TableGame, next_game_note, use_table};
use crate::ui::{button, choice, fold};

#[component]
pub fn BackgammonPage() -> Html {
    let store = use_store::<Table<Session>>();
    let table = use_table(store);
    let (history, session) = (table.history(), table.game().state());
    let onsetup = table.onsetup();
    let not_pasted = use_pasted_position();
    let review = use_review(&table);

    let hint = table.hint.answer().and_then(|hint| Option::as_ref(hint));
    let shown_hint = use_shown_hint(session, hint);
    let props = table.scene_props(shown_hint.play);
    let mut scene = Session::scene(&props);
    scene.advice = shown_hint.verdict;
    if let Some(Mistake { ply, better, .. }) = &review.shown {
        let (session, near) = (history.states()[*ply].clone(), props.viewer.unwrap_or(Seat::First));
        scene.board =
            html! { <Surface key={*ply} {session} {near} suggestion={play_of(better)} /> };
        scene.remark = Some("The board shows a mistake. Press it again to go back.".to_owned());
    }

    let length = length_of(table.chosen_setup());
    // `New game` keeps a money session's score, and between two of its games is `Next game`.
    let is_money = length.is_none() && length_of(history.setup()).is_none();
    let carried = session.carry_on(table.is_changing_seats()).filter(|_| is_money);
    let has_score = session.stakes().score != PerSeat::default();
    let onfresh = onsetup.reform(move |()| setup(length));
    let new_session = (carried.is_some() && has_score)
        .then(|| button("Start a new session at 0–0", "link", Some(onfresh.clone())));
    let onnew = match carried {
        Some(_) if table.has_result() => props.ondecide.reform(|()| Decision::Roll),
        Some(carried) => onsetup.reform(move |()| carried.clone()),
        None => onfresh,
    };
    let onlength = table.callback(Action::SetSetup).reform(setup);
    let is_waiting = length != length_of(history.setup());
    let panel = Panel {
        onnew,
        variant: Some(Variant::Backgammon(length.unwrap_or(1).min(MAX_MATCH_LENGTH))),
        notices: html! { <>{not_pasted}{review.failure}</> },
        top: html! { <>{new_session}{shown_hint.card}{review.card}</> },
        settings: html! { <div class="card fields">{choice("Play", lengths(), &length, onlength)}{next_game_note(is_waiting)}</div> },
        bottom: html! {
            <>
                {resign_fold(session, props.actor, &props.ondecide)}
                {fold("Dice", roll_counts(history, &props.names))}
                {fold("Copy, paste and export", html! {
                    <>
                        <PositionIds session={session.clone()} />
                        {export_button(history, &props.names)}
                    </>
                })}
            </>
        },
        how_to_play: how_to_play(),
        ..Panel::default()
    };
    table.page(scene, panel)
}

struct Review {
    shown: Option<Mistake>,
    card: Option<Html>,
    failure: Option<Html>,
}

#[hook]
fn use_review(table: &Table<Session>) -> Review {
    let history = table.history();
    let (shown, onshow) = use_choice(history.state());
    let finished = matches!(history.state().stage(), Stage::Finished(_));
    let seats = table.game().opponent.people().collect();
    let job = use_job(finished.then(|| FindMistakes { history: history.clone(), seats }), 0);
    let mistakes = job.answer().map(|mistakes| mistakes.as_slice());
    let (commentary, failure) = (Commentary { history, names: &table.names() }, job.failure());
    Review {
        shown: mistakes.zip(shown).and_then(|(mistakes, shown)| mistakes.get(shown).cloned()),
        card: (finished && failure.is_none())
            .then(|| mistakes_card(&commentary, mistakes, shown, &onshow)),
        failure,
    }
}

/// None for a money session.
fn length_of(setup: &Setup) -> Option<u8> {
    match setup.format() {
        Format::Money { .. } => None,
        Format::Match { length, .. } => Some(length),
    }
}

fn lengths() -> impl Iterator<Item = (Option<u8>, String)> {
    let matches = (1..=MAX_LENGTH).map(|length| (Some(length), format!("A match to {length}")));
    std::iter::once((None, "A money session".to_owned())).chain(matches)
}

fn setup(length: Option<u8>) -> Setup {
    length.and_then(|length| Setup::match_to(length.into()).ok()).unwrap_or_else(Setup::money)
}

fn how_to_play() -> Html {
    html! {
        <>
            <p>{"Move your checkers from point 24 towards point 1, one move for each die and four \
                for a double. Two or more checkers hold a point; a single one can be hit, and must \
                then enter from the bar. Once all fifteen are on points 1 to 6, bear them off."}</p>
            <p>{"The first to finish wins the game's value: twice that if the loser has borne off \
                nothing (a gammon), three times if the loser is also on the bar or in the winner's \
                home (a backgammon). Before rolling you may double the value. Your opponent drops \
                and pays the old one, or takes and alone may double next."}</p>
            <p>{"Drag a checker, or tap it and then its target, and press Done. With a keyboard, Tab \
                goes through the checkers that can move and then their targets; Enter picks."}</p>
        </>
    }
}
