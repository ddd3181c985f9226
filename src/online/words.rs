//! The server's values as a player reads them.

use protocol::{Arms, Pairing, Person, PlayerId, Standing, Terms, Variant};

pub fn name_of(person: Option<&Person>) -> String {
    person.map_or("A former player", |person| &person.name).to_owned()
}

pub fn opponent(pairing: &Pairing, of: PlayerId) -> Option<&Person> {
    pairing.players.iter().filter_map(|(_, person)| person.as_ref()).find(|person| person.id != of)
}

pub fn variant(variant: Variant) -> String {
    let name = variant.kind().name();
    match variant {
        Variant::Reversi | Variant::TicTacToe { size: 3, .. } => name.to_owned(),
        Variant::Backgammon(length) => format!("{name} to {length}"),
        Variant::TicTacToe { size: 15, line: 5 } => "Gomoku".to_owned(),
        Variant::TicTacToe { size, line } => format!("{line} in a row on {size}×{size}"),
        Variant::Battleship(Arms::Classic) => format!("Classic {name}"),
        Variant::Battleship(Arms::Dealt) => name.to_owned(),
        Variant::Battleship(Arms::Bought) => format!("{name} with bought power-ups"),
    }
}

pub fn terms(terms: Terms) -> String {
    format!("{}, {}", variant(terms.variant()), if terms.is_rated() { "rated" } else { "unrated" })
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
