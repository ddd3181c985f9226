use game::{PerSeat, Status};
use protocol::{Act, Ending, GameView, Request};
use yew::prelude::*;

use super::controls::GameControls;
use super::drafts::Drafts;
use super::players::{Clock, Players};
use super::scene::{OnlineProps, OnlineScene, online_scene};
use crate::online::chat::Chat;
use crate::online::hooks::use_actions;
use crate::online::state::Snapshot;
use crate::online::words;
use crate::route::Route;
use crate::storage::use_store;
use crate::table::Scene;
use crate::ui::sound::{self, Sound, Tone, tone};
use crate::ui::{
    CopyField, GamePage, MoveList, Replay, ScorePanel, StatusLine, remarks, use_change,
};

const YOUR_TURN: [Tone; 1] = [tone(0.15, 0.25, 660.0, 660.0)];

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    pub snapshot: Snapshot,
}

#[component]
pub fn Room(RoomProps { snapshot }: &RoomProps) -> Html {
    let (view, actions) = (&*snapshot.view, use_actions());
    let (id, stage, kind) = (view.id, view.stage, view.terms.kind());
    let (drafts, board_refusal) = (use_store::<Drafts>(), use_state_eq(|| None));
    let rewound = use_state(|| None);
    let names = names(view);

    let actor =
        view.seat.filter(|_| view.is_running() && snapshot.current && !actions.is_waiting());
    let onmove =
        actions.callback(move |choice| Request::Act { game: id, act: Act::Play { stage, choice } });
    let props = OnlineProps {
        view: snapshot.view.clone(),
        names: names.clone(),
        actor,
        rewound: *rewound,
        drafts,
        onmove: if actor.is_some() { onmove } else { Callback::noop() },
        onrefusal: board_refusal.setter().to_callback(),
    };
    let scene = online_scene(kind, props);

    let is_my_turn = view.is_running()
        && view.seat.is_some()
        && scene.as_ref().and_then(|it| it.scene.status.turn()) == view.seat;
    let voiced = scene.as_ref().is_some_and(|scene| scene.has_own_sounds);
    use_change((stage, is_my_turn, view.ending.is_some()), {
        let actions = actions.clone();
        move |&(stage_before, was_my_turn, was_over), &(stage, is_my_turn, is_over)| {
            actions.dismiss();
            sound_changes([
                (stage > stage_before && !voiced, Sound::Place),
                (is_my_turn && !was_my_turn, Sound::Tones(&YOUR_TURN)),
                (is_over && !was_over, Sound::End),
            ]);
        }
    });

    let Some(OnlineScene { scene, panel, length, has_take_backs, .. }) = scene else {
        return html! { <p class="sheet error">{"This game cannot be shown. Reload the page."}</p> };
    };
    let Scene { board, scores, between, status, headline, spoken, remark, moves, ply, .. } = scene;
    let status = view.ending.and_then(Ending::outcome).map_or(status, Status::Over);
    let is_open = view.ending.is_none() && !view.is_running();
    let headline = match view.ending.filter(|_| rewound.is_none()) {
        Some(ending) => verdict(ending, &names).unwrap_or(headline),
        None if is_open => "Waiting for an opponent.".to_owned(),
        None => headline,
    };
    let away = view.seats.find(|seated| seated.as_ref().is_some_and(|it| it.grace_ms.is_some()));
    let remark = remarks([
        actions.refusal().or_else(|| Option::clone(&board_refusal)).or(remark),
        is_my_turn.then(|| "Your turn.".to_owned()),
        away.map(|seat| format!("{} is away.", names[seat])),
    ]);
    let scores = html! {
        <ScorePanel {scores} {status}>
            if let Some(left) = view.clock_ms { <Clock {left} snapshot={snapshot.clone()} /> }
            {between}
        </ScorePanel>
    };
    let title = format!("{}{}", if is_my_turn { "Your turn · " } else { "" }, kind.name());
    html! {
        <GamePage {title} class={kind.into_str()} {scores} {board}>
            <StatusLine {headline} {spoken} {remark} thinking={is_open} />
            if is_open {
                <div class="card stack">
                    <CopyField label="Invite link" text={Route::Game { id }.link()} />
                    <p class="faint">{"The first to open it plays you. Anybody after that can watch."}</p>
                </div>
            }
            <GameControls view={snapshot.view.clone()} names={names.clone()} {has_take_backs} />
            if view.ending.is_some() {
                <Replay {length} ply={*rewound} onchange={rewound.setter().to_callback()} />
            }
            if view.ending.is_some() { {panel.clone()} }
            <Players snapshot={snapshot.clone()} />
            if view.seat.is_some() { <Chat room={protocol::Room::Game(id)} /> }
            if !is_open { <MoveList ply={ply.unwrap_or(moves.len())} {moves} /> }
            if view.is_running() { {panel} }
        </GamePage>
    }
}

fn sound_changes(changes: [(bool, Sound); 3]) {
    changes.into_iter().filter(|(happened, _)| *happened).for_each(|(_, tones)| sound::play(tones));
}

fn names(view: &GameView) -> PerSeat<String> {
    PerSeat::from_fn(|seat| match &view.seats[seat] {
        Some(seated) => words::name_of(seated.person.as_ref()),
        None => "Open seat".to_owned(),
    })
}

/// How a game ended, unless its board says so.
fn verdict(ending: Ending, names: &PerSeat<String>) -> Option<String> {
    let (loser, how) = match ending {
        Ending::PlayedOut(_) => return None,
        Ending::CalledOff => return Some("This game was called off.".to_owned()),
        Ending::Resigned(loser) => (loser, "resigned"),
        Ending::OutOfTime(loser) => (loser, "ran out of time"),
        Ending::StayedAway(loser) => (loser, "did not come back"),
    };
    Some(format!("{} wins: {} {how}.", names[loser.other()], names[loser]))
}
