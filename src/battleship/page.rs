use battleship::engine::Level;
use battleship::{Decision, Settings};
use game::Seat;
use protocol::{Arms, Variant};
use worker::battleship::Decide;
use yew::prelude::*;

use super::countdown::TurnClock;
use super::hand_over::HandOver;
use super::rules::{how_to_play, settings_fields};
use super::state::{Action, Battleship};
use super::{Commentary, SIDES, Surface};
use crate::browser;
use crate::invite::invite_button;
use crate::kept::{Kept, use_game_time, use_kept};
use crate::table::{Computer, opponent_picker};
use crate::thought::{use_answer, use_thought};
use crate::ui::{
    GamePage, MoveList, PlayerNames, ScorePanel, StatusLine, Timer, button, fold, remarks, switch,
    use_delay,
};

/// Leaves time to see what one's own shot did.
const REPLY_PACE_MS: u32 = 900;
const COVER_AFTER_MS: u32 = 1800;

#[component]
pub fn BattleshipPage() -> Html {
    let game = use_kept::<Battleship>();
    let (view, names) = (game.view(), game.names());
    let commentary = Commentary { view: &view, names: &names };
    use_game_time(&game, game.stopwatch());

    let awaited = game.awaited();
    let lingering = awaited.and(view.seat()).map(|_| COVER_AFTER_MS);
    use_delay(game.ply(), lingering, game.callback(|()| Action::Cover));

    let here = (game.stopwatch().began(), game.ply());
    let seed = *use_memo(here, |_| browser::random());
    let computer = game.computer_to_act();
    let onreply = decider(&game, computer.as_ref().map(|(computer, _)| computer.seat));
    let reply = use_answer(
        computer.map(|(Computer { level, .. }, view)| Decide { view, level, seed }),
        if view.is_placing() { 0 } else { REPLY_PACE_MS },
        Callback::from(move |decision: Option<_>| {
            decision.into_iter().for_each(|it| onreply.emit(it))
        }),
    );

    let asked_at = use_state(|| None);
    let may_ask = game.actor().is_some() && !view.is_placing();
    let job = (may_ask && *asked_at == Some(here)).then(|| Decide {
        view: view.clone(),
        level: Level::Admiral,
        seed,
    });
    let advice = use_thought(job, 0);
    let hint = match advice.answer().map(AsRef::as_ref) {
        Some(&Some(Decision::Act(action))) => Some(action),
        _ => None,
    };

    let board = match awaited.filter(|_| view.seat().is_none()) {
        Some(seat) => html! {
            <HandOver {seat} name={names[seat].clone()} onready={game.callback(|()| Action::Uncover)} />
        },
        None => {
            let ondecide = decider(&game, game.actor());
            html! { <Surface view={view.clone()} actor={game.actor()} names={names.clone()} {ondecide} {hint} /> }
        }
    };
    let scores = html! {
        <ScorePanel scores={commentary.scores()} status={view.status}>{clock(&game)}</ScorePanel>
    };
    let remark = remarks([
        game.refusal().map(|refusal| refusal.to_string()).or_else(|| commentary.remark()),
        hint.map(|hint| {
            format!("Try a {} at {}.", hint.power.map_or("shot", |power| power.name()), hint.at)
        }),
    ]);
    let failure = reply.failure().or_else(|| advice.failure());
    let (settings, opponent) = (view.settings.clone(), game.computer());
    let onsettings = game.callback(move |settings| begin(settings, opponent));
    let levels = Level::ALL.map(|level| (level, level.name().to_owned()));
    let onrename = game.callback(|(seat, name)| Action::Rename(seat, name));
    html! {
        <GamePage title="Battleship" class="battleship" notices={html! { <>{game.notice()}{failure}</> }} {scores} {board}>
            <StatusLine headline={commentary.headline()} {remark} thinking={reply.is_thinking()} />
            <div class="controls">
                {button("New game", if view.status.is_over() { "primary" } else { "" }, Some(onsettings.reform(move |()| settings.clone())))}
                {button("Hint", "", may_ask.then(|| Callback::from(move |()| asked_at.set(Some(here)))))}
                if game.can_restore() {
                    {button("Bring back the previous game", "link", Some(game.callback(|()| Action::Restore)))}
                }
            </div>
            if !view.is_placing() { <MoveList moves={commentary.moves()} ply={view.log.len()} /> }
            {invite_button(Variant::Battleship(if view.settings.dealt == 0 { Arms::Classic } else { Arms::Dealt }))}
            {opponent_picker(opponent, SIDES, levels, Level::Captain, opponent_setter(&game, &view.settings))}
            <div class="card fields">
                {settings_fields(&view.settings, &onsettings)}
                {switch("Count down each turn", game.has_countdown(), game.callback(Action::SetCountdown))}
            </div>
            {fold("Players", html! { <PlayerNames sides={SIDES} names={game.typed_names().clone()} {onrename} /> })}
            {fold("How to play", how_to_play(&view.settings))}
        </GamePage>
    }
}

fn decider(game: &Kept<Battleship>, seat: Option<Seat>) -> Callback<Decision> {
    let Some(seat) = seat else { return Callback::noop() };
    let ply = game.ply();
    game.callback(move |decision| Action::Decide { ply, seat, decision })
}

fn begin(settings: Settings, computer: Option<Computer<Level>>) -> Action {
    Action::Begin { settings, computer, seed: browser::random() }
}

/// Changing seats in a battle would show the other fleet, so it starts a new one.
fn opponent_setter(
    game: &Kept<Battleship>,
    settings: &Settings,
) -> Callback<Option<Computer<Level>>> {
    let (game, settings) = (game.clone(), settings.clone());
    Callback::from(move |new: Option<Computer<Level>>| match (game.computer(), new) {
        (None, None) => {}
        (Some(old), Some(new)) if old.seat == new.seat => {
            game.dispatch(Action::SetLevel(new.level))
        }
        _ => game.dispatch(begin(settings.clone(), new)),
    })
}

fn clock(game: &Kept<Battleship>) -> Html {
    let stopwatch = game.stopwatch();
    match game.deadline() {
        Some(deadline) => {
            let onexpire = game.callback(move |()| Action::Expire(deadline));
            html! { <TurnClock {stopwatch} {deadline} {onexpire} /> }
        }
        None if game.has_countdown() && !game.view().status.is_over() => Html::default(),
        None => html! { <Timer {stopwatch} /> },
    }
}
