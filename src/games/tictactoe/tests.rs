use game::{PerSeat, Rng, Seat};
use tictactoe::{Cell, Position};

use crate::storage;
use crate::table::Table;
use crate::table::tests::*;

impl RandomPlay for Position {
    fn random_decision(&self, _: Seat, rng: &mut Rng) -> Cell {
        rng.choice(self.legal_moves().collect::<Vec<_>>()).unwrap()
    }
}

test_the_table!(Position);

#[test]
fn a_save_of_version_1_opens() {
    let text = include_str!("../../../tests/fixtures/tictactoe.v1.json");
    let table: Table<Position> = storage::decode(text).unwrap();
    assert_eq!((table.history().ply(), table.actor()), (2, Some(Seat::Second)));
    assert_eq!((table.game().tally().wins, table.can_restore()), (PerSeat::new(1, 0), true));
}
