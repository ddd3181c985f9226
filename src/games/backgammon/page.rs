use backgammon::engine::{Hint, Mistake};
use backgammon::{Decision, Format, MAX_LENGTH, Session, Setup, Stage};
use game::Seat;
use protocol::{MAX_MATCH_LENGTH, Variant};
use worker::backgammon::FindMistakes;
use yew::prelude::*;

use super::advice::{hint_card, mistakes_card, verdict};
use super::exchange::{PositionIds, use_pasted_position};
use super::{Commentary, Surface, export_button, play_of, resign_fold, roll_counts};
use crate::jobs::use_job;
use crate::storage::use_store;
use crate::table::{Panel, Table, TableGame, use_table};
use crate::ui::{choice, fold};

#[component]
pub fn BackgammonPage() -> Html {
    let store = use_store::<Table<Session>>();
    let table = use_table(store);
    let (history, session) = (table.history(), table.game().state());
    let onsetup = table.onsetup();
    let not_pasted = use_pasted_position(onsetup.clone());
    let review = use_review(&table);

    let hint = table.hint.answer().and_then(|hint| Option::as_ref(hint));
    let (rank, onrank) = use_choice(session);
    let rank = rank.unwrap_or(0);
    let props = table.scene_props(hint.and_then(|hint| match hint {
        Hint::Plays(plays) => plays.get(rank).map(|ranked| Decision::Play(ranked.play.clone())),
        Hint::Cube(_) => None,
    }));
    let mut scene = Session::scene(&props);
    scene.advice = hint.and_then(|hint| verdict(session, hint));
    if let Some(Mistake { ply, better, .. }) = &review.shown {
        let (session, near) = (history.states()[*ply].clone(), props.viewer.unwrap_or(Seat::First));
        scene.board =
            html! { <Surface key={*ply} {session} {near} suggestion={play_of(better)} /> };
        scene.remark = Some("The board shows a mistake. Press it again to go back.".to_owned());
    }

    let length = match history.setup().format() {
        Format::Money { .. } => None,
        Format::Match { length, .. } => Some(length),
    };
    let hint_card = hint.map(|hint| hint_card(session, hint, rank, &onrank.reform(Some)));
    let panel = Panel {
        onnew: onsetup.reform(move |()| setup(length)),
        variant: Some(Variant::Backgammon(length.unwrap_or(1).min(MAX_MATCH_LENGTH))),
        notices: html! { <>{not_pasted}{review.failure}</> },
        top: html! { <>{hint_card}{review.card}</> },
        settings: html! { <div class="card">{choice("Play", lengths(), &length, onsetup.reform(setup))}</div> },
        bottom: html! {
            <>
                {resign_fold(session, props.actor, &props.ondecide)}
                {fold("Dice", roll_counts(history, &props.names))}
                {fold("Copy, paste and export", html! {
                    <>
                        <PositionIds session={session.clone()} onopen={onsetup} />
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

/// A row of some list, which stays chosen only while the game stands at `session`.
#[hook]
fn use_choice(session: &Session) -> (Option<usize>, Callback<Option<usize>>) {
    let chosen = use_state(|| None::<(Session, usize)>);
    let current = chosen.as_ref().filter(|(at, _)| at == session).map(|&(_, row)| row);
    let session = session.clone();
    (
        current,
        Callback::from(move |row: Option<usize>| chosen.set(row.map(|row| (session.clone(), row)))),
    )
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
