//! Choosing a game, and finding somebody to play it with.

use protocol::{Kind, Request, Terms, Variant};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::browser;
use crate::games::battleship::FleetEditor;
use crate::games::lobby_variants;
use crate::online::connection::use_connection;
use crate::online::hooks::use_actions;
use crate::online::shop::Shop;
use crate::online::{game, words};
use crate::storage::{Preferences, Versioned};
use crate::text::Worded;
use crate::ui::{button, choice, segments, switch};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wanted(pub Terms);

impl Default for Wanted {
    fn default() -> Self {
        Self(Terms::REVERSI)
    }
}

impl Versioned for Wanted {}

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
    let (seed, fleet) = (*use_state(browser::random), use_state(|| None));
    let (variant, rated) = (terms.variant(), terms.is_rated());
    let propose = onchange.filter_reform(|(variant, rated): (Variant, bool)| {
        Terms::new(variant, rated && variant.is_even()).ok()
    });
    let propose = Callback::from(move |proposal| propose.emit(proposal).unwrap_or_default());
    let onvariant = propose.reform(move |variant| (variant, rated));
    let kinds = Kind::ALL.map(|kind| (kind, kind.words()));
    let offered = lobby_variants(terms.kind());

    let seek = move |fleet| Request::Seek { terms, fleet };
    let invite =
        button(t!(invite_a_friend), "", actions.on_then(Request::Invite(terms), game::open()));
    let way_on = match (connection.me().and_then(|me| me.seeking), variant) {
        (Some(sought), _) => html! {
            <>
                <p class="status thinking" role="status">
                    <strong>{t!(seeking_opponent)}</strong><span>{words::terms(sought)}</span>
                </p>
                {button(t!(stop_waiting), "", actions.on(Request::StopSeeking))}
            </>
        },
        (None, Variant::Battleship(arms)) if *placing => {
            let onready =
                connection.is_up().then(|| actions.callback(move |fleet| seek(Some(fleet))));
            let (fleet, onchange) =
                (Option::clone(&fleet), fleet.setter().to_callback().reform(Some));
            html! { <div class="battleship"><FleetEditor settings={arms.settings()} {seed} {fleet} {onchange} {onready} /></div> }
        }
        (None, _) => {
            let find = match variant {
                Variant::Battleship(_) => Some(placing.setter().to_callback().reform(|()| true)),
                _ => actions.on(seek(None)),
            };
            html! { <div class="controls">{button(t!(find_an_opponent), "primary", find)}{invite}</div> }
        }
    };
    html! {
        <>
            <section class="card stack start" aria-label={t!(new_game)}>
                {segments(t!(game), kinds, &terms.kind(), onvariant.reform(|kind| lobby_variants(kind)[0]))}
                <div class="fields">
                    if offered.len() > 1 {
                        {choice(t!(lobby_variant), offered.into_iter().map(|it| (it, words::variant(it))), &variant, onvariant)}
                    }
                    if variant.is_even() { {switch(t!(rated), rated, propose.reform(move |rated| (variant, rated)))} }
                </div>
                {way_on}
                {actions.notice()}
            </section>
            if !variant.is_even() { <Shop /> }
        </>
    }
}
