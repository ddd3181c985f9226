//! Choosing a game, and finding somebody to play it with.

use protocol::{Arms, Kind, MAX_MATCH_LENGTH, Request, Terms, Variant};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::battleship::FleetEditor;
use crate::kept::Preferences;
use crate::online::connection::use_connection;
use crate::online::hooks::use_actions;
use crate::online::shop::Shop;
use crate::online::{game, words};
use crate::ui::{button, choice, segments, switch};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wanted(pub Terms);

impl Default for Wanted {
    fn default() -> Self {
        Self(Terms::REVERSI)
    }
}

impl Preferences for Wanted {
    const NAME: &'static str = "lobby";
}

#[derive(PartialEq, Properties)]
pub struct StartProps {
    pub terms: Terms,
    pub onchange: Callback<Terms>,
}

#[component]
pub fn Start(&StartProps { terms, ref onchange }: &StartProps) -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let placing = use_state(|| false);
    let (variant, rated) = (terms.variant(), terms.is_rated());
    let propose = onchange.filter_reform(|(variant, rated): (Variant, bool)| {
        Terms::new(variant, rated && variant.is_even()).ok()
    });
    let propose = Callback::from(move |proposal| propose.emit(proposal).unwrap_or_default());
    let onvariant = propose.reform(move |variant| (variant, rated));
    let kinds = Kind::ALL.map(|kind| (kind, kind.name().to_owned()));
    let offered = variants(terms.kind());

    let seek = move |fleet| Request::Seek { terms, fleet };
    let invite =
        button("Invite a friend", "", actions.on_then(Request::Invite(terms), game::open()));
    let way_on = match (connection.me().and_then(|me| me.seeking), variant) {
        (Some(sought), _) => html! {
            <>
                <p class="status thinking" role="status">
                    <strong>{"Waiting for an opponent"}</strong><span>{words::terms(sought)}</span>
                </p>
                {button("Stop waiting", "", actions.on(Request::StopSeeking))}
            </>
        },
        (None, Variant::Battleship(arms)) if *placing => {
            let onready =
                connection.is_up().then(|| actions.callback(move |fleet| seek(Some(fleet))));
            html! { <div class="battleship"><FleetEditor settings={arms.settings()} {onready} /></div> }
        }
        (None, _) => {
            let find = match variant {
                Variant::Battleship(_) => Some(placing.setter().to_callback().reform(|()| true)),
                _ => actions.on(seek(None)),
            };
            html! { <div class="controls">{button("Find an opponent", "primary", find)}{invite}</div> }
        }
    };
    html! {
        <>
            <section class="card stack start" aria-label="New game">
                {segments("Game", kinds, &terms.kind(), onvariant.reform(|kind| variants(kind)[0]))}
                <div class="fields">
                    if offered.len() > 1 {
                        {choice("Play", offered.into_iter().map(|it| (it, words::variant(it))), &variant, onvariant)}
                    }
                    if variant.is_even() { {switch("Rated", rated, propose.reform(move |rated| (variant, rated)))} }
                </div>
                {way_on}
                {actions.notice()}
            </section>
            if !variant.is_even() { <Shop /> }
        </>
    }
}

/// Few enough that two strangers will want the same. An invitation from a game's page has any.
fn variants(kind: Kind) -> Vec<Variant> {
    match kind {
        Kind::Reversi => vec![Variant::Reversi],
        Kind::Backgammon => (1..=MAX_MATCH_LENGTH).step_by(2).map(Variant::Backgammon).collect(),
        Kind::TicTacToe => {
            [(3, 3), (7, 4), (15, 5)].map(|(size, line)| Variant::TicTacToe { size, line }).into()
        }
        Kind::Battleship => {
            [Arms::Dealt, Arms::Classic, Arms::Bought].map(Variant::Battleship).into()
        }
    }
}
