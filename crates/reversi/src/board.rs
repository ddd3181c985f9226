use crate::{Square, Squares};

/// The discs as bitboards, seen from the side to move. Colours are [`Position`](crate::Position)'s
/// business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub mover: u64,
    pub opponent: u64,
}

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The four lines through a square: the shift that steps along one, and the squares that can be
/// enclosed on it. Leaving out the outer columns stops a run from wrapping round the edge.
const LINES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, !0), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// The unbroken run of `discs` that starts one `step` from `origins`. It is at most six long.
#[inline(always)]
fn run(origins: u64, discs: u64, step: impl Fn(u64) -> u64) -> u64 {
    let pairs = discs & step(discs);
    let mut run = discs & step(origins);
    run |= discs & step(run);
    run |= pairs & step(step(run));
    run | pairs & step(step(run))
}

impl Board {
    pub const START: Self = Self { mover: 0x0000_0008_1000_0000, opponent: 0x0000_0010_0800_0000 };

    #[inline]
    pub const fn empties(self) -> Squares {
        Squares(!(self.mover | self.opponent))
    }

    #[inline]
    pub fn moves(self) -> Squares {
        let mut beyond_runs = 0;
        for (shift, inner) in LINES {
            let discs = self.opponent & inner;
            beyond_runs |= run(self.mover, discs, |bits| bits << shift) << shift;
            beyond_runs |= run(self.mover, discs, |bits| bits >> shift) >> shift;
        }
        Squares(beyond_runs & self.empties().0)
    }

    /// The discs that a move on the empty `square` turns: none if it is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> Squares {
        let mut flips = 0;
        for (shift, inner) in LINES {
            let discs = self.opponent & inner;
            let up = run(square.bit(), discs, |bits| bits << shift);
            let down = run(square.bit(), discs, |bits| bits >> shift);
            flips |= if (up << shift) & self.mover == 0 { 0 } else { up };
            flips |= if (down >> shift) & self.mover == 0 { 0 } else { down };
        }
        Squares(flips)
    }

    /// The board after a legal move, seen from the other side.
    #[inline]
    #[must_use]
    pub fn play(self, square: Square) -> Self {
        let Squares(flips) = self.flips(square);
        Self { mover: self.opponent ^ flips, opponent: self.mover | flips | square.bit() }
    }

    #[inline]
    #[must_use]
    pub const fn pass(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The number of leaves `depth` plies down. A pass is a ply; a finished game is one leaf.
    pub fn perft(self, depth: u32) -> u64 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => moves.len().max(1) as u64,
            _ if !moves.is_empty() => moves.map(|square| self.play(square).perft(depth - 1)).sum(),
            _ if self.pass().moves().is_empty() => 1,
            _ => self.pass().perft(depth - 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Walks square by square, as a person would.
    fn naive_flips(board: Board, from: Square) -> Squares {
        let mut flips = Vec::new();
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let next = |at: &Square| {
                Square::at(at.column().checked_add_signed(dx)?, at.row().checked_add_signed(dy)?)
            };
            let ray: Vec<_> = std::iter::successors(next(&from), next).collect();
            let run = ray.iter().take_while(|&&at| Squares(board.opponent).contains(at)).count();
            if ray.get(run).is_some_and(|&at| Squares(board.mover).contains(at)) {
                flips.extend(&ray[..run]);
            }
        }
        flips.into_iter().collect()
    }

    #[test]
    fn bitboards_agree_with_a_naive_walk() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..20_000 {
            let filled = rng.u64(..) | rng.u64(..);
            // Sparse movers leave the long runs that even odds almost never make.
            let mine = (0..=round % 3).fold(filled, |bits, _| bits & rng.u64(..));
            let board = Board { mover: mine, opponent: filled ^ mine };
            for square in board.empties() {
                assert_eq!(board.flips(square), naive_flips(board, square), "{board:x?} {square}");
            }
            let legal = board.empties().filter(|&square| !naive_flips(board, square).is_empty());
            assert_eq!(board.moves(), legal.collect(), "{board:x?}");
        }
    }

    #[test]
    fn perft_matches_the_published_counts() {
        let counts = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
        for (depth, count) in (1..).zip(counts) {
            assert_eq!(Board::START.perft(depth), count, "depth {depth}");
        }
    }
}
