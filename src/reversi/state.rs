//! Reversi's game state: a [`Table`], whose reducer applies the rules and the automatic pass.

use game::{History, PerSeat};
use reversi::Position;
use reversi_engine::Level;
use serde::{Deserialize, Serialize};
use worker::Purpose;
use worker::reversi::Choose;

use crate::kept::{Kept, Preferences};
use crate::table::{Table, TableGame};

/// What `App` provides by context.
pub type ReversiTable = Kept<Table<Position>>;

impl TableGame for Position {
    const NAME: &'static str = "reversi";
    const SIDES: PerSeat<&'static str> = PerSeat::new("Black", "White");
    type Level = Level;
    type Choose = Choose;

    fn first_setup() -> Self {
        Self::START
    }

    fn choose(history: &History<Self>, purpose: Purpose<Level>) -> Choose {
        Choose(*history.state(), purpose)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub show_values: bool,
    pub random_opening: bool,
}

impl Preferences for Options {
    const NAME: &'static str = "reversi-options";
}

#[cfg(test)]
mod tests {
    use game::{Seat, Status};
    use reversi::{BLACK, Refusal, Square, WHITE};

    use super::*;
    use crate::kept::Keep;
    use crate::storage;
    use crate::table::{Action, Computer};

    /// Black must pass after the last of these.
    const TO_A_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
    const WIPE_OUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn table(moves: &str) -> Table<Position> {
        let plays = moves.split_whitespace().map(|name| Action::Play(square(name)));
        after(Table::fresh(0), plays)
    }

    fn after(
        mut table: Table<Position>,
        actions: impl IntoIterator<Item = Action<Position>>,
    ) -> Table<Position> {
        actions.into_iter().for_each(|action| table.reduce(action, 0));
        table
    }

    fn new_game() -> Action<Position> {
        Action::Begin(History::new(Position::START))
    }

    fn computer_plays(seat: Seat) -> Action<Position> {
        Action::SetComputer(Some(Computer { seat, level: Level::WEAKEST }))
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
        assert_eq!(after(undone, [Action::Redo]), passed);
    }

    #[test]
    fn a_replaced_game_comes_back_even_after_new_game_is_pressed_twice() {
        let restored = after(table("f5 d6"), [new_game(), new_game(), Action::Restore]);
        assert_eq!(restored, table("f5 d6"));
    }

    #[test]
    fn restoring_keeps_the_game_that_it_replaces_in_turn() {
        let actions = [new_game(), Action::Play(square("d3")), Action::Restore, Action::Restore];
        assert_eq!(after(table("f5"), actions).history(), table("d3").history());
    }

    #[test]
    fn the_stopwatch_is_live_only_until_the_game_ends() {
        assert!(table(WIPE_OUT).live_stopwatch().is_none());
        assert!(after(table(WIPE_OUT), [Action::Undo]).live_stopwatch().is_some());
    }

    #[test]
    fn a_win_is_counted_once_and_an_undone_one_not_at_all() {
        assert_eq!(after(table(WIPE_OUT), [new_game(), new_game()]).tally().wins[BLACK], 1);
        assert_eq!(after(table(WIPE_OUT), [Action::Undo, new_game()]).tally().wins[BLACK], 0);
    }

    #[test]
    fn against_the_computer_undo_goes_back_to_the_persons_turn() {
        let undone = after(table("f5 d6 c3 d3"), [computer_plays(WHITE), Action::Undo]);
        assert_eq!(undone.history().ply(), 2);
        assert_eq!(after(table("f5"), [computer_plays(BLACK)]).undo_target(), None);
    }

    #[test]
    fn nobody_moves_for_the_computer_and_a_stale_reply_is_dropped() {
        let waiting = after(table("f5"), [computer_plays(WHITE)]);
        let stale = Action::Reply(Position::START, square("d6"));
        assert_eq!(after(waiting.clone(), [Action::Play(square("d6")), stale]), waiting);
    }

    #[test]
    fn a_save_keeps_the_undone_moves_the_names_and_the_replaced_game() {
        let rename = Action::Rename(BLACK, "Zoë".into());
        let saved =
            after(table("f5"), [new_game(), Action::Play(square("d3")), Action::Undo, rename]);
        assert_eq!(storage::decode(1, &storage::encode(1, &saved)), Ok(saved));
    }
}
