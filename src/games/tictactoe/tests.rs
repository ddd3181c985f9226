use game::{Outcome, PerSeat, Rng, Seat};
use tictactoe::{Cell, Level, O, Position, X};

use crate::storage::{self, Stored};
use crate::table::tests::*;
use crate::table::{Computer, Group, Opponent, Table, Tally, TallyStart};

const SAMPLE: &str = include_str!("../../../tests/fixtures/tictactoe.v1.json");

impl RandomPlay for Position {
    fn random_decision(&self, _: Seat, rng: &mut Rng) -> Cell {
        rng.choice(self.legal_moves().collect::<Vec<_>>()).unwrap()
    }
}

test_the_table!(Position);

#[test]
fn a_save_of_version_1_opens() {
    let table: Table<Position> = storage::decode(SAMPLE).unwrap();
    assert_eq!((table.history().ply(), table.actor()), (2, Some(Seat::Second)));
    // The one win that version 1 had counted is that of the replaced game, which is filed.
    assert_eq!((results(&table), table.can_restore()), (vec![(Outcome::Win(X), false)], true));
    assert_eq!(table.tally_start, TallyStart::default());
}

#[test]
fn a_tally_of_version_1_becomes_a_balance_less_the_game_that_is_filed() {
    let start = |wins| {
        let text = SAMPLE.replace(r#""wins":[1,0]"#, wins);
        storage::decode::<Table<Position>>(&text).unwrap().tally_start
    };
    assert_eq!(
        (start(r#""wins":[5,2]"#).balance.wins, start(r#""wins":[5,2]"#).since),
        (PerSeat::new(4, 2), 0)
    );
    // After `Clear the tally`, the replaced game is filed and not counted.
    assert_eq!(start(r#""wins":[0,0]"#).since, 1_798_230_659_356 + 690);
}

#[test]
fn against_the_computer_the_tally_follows_the_person_to_the_other_side() {
    let won = Group {
        level: Some(Level::Easy),
        by_link: false,
        apart: false,
        outcome: Outcome::Win(Seat::First),
    };
    let groups = [(won, 3), (Group { apart: true, ..won }, 1), (Group { level: None, ..won }, 9)];
    let tally = |seat| {
        let opponent = Opponent::Computer(Computer { seat, level: Level::Hard });
        let (tally, apart) = TallyStart::default().tally(&groups, opponent);
        (tally.wins, apart)
    };
    assert_eq!([O, X].map(tally), [(PerSeat::new(3, 0), 1), (PerSeat::new(0, 3), 1)]);
}

#[test]
fn what_a_tab_of_version_1_goes_on_counting_is_added_once() {
    let save = |wins: &str, later: u64| {
        let text = SAMPLE.replace(r#""wins":[1,0]"#, wins);
        storage::decode::<Table<Position>>(&text.replace(":17982", &format!(":{}", 17982 + later)))
            .unwrap()
    };
    let mut table = save(r#""wins":[5,2]"#, 0);
    // X has won three more and O one, and the last of X's is the game that can be brought back.
    for _ in 0..2 {
        table.take_in(save(r#""wins":[8,3]"#, 1));
        assert_eq!(
            (table.tally_start.balance.wins, results(&table).len()),
            (PerSeat::new(6, 3), 2)
        );
    }
}

#[test]
fn an_imported_tally_leaves_out_no_game_that_is_counted_here() {
    let balance = Tally { draws: 3, ..Tally::default() };
    let (unset, theirs) =
        (TallyStart::default(), TallyStart { since: 9, balance, ..TallyStart::default() });
    assert_eq!(unset.merged(theirs, false), theirs);
    assert_eq!(unset.merged(theirs, true), TallyStart { since: 0, ..theirs });
    let cleared = TallyStart { since: 5, ..unset };
    assert_eq!(cleared.merged(theirs, false), cleared);
}
