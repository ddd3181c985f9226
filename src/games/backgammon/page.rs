use backgammon::{Decision, MAX_LENGTH, Session, Stage};
use game::{PerSeat, Seat};
use yew::prelude::*;

use super::advice::use_shown_hint;
use super::exchange::{PositionIds, use_pasted_position};
use super::mistakes::use_review;
use super::{export_button, length_of, resign_offers, roll_counts, setup_of};
use crate::storage::use_store;
use crate::table::{Action, Panel, Table, TableGame, next_game_note, use_table};
use crate::ui::{CLOSES, button, choice, entry, paragraphs};

#[component]
pub fn BackgammonPage() -> Html {
    let store = use_store::<Table<Session>>();
    let table = use_table(store);
    let (history, session) = (table.history(), table.game().state());
    let onsetup = table.onsetup();
    let not_pasted = use_pasted_position();
    let loser = if let Stage::Finished(finish) = session.stage() {
        Some(finish.winner.other())
    } else {
        None
    };
    let review =
        use_review(history, &table.names(), table.game().opponent.people().collect(), loser);

    let hint = table.hint.answer().and_then(|hint| Option::as_ref(hint));
    let shown_hint = use_shown_hint(session, hint);
    let props = table.scene_props(shown_hint.play);
    let mut scene = Session::scene(&props);
    scene.advice = shown_hint.verdict;
    scene.board = review.board(history, props.viewer.unwrap_or(Seat::First)).unwrap_or(scene.board);
    scene.remark = review.remark.or(scene.remark);

    let length = length_of(table.chosen_setup());
    // `New game` keeps a money session's score, and between two of its games is `Next game`.
    let is_money = length.is_none() && length_of(history.setup()).is_none();
    let carried = session.carry_on(table.is_changing_seats()).filter(|_| is_money);
    let has_score = session.stakes().score != PerSeat::default();
    let onfresh = onsetup.reform(move |()| setup_of(length));
    let new_session = (carried.is_some() && has_score)
        .then(|| button(t!(backgammon_new_session), ["entry", CLOSES], Some(onfresh.clone())));
    let onnew = match carried {
        Some(_) if table.has_result() => props.ondecide.reform(|()| Decision::Roll),
        Some(carried) => onsetup.reform(move |()| carried.clone()),
        None => onfresh,
    };
    let onlength = table.callback(Action::SetSetup).reform(setup_of);
    let is_waiting = length != length_of(history.setup());
    let panel = Panel {
        onnew,
        notices: html! { <>{not_pasted}{review.failure}</> },
        top: html! { <>{shown_hint.card}{review.card}</> },
        settings: html! { <>{choice(t!(backgammon_format), lengths(), &length, onlength)}{next_game_note(is_waiting)}</> },
        menu: html! {
            <>
                {entry(t!(resign), resign_offers(session, props.actor, &props.ondecide))}
                {entry(t!(dice), roll_counts(history, &props.names))}
                {entry(t!(copy_paste_and_export), html! {
                    <>
                        <PositionIds session={session.clone()} />
                        {export_button(history, &props.names)}
                    </>
                })}
                {new_session}
            </>
        },
        // Without mistakes it is replayed from My games, which has a match only once that is over.
        review: review.button.or_else(|| (!table.has_result()).then(Html::default)),
        how_to_play: paragraphs(&[
            t!(backgammon_rules_moves),
            t!(backgammon_rules_stakes),
            t!(backgammon_rules_keys),
        ]),
        ..Panel::default()
    };
    table.page(scene, panel)
}

fn lengths() -> impl Iterator<Item = (Option<u8>, String)> {
    let matches = (1..=MAX_LENGTH).map(|length| (Some(length), t!(backgammon_match_to, length)));
    std::iter::once((None, t!(a_money_session).to_owned())).chain(matches)
}
