//! The server's values as a player reads them.

use protocol::{Clock, Kind, OnlineGame, Pairing, Person, PlayerId, Standing, Terms, Variant};

use crate::browser::Millis;
use crate::games::{self, by_kind};
use crate::stopwatch::clock_text;

pub fn name_of(person: Option<&Person>) -> String {
    person.map_or(t!(a_former_player), |person| &person.name).to_owned()
}

pub fn opponent(pairing: &Pairing, of: PlayerId) -> Option<&Person> {
    pairing.players.iter().filter_map(|(_, person)| person.as_ref()).find(|person| person.id != of)
}

pub fn variant(variant: Variant) -> String {
    games::variant_name(variant.kind(), variant)
}

pub fn terms(terms: Terms) -> String {
    let (variant, rated) = (variant(terms.variant()), terms.is_rated());
    match terms.clock() {
        None => t!(terms, variant, rated),
        Some(it) => t!(terms_with_clock, variant, rated, clock = clock(terms.kind(), it)),
    }
}

by_kind! {
    pub fn has_delay<G>() -> bool { <G as OnlineGame>::HAS_DELAY }
}

pub fn clock(kind: Kind, clock: Clock) -> String {
    let (seconds, extra) = match clock {
        Clock::Days { days } => return t!(clock_days, days),
        Clock::Live { seconds, increment } => (seconds, increment),
    };
    let time = if seconds % 60 == 0 {
        t!(clock_minutes, minutes = seconds / 60)
    } else {
        clock_text(seconds.into())
    };
    match extra {
        0 => time,
        _ if has_delay(kind) => t!(clock_with_delay, time, extra),
        _ => t!(clock_with_increment, time, extra),
    }
}

/// A long span, to the nearest hour.
pub fn long_span(left: Millis) -> String {
    let hours = (left + 1_800_000) / 3_600_000;
    match (hours / 24, hours % 24) {
        (0, 0 | 1) => t!(span_minutes, minutes = left.div_ceil(60_000)),
        (0, hours) => t!(span_hours, hours),
        (days, 0) => t!(span_days, days),
        (days, hours) => t!(span_days_and_hours, days, hours),
    }
}

pub fn rating(standing: &Standing) -> String {
    format!("{}{}", standing.rating, if standing.provisional { "?" } else { "" })
}

pub fn record(Standing { wins, losses, draws, .. }: &Standing) -> String {
    format!("{wins}–{losses}–{draws}")
}

/// With a real minus sign.
pub fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs())
}
