//! The computer player.

mod field;
#[cfg(test)]
mod tests;
mod threats;

use std::time::Duration;

use fastrand::Rng;
use game::{Game, Seat};
use serde::{Deserialize, Serialize};

use crate::solver::Solver;
use crate::{Cell, Position};
use field::Field;
use threats::Budget;

/// The time since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

const SOLVING_TIME: Duration = Duration::from_millis(400);
const THINKING_TIME: Duration = Duration::from_millis(800);
/// With more empty cells than this, solving is not worth a try.
const SOLVABLE_CELLS: usize = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Builds its own lines, and overlooks half of the other side's threats.
    Easy,
    /// Takes the cell that does most for both sides' lines, without looking ahead.
    #[default]
    Medium,
    /// Looks two moves ahead.
    Hard,
    /// Solves small boards, and searches for threats on large ones.
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
        }
    }
}

/// The move of a player of this `level`, unless the game is over.
pub fn choose(position: &Position, level: Level, rng: &mut Rng, clock: Clock) -> Option<Cell> {
    let (start, seat) = (clock(), position.status().turn()?);
    let elapsed = || clock().saturating_sub(start);
    let mut field = Field::new(position);

    let mut forced = field.gaps(seat, 1);
    if forced.is_empty() && (level > Level::Easy || rng.bool()) {
        forced = field.gaps(seat.other(), 1);
    }
    let mut moves: Vec<_> = field.empty_cells().collect();
    rng.shuffle(&mut moves);
    moves.sort_by_cached_key(|&cell| match level {
        Level::Easy => -field.promise(cell, seat) * rng.i32(1..=4),
        _ => -field.merit(cell, seat),
    });

    let index = rng.choice(forced).or_else(|| match level {
        Level::Easy | Level::Medium => moves.first().copied(),
        Level::Hard => {
            let mut budget = Budget { steps: 20_000, out_of_time: &|| elapsed() > THINKING_TIME };
            threats::search(&mut field, seat, &moves, 2, &mut budget)
        }
        Level::Expert => expert_move(position, &mut field, seat, &moves, &elapsed),
    })?;
    position.setup().cell(index)
}

/// The top level's move, the same whenever it is asked for.
pub fn hint(position: &Position, clock: Clock) -> Option<Cell> {
    choose(position, Level::Expert, &mut Rng::with_seed(0), clock)
}

/// Neither side can win at once.
fn expert_move(
    position: &Position,
    field: &mut Field,
    seat: Seat,
    moves: &[usize],
    elapsed: Clock,
) -> Option<usize> {
    let out_of_time = || elapsed() > THINKING_TIME;
    let budget = |steps| Budget { steps, out_of_time: &out_of_time };
    if let Some(four) = threats::win_by_fours(field, seat, &mut budget(30_000)) {
        return Some(four);
    }
    if moves.len() <= SOLVABLE_CELLS
        && let Some(mut solver) = Solver::new(position.setup(), &|| elapsed() > SOLVING_TIME)
        && let Some(proven) = solver.best_of(position, seat, moves)
    {
        return Some(proven);
    }
    let moves = threats::safe_moves(field, seat, moves, &mut budget(30_000));
    threats::search(field, seat, &moves, 10, &mut budget(100_000))
}
