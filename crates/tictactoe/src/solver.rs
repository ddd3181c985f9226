//! Exact play on boards of at most 64 cells.
//!
//! The one question is whether an attacker can force a line. Asking it of each side in turn tells
//! a win, a draw and a loss apart, and lets a search stop as soon as the attacker has no hope.

use std::fmt;

use game::Seat;

use crate::{Position, Setup};

const MAX_SOLVED_SIZE: usize = 5;
const TABLE_BITS: u32 = 18;

/// The result of best play from the empty board. The second player never wins: a spare mark
/// cannot hurt, so the first could steal the strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    First,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of size {0} is too large to solve: the limit is {MAX_SOLVED_SIZE}")]
pub struct TooLarge(pub usize);

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first",
            Self::Draw => "draw",
        })
    }
}

pub fn solve(setup: Setup) -> Result<Verdict, TooLarge> {
    let solver = Solver::new(setup, &|| false).filter(|_| setup.size() <= MAX_SOLVED_SIZE);
    match solver.and_then(|mut solver| solver.attack(0, 0)) {
        Some(true) => Ok(Verdict::First),
        Some(false) => Ok(Verdict::Draw),
        None => Err(TooLarge(setup.size())),
    }
}

/// Its methods give `None` once it is out of time.
pub(crate) struct Solver<'a> {
    windows: Vec<u64>,
    /// The attacker's and the defender's marks with the attacker to move, and who prevails.
    table: Vec<Option<(u64, u64, bool)>>,
    out_of_time: &'a dyn Fn() -> bool,
    nodes: u32,
}

/// The windows that one side could still fill.
struct Prospects {
    /// The cells that complete a line at once.
    wins: u64,
    /// The chance of filling each window by tossing coins, summed, with `CERTAIN` for 1.
    total: u32,
    by_cell: [u32; 64],
}

const CERTAIN: u32 = 1 << 8;

impl<'a> Solver<'a> {
    pub fn new(setup: Setup, out_of_time: &'a dyn Fn() -> bool) -> Option<Self> {
        let cells = setup.size() * setup.size();
        let mask = |window: Vec<usize>| window.iter().map(|index| 1 << index).sum();
        (cells <= 64).then(|| Self {
            windows: setup.windows().map(mask).collect(),
            table: vec![None; 1 << TABLE_BITS.min(cells as u32)],
            out_of_time,
            nodes: 0,
        })
    }

    /// The first of `moves` that wins for `seat`, or else the first that draws. None of them may
    /// complete a line.
    pub fn best_of(&mut self, position: &Position, seat: Seat, moves: &[usize]) -> Option<usize> {
        let marks = |seat| {
            (0..).zip(position.marks()).map(move |(at, &mark)| u64::from(mark == Some(seat)) << at)
        };
        let (ours, theirs): (u64, u64) = (marks(seat).sum(), marks(seat.other()).sum());
        for &at in moves {
            if self.defend(ours | 1 << at, theirs)? {
                return Some(at);
            }
        }
        for &at in moves {
            if !self.attack(theirs, ours | 1 << at)? {
                return Some(at);
            }
        }
        None
    }

    fn prospects(&self, ours: u64, theirs: u64) -> Prospects {
        let mut prospects = Prospects { wins: 0, total: 0, by_cell: [0; 64] };
        for window in self.windows.iter().filter(|&window| window & theirs == 0) {
            let missing = window & !ours;
            let chance = CERTAIN >> missing.count_ones();
            prospects.total += chance;
            prospects.wins |= if missing.is_power_of_two() { missing } else { 0 };
            cells(missing).for_each(|cell| prospects.by_cell[cell] += chance);
        }
        prospects
    }

    /// Whether the attacker, who is to move, can force a line.
    fn attack(&mut self, attacker: u64, defender: u64) -> Option<bool> {
        let hash = (attacker.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ defender)
            .wrapping_mul(0xd6e8_feb8_6659_fd93);
        let slot = (hash >> 40) as usize % self.table.len();
        if let Some((.., wins)) =
            self.table[slot].filter(|known| (known.0, known.1) == (attacker, defender))
        {
            return Some(wins);
        }
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(256) && (self.out_of_time)() {
            return None;
        }
        let (attack, counter) =
            (self.prospects(attacker, defender), self.prospects(defender, attacker));
        let mut wins = attack.wins != 0;
        if !wins && counter.wins.count_ones() < 2 {
            for cell in promising(counter.wins, &attack, &counter) {
                wins = self.defend(attacker | 1 << cell, defender)?;
                if wins {
                    break;
                }
            }
        }
        self.table[slot] = Some((attacker, defender, wins));
        Some(wins)
    }

    /// Whether the attacker can force a line although the defender is to move.
    fn defend(&mut self, attacker: u64, defender: u64) -> Option<bool> {
        let attack = self.prospects(attacker, defender);
        // Erdős and Selfridge: a defender who always takes the heaviest cell keeps this sum from
        // growing, and a full line alone would make it 1.
        if attack.total < CERTAIN {
            return Some(false);
        }
        let counter = self.prospects(defender, attacker);
        if counter.wins != 0 {
            return Some(false);
        }
        for cell in promising(attack.wins, &attack, &counter) {
            if !self.attack(attacker, defender | 1 << cell)? {
                return Some(false);
            }
        }
        Some(true)
    }
}

/// The `forced` cells if there are any, or else all that are of use to somebody, the best first.
fn promising(forced: u64, attack: &Prospects, counter: &Prospects) -> Vec<usize> {
    let weight = |&cell: &usize| 2 * attack.by_cell[cell] + counter.by_cell[cell];
    let mut moves: Vec<_> =
        cells(if forced == 0 { !0 } else { forced }).filter(|cell| weight(cell) > 0).collect();
    moves.sort_unstable_by_key(|cell| !weight(cell));
    moves
}

fn cells(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::X;

    #[test]
    fn small_boards_have_their_known_results() {
        use Verdict::{Draw, First};
        let known =
            [(3, 3, Draw), (4, 3, First), (4, 4, Draw), (5, 3, First), (5, 4, Draw), (5, 5, Draw)];
        for (size, line, verdict) in known {
            assert_eq!(solve(Setup::new(size, line, X).unwrap()), Ok(verdict), "{size}, {line}");
        }
    }

    #[test]
    fn a_large_board_is_refused() {
        assert_eq!(solve(Setup::GOMOKU), Err(TooLarge(15)));
    }
}
