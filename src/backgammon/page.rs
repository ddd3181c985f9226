use backgammon::engine::{Hint, Level, Mistake};
use backgammon::{Decision, Format, MAX_LENGTH, Play, Session, Setup, Stage};
use game::Seat;
use protocol::{MAX_MATCH_LENGTH, Variant};
use worker::backgammon::{Advise, Decide, FindMistakes};
use yew::prelude::*;

use super::advice::{hint_card, mistakes_card, verdict};
use super::exchange::{PositionIds, use_pasted_position};
use super::state::{Action, Backgammon};
use super::{Commentary, Progress, SIDES, Surface, export_button, resign_fold, roll_counts};
use crate::browser;
use crate::invite::invite_button;
use crate::kept::{Kept, use_game_time, use_kept};
use crate::table::opponent_picker;
use crate::thought::{Thought, use_answer, use_thought};
use crate::ui::{
    Controls, GamePage, MoveList, PlayerNames, ScorePanel, StatusLine, Timer, choice, fold, remarks,
};

/// Leaves time to read the dice, or that one could not move.
const READING_PACE_MS: u32 = 1000;
const PACE_MS: u32 = 500;

#[component]
pub fn BackgammonPage() -> Html {
    let game = use_kept::<Backgammon>();
    let (history, names) = (game.history(), game.names());
    let (session, commentary) = (history.state(), Commentary { history, names: &names });
    use_game_time(&game, game.stopwatch());

    let reply = use_computer(&game, commentary.remark().is_some());
    let hint = use_hint(&game);
    let review = use_review(&game, &commentary);
    let progress = use_state(Progress::default);

    let ondecide = decider(&game, game.person());
    let near = game.people()[0];
    let board = match &review.shown {
        Some(Mistake { ply, better, .. }) => {
            let suggestion =
                if let Decision::Play(play) = better { Some(play.clone()) } else { None };
            let session = history.states()[*ply].clone();
            html! { <Surface key={*ply} {session} actor={None} {near} {suggestion} ondecide={Callback::noop()} /> }
        }
        None => html! {
            <Surface
                session={session.clone()}
                actor={game.person()}
                {near}
                suggestion={hint.suggestion}
                ondecide={&ondecide}
                onprogress={progress.setter().to_callback()}
            />
        },
    };
    let scores = html! {
        <ScorePanel scores={commentary.scores()} status={commentary.standing()}>
            <Timer stopwatch={game.stopwatch()} />
            {commentary.stake()}
        </ScorePanel>
    };
    let remark = match review.shown {
        Some(_) => "The board shows a mistake. Press it again to go back.".to_owned(),
        None => remarks([progress.remark.clone().or(commentary.remark()), hint.verdict]),
    };
    let failure = reply.failure().or(hint.failure).or(review.failure);
    let onbegin = game.callback(|setup| Action::Begin(Box::new(setup)));
    let not_pasted = use_pasted_position(onbegin.clone());
    let length = match history.setup().format() {
        Format::Money { .. } => None,
        Format::Match { length, .. } => Some(length),
    };
    let undo = game.undo_target().map(|_| game.callback(|()| Action::Undo));
    let levels = Level::ALL.map(|level| (level, level.name().to_owned()));
    let moves = commentary.moves();
    html! {
        <GamePage title="Backgammon" class="backgammon" notices={html! { <>{game.notice()}{not_pasted}{failure}</> }} {scores} {board}>
            <StatusLine
                headline={commentary.headline()}
                spoken={commentary.last_move()}
                {remark}
                thinking={reply.is_thinking() || hint.thinking}
            />
            <Controls
                over={history.status().is_over()}
                onnew={onbegin.reform(move |()| setup(length))}
                onundo={progress.take_back.clone().or(undo)}
                onredo={game.redo_target().map(|_| game.callback(|()| Action::Redo))}
                onhint={hint.onask}
                onrestore={game.can_restore().then(|| game.callback(|()| Action::Restore))}
            />
            {hint.card}
            {review.card}
            {invite_button(Variant::Backgammon(length.unwrap_or(1).min(MAX_MATCH_LENGTH)))}
            {opponent_picker(game.computer(), SIDES, levels, Level::Strong, game.callback(Action::SetComputer))}
            <div class="card">{choice("Play", lengths(), &length, onbegin.reform(setup))}</div>
            <MoveList ply={moves.len()} {moves} />
            {resign_fold(session, game.person(), &ondecide)}
            {fold("Dice", roll_counts(history, &names))}
            {fold("Copy, paste and export", html! {
                <>
                    <PositionIds session={session.clone()} onopen={onbegin} />
                    {export_button(history, &names)}
                </>
            })}
            {fold("Players", html! {
                <PlayerNames
                    sides={SIDES}
                    names={game.typed_names().clone()}
                    onrename={game.callback(|(seat, name)| Action::Rename(seat, name))}
                />
            })}
            {fold("How to play", how_to_play())}
        </GamePage>
    }
}

fn decider(game: &Kept<Backgammon>, seat: Option<Seat>) -> Callback<Decision> {
    let Some(seat) = seat else { return Callback::noop() };
    let state = Box::new(game.history().state().clone());
    game.callback(move |decision| Action::Decide {
        state: state.clone(),
        seat,
        decision,
        seed: browser::random(),
    })
}

#[hook]
fn use_computer(game: &Kept<Backgammon>, remark_to_read: bool) -> Thought<Decision> {
    let (history, computer) = (game.history(), game.computer_to_act());
    let seed = game.stopwatch().began().wrapping_add(history.ply() as u64);
    let job =
        computer.map(|computer| Decide { history: history.clone(), level: computer.level, seed });
    let slow = remark_to_read || history.state().stage() != Stage::Roll;
    let onanswer = decider(game, computer.map(|computer| computer.seat));
    use_answer(job, if slow { READING_PACE_MS } else { PACE_MS }, onanswer)
}

struct Hinting {
    onask: Option<Callback<()>>,
    thinking: bool,
    verdict: Option<String>,
    suggestion: Option<Play>,
    card: Option<Html>,
    failure: Option<Html>,
}

#[hook]
fn use_hint(game: &Kept<Backgammon>) -> Hinting {
    let session = game.history().state();
    let (shown, onshow) = use_choice(session);
    let possible =
        game.person().is_some() && !session.is_between_games() && session.resignation().is_none();
    let shown = shown.filter(|_| possible);
    let thought = use_thought(shown.map(|_| Advise(game.history().clone())), 0);
    let hint = thought.answer().and_then(|hint| Option::as_ref(hint)).zip(shown);
    Hinting {
        onask: possible.then(|| onshow.reform(|()| Some(0))),
        thinking: thought.is_thinking(),
        verdict: hint.and_then(|(hint, _)| verdict(session, hint)),
        suggestion: hint.and_then(|(hint, shown)| match hint {
            Hint::Plays(plays) => plays.get(shown).map(|ranked| ranked.play.clone()),
            Hint::Cube(_) => None,
        }),
        card: hint.map(|(hint, shown)| hint_card(session, hint, shown, &onshow.reform(Some))),
        failure: thought.failure(),
    }
}

struct Review {
    shown: Option<Mistake>,
    card: Option<Html>,
    failure: Option<Html>,
}

#[hook]
fn use_review(game: &Kept<Backgammon>, commentary: &Commentary<'_>) -> Review {
    let history = game.history();
    let (shown, onshow) = use_choice(history.state());
    let finished = matches!(history.state().stage(), Stage::Finished(_));
    let job = finished.then(|| FindMistakes { history: history.clone(), seats: game.people() });
    let thought = use_thought(job, 0);
    let mistakes = thought.answer().map(|mistakes| mistakes.as_slice());
    let failure = thought.failure();
    Review {
        shown: mistakes.zip(shown).and_then(|(mistakes, shown)| mistakes.get(shown).cloned()),
        card: (finished && failure.is_none())
            .then(|| mistakes_card(commentary, mistakes, shown, &onshow)),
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
