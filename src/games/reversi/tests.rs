use game::{Outcome, Rng, Seat, Status};
use reversi::{BLACK, Position, Refusal, Square, WHITE};

use crate::stopwatch::Reading;
use crate::storage;
use crate::table::tests::*;
use crate::table::{Action, OpenRequest, Opponent, Table};

/// Black must pass after the last of these.
const TO_A_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
const WIPE_OUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

impl RandomPlay for Position {
    fn random_decision(&self, _: Seat, rng: &mut Rng) -> Square {
        rng.choice(self.legal_moves()).unwrap()
    }
}

test_the_table!(Position);

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn table(moves: &str) -> Table<Position> {
    played(two_people(Position::START), moves)
}

fn played(mut table: Table<Position>, moves: &str) -> Table<Position> {
    moves.split_whitespace().for_each(|name| decide(&mut table, square(name), 0, 0));
    table
}

fn new_game() -> Action<Position> {
    begin(Position::START, 2)
}

#[test]
fn an_illegal_click_changes_nothing_and_is_explained_until_the_next_move() {
    let refused = table("f5 a1");
    assert_eq!(refused.history(), table("f5").history());
    assert_eq!(refused.refusal(), Some(&Refusal::EnclosesNothing(square("a1"))));
    assert_eq!(table("f5 a1 d6"), table("f5 d6"));
}

#[test]
fn undo_and_redo_cross_a_pass() {
    let passed = table(TO_A_PASS);
    assert_eq!(passed.history().status(), Status::Turn(WHITE));
    let undone = after(passed.clone(), [Action::Undo]);
    assert_eq!((undone.history().ply(), undone.history().status()), (7, Status::Turn(WHITE)));
    assert_eq!(after(undone, [Action::Redo]).history(), passed.history());
}

#[test]
fn a_replaced_game_comes_back_even_after_new_game_is_pressed_twice() {
    let restored = after(table("f5 d6"), [new_game(), new_game(), Action::Restore]);
    assert_eq!(restored.game(), table("f5 d6").game());
}

#[test]
fn restoring_keeps_the_game_that_it_replaces_in_turn() {
    let second = played(after(table("f5"), [new_game()]), "d3");
    assert_eq!(after(second, [Action::Restore, Action::Restore]).history(), table("d3").history());
}

#[test]
fn the_stopwatch_runs_only_until_the_game_ends() {
    assert!(!table(WIPE_OUT).game().stopwatch.is_running());
    assert!(after(table(WIPE_OUT), [Action::Undo]).game().stopwatch.is_running());
}

#[test]
fn a_win_is_counted_once_even_if_the_game_is_stepped_back() {
    for actions in
        [[new_game(), new_game()], [Action::Undo, new_game()], [Action::Undo, Action::Redo]]
    {
        assert_eq!(results(&after(table(WIPE_OUT), actions)), [(Outcome::Win(BLACK), false)]);
    }
}

#[test]
fn another_ending_is_another_game_and_counts_apart() {
    let mut table = after(table(WIPE_OUT), [Action::Undo, Action::Undo]);
    let rng = &mut Rng::with_seed(1);
    while !table.game().is_over() {
        step(&mut table, rng, 0);
    }
    let second = table.history().status().outcome().unwrap();
    assert_eq!(results(&table), [(Outcome::Win(BLACK), false), (second, true)]);
}

#[test]
fn against_the_computer_undo_goes_back_to_the_persons_turn() {
    let undone = after(table("f5 d6 c3 d3"), [computer_plays(WHITE), Action::Undo]);
    assert_eq!(undone.history().ply(), 2);
    assert!(!after(table("f5"), [computer_plays(BLACK)]).can_undo());
}

#[test]
fn nobody_moves_for_the_computer_and_a_stale_reply_is_dropped() {
    let waiting = after(table("f5"), [computer_plays(WHITE)]);
    let stale = Action::Reply(decided(&table(""), square("d6"), 0));
    assert_eq!(after(played(waiting.clone(), "d6"), [stale]), waiting);
}

#[test]
fn an_opponent_chosen_after_the_end_plays_only_the_next_game() {
    let chosen = reloaded(&after(table(WIPE_OUT), [computer_plays(WHITE)]));
    assert_eq!((chosen.game().opponent, chosen.game().is_mixed()), (Opponent::Person, false));
    assert_eq!(chosen.names()[WHITE], "White");
    assert_eq!(after(chosen, [new_game()]).game().opponent.only_person(), Some(BLACK));
}

#[test]
fn a_save_keeps_the_undone_moves_the_names_and_the_replaced_game() {
    let rest = [Action::Undo, Action::Rename(BLACK, "Zoë".into()), Action::Show(false)];
    let saved = after(played(after(table("f5"), [new_game()]), "d3"), rest);
    assert_eq!(reloaded(&saved), saved);
}

#[test]
fn a_save_of_version_1_opens() {
    let text = include_str!("../../../tests/fixtures/reversi.v1.json");
    let table: Table<Position> = storage::decode(text).unwrap();
    assert_eq!((table.history().ply(), table.history().events().len()), (8, 9));
    assert_eq!(
        table.game().opponent.computer().map(|it| (it.seat, it.level.number())),
        Some((WHITE, 3))
    );
    assert_eq!((table.names()[BLACK].as_str(), table.game().stopwatch.read(0)), ("Zoë", 2265));
    assert_eq!(after(table, [Action::Restore]).history(), self::table("f5 d6 c3").history());
}

#[test]
fn a_board_that_version_1_timed_without_a_move_starts_at_zero() {
    let mut save: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/reversi.v1.json")).unwrap();
    let history = &mut save["data"]["sitting"]["current"]["history"];
    (history["events"], history["undone"]) = (serde_json::json!([]), 0.into());
    let table: Table<Position> = storage::decode(&save.to_string()).unwrap();
    let reading = Reading { game: table.game().id, elapsed: 9000 };
    assert_eq!(after(table, [Action::CatchUp(reading)]).game().stopwatch.read(0), 0);
}

#[test]
fn a_game_that_is_brought_back_has_its_own_players_again() {
    let named = |moves, name: &str| after(table(moves), [Action::Rename(BLACK, name.into())]);
    let filed = storage::decode(&named("d3", "Ann").records()[0].game).unwrap();
    let resumed = after(named("f5", "Bo"), [Action::Open(OpenRequest::Resume(filed), 0)]);
    assert_eq!(resumed.names()[BLACK], "Ann");
    assert_eq!(after(resumed, [Action::Restore]).names()[BLACK], "Bo");
}

#[test]
fn a_move_from_far_back_files_what_it_cuts_off_and_a_take_back_does_not() {
    let long = table("e6 f4 e3 f6 g5 d6 e7 f5");
    let branched = played(after(long.clone(), [Action::GoTo(1)]), "f6");
    assert_eq!(branched.unfiled()[0].game.history, *long.history());
    let taken_back = played(after(long, [Action::Undo, Action::Undo]), "c5");
    assert_eq!((taken_back.history().ply(), taken_back.unfiled().len()), (7, 0));
}
