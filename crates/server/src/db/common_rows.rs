//! The rows that several queries read.

use game::PerSeat;
use protocol::{GameId, Pairing, Person, PlayerId, Role, Terms};
use sqlx::FromRow;

use super::{Json, Word};

#[derive(FromRow)]
pub struct PersonRow {
    id: i64,
    name: String,
    role: Word<Role>,
}

impl From<PersonRow> for Person {
    fn from(PersonRow { id, name, role }: PersonRow) -> Self {
        Self { id: PlayerId(id), name, guest: role.0 == Role::Guest }
    }
}

/// A person from an outer join.
pub fn person(id: Option<i64>, name: Option<String>, role: Option<Word<Role>>) -> Option<Person> {
    Some(PersonRow { id: id?, name: name?, role: role? }.into())
}

/// A row of the view `pairings`.
#[derive(FromRow)]
pub struct PairingRow {
    id: i64,
    terms: Json<Terms>,
    first_id: Option<i64>,
    first_name: Option<String>,
    first_role: Option<Word<Role>>,
    second_id: Option<i64>,
    second_name: Option<String>,
    second_role: Option<Word<Role>>,
}

impl From<PairingRow> for Pairing {
    fn from(row: PairingRow) -> Self {
        let first = person(row.first_id, row.first_name, row.first_role);
        let second = person(row.second_id, row.second_name, row.second_role);
        Self { id: GameId(row.id), terms: row.terms.0, players: PerSeat::new(first, second) }
    }
}

/// The values that `rows` stand for.
pub fn convert<Row: Into<T>, T>(rows: Vec<Row>) -> Vec<T> {
    rows.into_iter().map(Into::into).collect()
}
