//! The value of every move, searched ever deeper in short turns, between which a caller may go on
//! to another position and keep all that the engine has learnt.

use std::cmp::Reverse;
use std::time::Duration;

use reversi::{Position, Square};
use serde::{Deserialize, Serialize};

use crate::engine::line;
use crate::search::{Goal, Root, Search};
use crate::{Clock, Effort, Engine, MoveValue, Value};

/// A move is judged by a search this deep, or with this few empty squares by a solution.
const VERDICT_DEPTH: u8 = 12;
const VERDICT_SOLVES_FROM: u8 = 20;
/// The table holds most of the best line, so it needs little time of its own.
const LINE_TIME: Duration = Duration::from_millis(15);

/// How far the moves of a position have been searched. A later one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Rough,
    /// Far enough to judge a move by.
    Verdict,
    Exact,
}

/// The values of all the moves of a position, by one search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Valuation {
    /// The best first.
    pub moves: Vec<MoveValue>,
    /// The best move and the play that follows it, without passes.
    pub line: Vec<Square>,
    /// How many moves the search looked ahead.
    pub depth: u8,
    /// Of two searches of one depth, that with the greater care prunes less.
    pub care: u8,
    pub reach: Reach,
}

impl Valuation {
    pub fn value_of(&self, square: Square) -> Option<Value> {
        self.moves.iter().find(|it| it.square == square).map(|it| it.value)
    }
}

pub(crate) struct Deepening {
    position: Position,
    /// One for each move, but only one for those that symmetry makes the same.
    roots: Vec<Root>,
    /// Those that are left, the next one last.
    goals: Vec<Goal>,
    latest: Option<Valuation>,
}

impl Deepening {
    fn new(position: Position) -> Self {
        let board = position.board();
        let distinct = board.moves().filter(|&at| position.twins(at).next() == Some(at));
        let roots = distinct.filter_map(|at| Root::unbiased(board, [at])).collect();
        let mut goals: Vec<_> = Effort::timed(Duration::MAX).goals(board).collect();
        goals.reverse();
        Self { position, roots, goals, latest: None }
    }

    /// Returns the last goal that it reached for every move, if it reached one.
    fn search(&mut self, search: &mut Search, aim: Reach) -> Option<Goal> {
        let mut reached = None;
        while let Some(&goal) = self.goals.last()
            && self.latest.as_ref().is_none_or(|latest| latest.reach < aim)
        {
            let mut unfinished = self.roots.iter_mut().filter(|root| root.reached != goal);
            if unfinished.try_for_each(|root| root.deepen(search, goal)).is_err() {
                break;
            }
            (self.latest, reached) = (Some(self.valuation(goal)), self.goals.pop());
        }
        reached
    }

    fn valuation(&self, goal: Goal) -> Valuation {
        let with_twins = |best: MoveValue| {
            self.position.twins(best.square).map(move |square| MoveValue { square, ..best })
        };
        let mut moves: Vec<_> =
            self.roots.iter().map(MoveValue::best_of).flat_map(with_twins).collect();
        moves.sort_by_key(|it| Reverse(it.value.tenths()));
        let board = self.position.board();
        let is_solvable = board.empties().len() <= VERDICT_SOLVES_FROM.into();
        let reach = match goal.depth {
            _ if goal.is_exact_for(board) => Reach::Exact,
            VERDICT_DEPTH.. if !is_solvable => Reach::Verdict,
            _ => Reach::Rough,
        };
        Valuation { moves, line: Vec::new(), depth: goal.depth, care: goal.care, reach }
    }
}

impl Engine {
    /// Searches every move for about `time`, or until it has got as far as `aim`. Another call for
    /// the same position goes on from there. A finished game has no valuation.
    pub fn deepen(
        &mut self,
        position: Position,
        aim: Reach,
        time: Duration,
        clock: Clock,
    ) -> Option<Valuation> {
        position.legal_moves().next()?;
        let resumed = self.deepening.take().filter(|it| it.position == position);
        let mut deepening = resumed.unwrap_or_else(|| {
            // Only now, or the search would soon overwrite what its earlier turns have stored.
            self.table.grow_older();
            Deepening::new(position)
        });
        let reached = self.search_for(time, clock, |search| deepening.search(search, aim));
        if let Some((goal, latest)) = reached.zip(deepening.latest.as_mut()) {
            let best = latest.moves.first()?.square;
            latest.line = self.search_for(LINE_TIME, clock, |it| line(it, position, best, goal));
        }
        self.deepening.insert(deepening).latest.clone()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use game::Game;

    use super::*;
    use crate::tests::{engine, random_position};

    #[test]
    fn short_turns_end_in_the_exact_value_of_every_move() {
        let (mut engine, mut rng) = (engine(), fastrand::Rng::with_seed(1));
        let position = random_position(17, &mut rng);
        // Each look at the clock takes a millisecond, so a turn is some 30,000 nodes.
        let now = Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + Duration::from_millis(1));
        let turn = |_| engine.deepen(position, Reach::Exact, Duration::from_millis(4), &clock);
        let mut turns = (0..5000).map_while(turn).enumerate();
        let (count, exact) = turns.find(|(_, it)| it.reach == Reach::Exact).unwrap();
        assert!(count > 3, "{count} turns test no resuming");
        assert_eq!((exact.moves.len(), exact.depth), (position.legal_moves().len(), 17));
        assert_eq!(exact.line[0], exact.moves[0].square);
        for MoveValue { square, value } in exact.moves {
            let next = position.after(&square).unwrap();
            let theirs = Value::Exact { discs: engine.solve(next, 1, |_| ()).discs };
            assert_eq!(value, if next.turn() == position.turn() { theirs } else { -theirs });
        }
    }

    #[test]
    fn moves_that_are_the_same_by_symmetry_have_one_value() {
        let clock = || Duration::ZERO;
        let found =
            engine().deepen(Position::START, Reach::Verdict, Duration::MAX, &clock).unwrap();
        assert_eq!((found.moves.len(), found.depth), (4, VERDICT_DEPTH));
        assert!(found.moves.iter().all(|it| it.value == found.moves[0].value));
    }
}
