//! Choosing any terms, for an offer, an invitation or a challenge.

use protocol::{Clock, Kind, Request, Terms, Variant};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::quick::usual_clocks;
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
        let [_, slow, _] = usual_clocks(Kind::Reversi);
        Self(Terms::REVERSI.with_clock(Some(slow)).unwrap_or(Terms::REVERSI))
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
    let (variant, rated, clock) = (terms.variant(), terms.is_rated(), terms.clock());
    let propose =
        onchange.filter_reform(|(variant, rated, clock): (Variant, bool, Option<Clock>)| {
            Terms::new(variant, rated && variant.is_even()).ok()?.with_clock(clock).ok()
        });
    let propose = Callback::from(move |proposal| propose.emit(proposal).unwrap_or_default());
    let onvariant = propose.reform(move |variant| (variant, rated, clock));
    // Each game has clocks of its own, so another game takes the one in the same place of its list.
    let place =
        clocks(terms.kind()).iter().position(|&offered| offered == clock).unwrap_or_default();
    let onkind = propose.reform(move |kind| (lobby_variants(kind)[0], rated, clocks(kind)[place]));
    let clock_name = |clock: Option<Clock>| {
        clock.map_or(t!(no_clock).into(), |it| words::clock(terms.kind(), it))
    };
    let kinds = Kind::ALL.map(|kind| (kind, kind.words()));
    let offered = lobby_variants(terms.kind());

    let seek = move |fleet| Request::Seek { terms, fleet };
    let invite =
        button(t!(invite_a_friend), "", actions.on_then(Request::Invite(terms), game::open()));
    let way_on = match variant {
        Variant::Battleship(arms) if *placing => {
            let (placing, actions) = (placing.setter(), actions.clone());
            let ready = move |fleet| {
                placing.set(false);
                actions.send(seek(Some(fleet)), game::open());
            };
            let onready = connection.is_up().then(|| Callback::from(ready));
            let (fleet, onchange) =
                (Option::clone(&fleet), fleet.setter().to_callback().reform(Some));
            html! { <div class="battleship"><FleetEditor settings={arms.settings()} {seed} {fleet} {onchange} {onready} /></div> }
        }
        _ => {
            let find = match variant {
                Variant::Battleship(_) => Some(placing.setter().to_callback().reform(|()| true)),
                _ => actions.on_then(seek(None), game::open()),
            };
            html! { <div class="controls">{button(t!(find_an_opponent), "", find)}{invite}</div> }
        }
    };
    html! {
        <>
            <section class="card stack start" aria-label={t!(your_own_terms)}>
                <h2>{t!(your_own_terms)}</h2>
                {segments(t!(game), kinds, &terms.kind(), onkind)}
                <div class="fields">
                    if offered.len() > 1 {
                        {choice(t!(lobby_variant), offered.into_iter().map(|it| (it, words::variant(it))), &variant, onvariant)}
                    }
                    {choice(t!(clock), clocks(terms.kind()).map(|it| (it, clock_name(it))), &clock, propose.reform(move |clock| (variant, rated, clock)))}
                    if variant.is_even() { {switch(t!(rated), rated, propose.reform(move |rated| (variant, rated, clock)))} }
                </div>
                {way_on}
                {actions.notice()}
            </section>
            if variant.has_bought_power_ups() { <div class="card stack"><h2>{t!(power_ups)}</h2><Shop /></div> }
        </>
    }
}

/// The usual ones are among them.
fn clocks(kind: Kind) -> [Option<Clock>; 10] {
    let live = if words::has_delay(kind) {
        [(1, 8), (3, 12), (6, 12), (10, 12), (20, 12)]
    } else {
        [(1, 1), (3, 2), (5, 3), (10, 5), (30, 20)]
    };
    let days = [1, 3, 7, 14].map(|days| Clock::Days { days });
    let mut clocks =
        live.map(|(minutes, extra)| Clock::minutes(minutes, extra)).into_iter().chain(days);
    std::array::from_fn(|_| clocks.next())
}
