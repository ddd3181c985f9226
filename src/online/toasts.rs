//! What must reach a player on any page: challenges, running games, and a lost connection.

use protocol::{Challenge, GameId, Me, Pairing, Request};
use yew::prelude::*;

use super::connection::use_connection;
use super::hooks::{Actions, use_actions};
use super::state::LinkState;
use super::words;
use crate::browser;
use crate::route::Route;
use crate::router::needs_server;
use crate::text::{Element, Worded, rich};
use crate::ui::sound::{self, Sound, Tone, tone};
use crate::ui::{button, use_change};

const BELL: [Tone; 2] = [tone(0.0, 0.5, 784.0, 784.0), tone(0.18, 0.7, 1047.0, 1047.0)];

#[derive(PartialEq, Properties)]
pub struct ToastsProps {
    pub route: Route,
}

#[component]
pub fn Toasts(ToastsProps { route }: &ToastsProps) -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let me = connection.me();
    let running: Vec<_> = me.iter().flat_map(|me| running_games(me)).collect();
    let challenges: Vec<_> =
        me.iter().flat_map(|me| me.challenges.iter().filter(|it| it.to.id == me.id)).collect();

    let is_playing = running.iter().any(|game| *route == Route::Game { id: game.id });
    let is_waiting = needs_server(route) && !is_playing;
    let ids = me.map(|_| running.iter().map(|game| game.id).collect::<Vec<GameId>>());
    use_change(ids, move |before, now| {
        let Some((before, now)) = before.as_ref().zip(now.as_ref()) else { return };
        if let Some(&id) = now.iter().find(|id| !before.contains(id)) {
            sound::play(Sound::Tones(&BELL));
            if is_waiting {
                Route::Game { id }.go();
            }
        }
    });
    use_change(challenges.len(), |before, now| {
        if now > before {
            sound::play(Sound::Tones(&BELL));
        }
    });

    let elsewhere = running.iter().filter(|_| !is_playing && *route != Route::Lobby).take(1);
    let trouble = match &connection.link {
        LinkState::Outdated => {
            let reload =
                button(t!(reload), "primary", Some(Callback::from(|()| browser::reload())));
            toast(t!(page_outdated).into(), reload)
        }
        LinkState::Lost(reason) if needs_server(route) => {
            let reason = reason.as_deref().unwrap_or(t!(the_connection_is_lost));
            toast(t!(reconnecting, reason).into(), Html::default())
        }
        _ => Html::default(),
    };
    html! {
        <div class="toasts">
            {trouble}
            {actions.notice()}
            {for challenges.iter().map(|challenge| challenge_toast(challenge, &actions))}
            {for elsewhere.map(|game| game_toast(game))}
        </div>
    }
}

fn running_games(me: &Me) -> impl Iterator<Item = &Pairing> {
    me.games.iter().filter(|game| words::opponent(game, me.id).is_some())
}

fn toast(text: Html, buttons: Html) -> Html {
    html! { <div class="toast" role="alert"><p>{text}</p>{buttons}</div> }
}

fn challenge_toast(Challenge { from, terms, .. }: &Challenge, actions: &Actions) -> Html {
    let accept =
        actions.on_then(Request::Accept { player: from.id, terms: *terms }, super::game::open());
    toast(
        rich(
            &t!(challenges_you, player = Element(0), terms = words::terms(*terms)),
            &[html! { <bdi>{&from.name}</bdi> }],
        ),
        html! { <>{button(t!(accept), "primary", accept)}{button(t!(decline), "", actions.on(Request::Decline(from.id)))}</> },
    )
}

fn game_toast(game: &Pairing) -> Html {
    toast(
        t!(game_is_running, game = game.terms.kind().words()).into(),
        html! { <a class="button primary" href={Route::Game { id: game.id }.href()}>{t!(go_to_it)}</a> },
    )
}
