use game::{History, Seat};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use reversi::{Position, Squares};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::graph::graph;
use super::panels::{self, STEPS};
use super::retry::{prompt, retry_card};
use super::study::{Action, GAME, Study};
use crate::browser;
use crate::games::reversi::board::Board;
use crate::games::reversi::cell::ValueLabel;
use crate::games::reversi::commentary::Commentary;
use crate::games::reversi::editor::editor_route;
use crate::games::reversi::links::{Caption, play_on_button, tool_links};
use crate::games::reversi::opener::use_game_opener;
use crate::jobs::use_answer;
use crate::table::TableGame;
use crate::text::{Worded, sentences};
use crate::ui::{
    GamePage, ScorePanel, StatusLine, button, entry, is_typing, menu, segments, use_change,
};

#[derive(PartialEq, Properties)]
pub struct ReviewPageProps {
    pub game: History<Position>,
}

#[component]
pub fn ReviewPage(ReviewPageProps { game }: &ReviewPageProps) -> Html {
    let study = use_reducer(|| Study::new(game.clone()));
    let act = study.dispatcher().to_callback();
    let caption = use_memo((), |()| Caption::received());
    let side = use_state(|| caption.side.unwrap_or(panels::loser(game)));
    let opener = use_game_opener();
    let analysing = use_answer(study.question(), 0, act.reform(Action::Answered));
    use_step_keys(act.clone());
    // What is pressed in the panel of a phone changes the board, which is above it.
    use_change((study.retry.is_some(), study.shown(), study.on_board().ply()), |_, _| {
        browser::show_board()
    });

    let (line, names) = (study.on_board(), Position::sides().map(str::to_owned));
    let commentary = Commentary { history: line, names: &names };
    let value = study.value(line, line.ply()).map(|value| {
        html! { <><b class="lead">{value.to_string()}</b><small>{if value.is_exact() { t!(value_exact) } else { t!(value_estimate) }}</small></> }
    });
    let scores = html! {
        <ScorePanel scores={commentary.scores()} status={line.status()} beside_near={value.unwrap_or_default()} />
    };
    let verdict = match &study.retry {
        Some(retry) => Some(prompt(&study, retry)),
        None => study.last_move().map(|judgement| judgement.sentence()),
    };
    let refusal = study.refusal.map(|why| why.words());
    let remark = sentences([verdict.filter(|_| refusal.is_none()), commentary.pass()]);
    let notices = html! { <>{opener.notice}{analysing.failure()}</> };
    let position = *line.state();
    let onedit = Callback::from(move |()| editor_route(position).go());
    let own_side = study.retry.as_ref().map(|retry| retry.mistake.seat).or(caption.side);
    let entries = html! {
        <>
            {entry(t!(copy_this_game), panels::copies(&study.lines()[study.shown()]))}
            {entry(t!(review_help), how_to_read())}
            {tool_links("entry")}
        </>
    };
    let status = StatusLine {
        refusal,
        thinking: analysing.is_thinking(),
        ..StatusLine::new(commentary.headline(), remark)
    };
    let actions = html! {
        <>
            {status.view()}
            if let Some(retry) = &study.retry {
                {retry_card(&study, retry, &act)}
            } else {
                {panels::better_line(&study, &act)}
                {panels::steps(line, &act, menu(entries))}
            }
        </>
    };
    html! {
        <GamePage title={t!(reversi_review)} class="reversi review" {notices} {scores} board={board(&study, &commentary, &act)} {actions}>
            if study.retry.is_none() {
                if !game.events().is_empty() {
                    {graph(&study, act.reform(|ply| Action::Show { line: GAME, ply }))}
                    {panels::moves(&study, &act)}
                }
                {panels::variations(&study, &act)}
                if !game.events().is_empty() {
                    <section class="card stack report" aria-label={t!(report)}>
                        if !caption.title.is_empty() { <h2>{&caption.title}</h2> }
                        {commentary.opening()}
                        {panels::summary(&study, &act)}
                        {retry_offer(&study, &side, &act)}
                    </section>
                }
            }
            <div class="controls">{play_on_button(line, own_side.unwrap_or(position.turn()))}{button(t!(edit), "", Some(onedit))}</div>

        </GamePage>
    }
}

fn board(study: &Study, commentary: &Commentary, act: &Callback<Action>) -> Html {
    let (line, retry) = (study.on_board(), study.retry.as_ref());
    let best = study.analysis(line, line.ply()).filter(|_| retry.is_none()).map(|it| it.best);
    let answered = retry.is_some_and(|retry| retry.is_answered());
    let revealed = retry.filter(|retry| retry.revealed && !answered);
    // A click leaves the focus outside the board, so that the arrow keys go on stepping.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="square-board" {onmousedown}>
            <Board
                discs={commentary.discs()}
                turn={line.state().turn()}
                legal={if answered { Squares::NONE } else { line.state().legal_moves() }}
                last={line.played().last().copied()}
                hint={revealed.and_then(|retry| retry.mistake.best_line.first().copied())}
                values={ValueLabel::of_each(best.as_slice())}
                onpick={act.reform(Action::Play)}
            />
        </div>
    }
}

fn retry_offer(study: &Study, side: &UseStateHandle<Seat>, act: &Callback<Action>) -> Html {
    let seat = **side;
    let sides = Seat::BOTH.map(|seat| (seat, t!(retry_as_side, side = Position::sides()[seat])));
    let possible = study.is_complete() && !study.mistakes(seat).is_empty();
    let onretry = possible.then(|| act.reform(move |()| Action::Retry { seat, from: 0 }));
    html! {
        <div class="retry-offer">
            {button(t!(retry_my_mistakes), "primary", onretry)}
            {segments(t!(whose_mistakes), sides, &seat, side.setter().to_callback())}
        </div>
    }
}

#[hook]
fn use_step_keys(act: Callback<Action>) {
    use_effect_with((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let event: &KeyboardEvent = event.unchecked_ref();
                let target = event.target_dyn_into::<Element>();
                let on_board = target.is_some_and(|target| target.has_attribute("data-square"));
                let modified = event.alt_key() || event.ctrl_key() || event.meta_key();
                let step = STEPS.into_iter().find(|(key, ..)| *key == event.key());
                if let Some((.., by)) = step.filter(|_| !(on_board || modified || is_typing(event)))
                {
                    event.prevent_default();
                    act.emit(Action::Step(by));
                }
            });
        || drop(listener)
    });
}

fn how_to_read() -> Html {
    html! {
        <>
            <p>{t!(review_help_values)}</p>
            <p>{t!(review_help_marks)}</p>
            <p>{t!(review_help_keys)}</p>
        </>
    }
}
