//! The server's values as a player reads them.

use protocol::{Pairing, Person, PlayerId, Standing, Terms, Variant};

use crate::games;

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
    t!(terms, variant = variant(terms.variant()), rated = terms.is_rated())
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
