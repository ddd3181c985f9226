//! One tap to a rated game on the usual terms, and what there is to do until somebody comes.

use std::rc::Rc;

use ::game::{History, Rng, Seat};
use protocol::{Clock, Kind, Lobby, Me, Request, Terms, Variant};
use yew::prelude::*;

use crate::browser;
use crate::games::{self, by_kind, lobby_variants};
use crate::online::hooks::Actions;
use crate::online::{game, words};
use crate::table::OpenRequest;
use crate::ui::{ONCE, button};

pub const USUAL_DAYS: Clock = Clock::Days { days: 3 };

/// Quick, slow and by days. A delay is longer than an increment, since it is not saved up.
pub fn usual_clocks(kind: Kind) -> [Clock; 3] {
    if words::has_delay(kind) {
        [Clock::minutes(1, 8), Clock::minutes(3, 12), USUAL_DAYS]
    } else {
        [Clock::minutes(3, 2), Clock::minutes(10, 5), USUAL_DAYS]
    }
}

pub fn quick_pairing(me: &Me, lobby: &Lobby, actions: &Actions) -> Html {
    let tile = |terms: Terms| {
        let is_sought = me.seeks.contains(&terms);
        let request = if is_sought {
            Request::WithdrawSeek(terms)
        } else {
            Request::Seek { terms, fleet: None }
        };
        let onclick = actions.on_then(request, game::open()).map(|press| press.reform(|_| ()));
        let count = lobby
            .seeks
            .iter()
            .filter(|seek| seek.terms == terms && seek.person.id != me.id)
            .count();
        html! {
            <button type="button" class={ONCE} aria-pressed={is_sought.to_string()} disabled={onclick.is_none()} {onclick}>
                {terms.clock().map(|clock| words::clock(terms.kind(), clock))}
                if is_sought { {" "}<small>{t!(you_are_waiting)}</small> }
                else if count > 0 { {" "}<small>{t!(players_waiting, count)}</small> }
            </button>
        }
    };
    let tiles = |kind| {
        let variant = lobby_variants(kind)[0];
        let terms = usual_clocks(kind)
            .into_iter()
            .flat_map(|clock| Terms::new(variant, true)?.with_clock(Some(clock)));
        html! {
            <div role="group" aria-label={words::variant(variant)}>
                <h3>{games::icon(kind).with(&words::variant(variant))}</h3>
                {for terms.map(tile)}
            </div>
        }
    };
    html! {
        <section class="card stack quick" aria-label={t!(quick_pairing)}>
            <h2>{t!(quick_pairing)}</h2>
            {for Kind::ALL.map(tiles)}
        </section>
    }
}

/// While the player waits for a live game. It stays in view, wherever the lobby is scrolled to.
pub fn waiting(me: &Me, actions: &Actions) -> Html {
    let Some(terms) = me.live_seek() else {
        return Html::default();
    };
    let play = Callback::from(move |()| play_the_computer(terms.kind(), terms.variant()));
    html! {
        <div class="card stack waiting">
            <p class="status thinking" role="status">
                <strong>{t!(seeking_opponent)}</strong><span>{words::terms(terms)}</span>
            </p>
            <div class="controls">
                {button(t!(computer_meanwhile), "primary", Some(play))}
                {button(t!(stop_waiting), "", actions.on(Request::WithdrawSeek(terms)))}
            </div>
        </div>
    }
}

by_kind! {
    fn play_the_computer<G>(variant: Variant) -> () {
        if let Ok(setup) = G::deal(variant, &mut Rng::with_seed(browser::random())) {
            let history = Rc::new(History::new(setup));
            OpenRequest::<G>::PlayOn { history, person: Seat::First, against_computer: true }.send();
        }
    }
}
