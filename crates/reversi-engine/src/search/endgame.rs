//! The exact solver for the last dozen empty squares, where nearly all nodes are.
//!
//! Scores here are whole discs, and so even. Each function asks whether the score is above an odd
//! `target`, and answers with a bound on that side of it.

use reversi::{Board, Square, Squares};

use super::table::{Key, MULTIPLIERS};
use super::{CORNERS, Search, stability};
use crate::eval::final_discs;
use crate::kernel::{Kernel, after, last_flip_count};

/// The most empty squares that this solver takes.
pub const MAX_EMPTIES: u32 = 12;
const CACHED_BOARDS: usize = 1 << 14;
/// The largest lead that a game can end with.
const MAX_SCORE: i8 = 64;
/// Below every score, so it also says that no move was found.
const WORST: i32 = -(MAX_SCORE as i32) - 2;
/// The most empty squares at which moves are tried by parity, without sorting or the cache.
const MAX_UNSORTED_EMPTIES: u32 = 6;

// The parts of a move's merit, by which `fastest_first` sorts.
const SQUARE_WEIGHT: i32 = 3;
const ODD_QUADRANT_BONUS: i32 = 24;
/// More than the other parts add up to, so the best move of an earlier search comes first.
const CACHED_MOVE_BONUS: i32 = 4096;
const FRONTIER_PENALTY: i32 = 8;
/// For each reply that the move leaves. A corner counts twice.
const REPLY_PENALTY: i32 = 64;

// A rank is one integer that holds a move's merit, then its square, then its index among the moves.
const INDEX_BITS: u32 = 4;
const SQUARE_BITS: u32 = 6;
/// A power of two above `MAX_EMPTIES`, so that a remainder replaces the bounds check.
const MAX_MOVES: usize = 1 << INDEX_BITS;

/// Every square but those of the columns a and h, from which a shift would wrap to another row.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// How much a move is liked for its square alone.
#[rustfmt::skip]
const SQUARE_BONUS: [i32; 64] = [
    18, 4, 16, 12, 12, 16, 4, 18,
     4, 2,  6,  8,  8,  6, 2,  4,
    16, 6, 14, 10, 10, 14, 6, 16,
    12, 8, 10,  0,  0, 10, 8, 12,
    12, 8, 10,  0,  0, 10, 8, 12,
    16, 6, 14, 10, 10, 14, 6, 16,
     4, 2,  6,  8,  8,  6, 2,  4,
    18, 4, 16, 12, 12, 16, 4, 18,
];

/// The quadrants with an odd number of empty squares. Whoever starts there may also finish there.
#[derive(Clone, Copy)]
struct OddQuadrants(u64);

impl OddQuadrants {
    #[inline(always)]
    fn of(board: Board) -> Self {
        let mut odd = 0;
        for quadrant in QUADRANTS {
            odd |= quadrant * u64::from((board.empties().0 & quadrant).count_ones() % 2);
        }
        Self(odd)
    }

    #[inline(always)]
    fn after(self, square: Square) -> Self {
        let (lower_half, right_half) = (square.index() / 32 % 2, square.index() / 4 % 2);
        Self(self.0 ^ QUADRANTS[2 * lower_half + right_half])
    }
}

#[derive(Clone, Copy)]
struct Bounds {
    key: Key,
    lower: i8,
    upper: i8,
    best: Option<Square>,
}

impl Bounds {
    #[inline(always)]
    fn unknown(key: Key) -> Self {
        Self { key, lower: -MAX_SCORE, upper: MAX_SCORE, best: None }
    }
}

/// One thread's recent results. Unlike the shared table, it fits in the processor's cache.
pub struct Cache(Box<[Bounds; CACHED_BOARDS]>);

impl Cache {
    pub fn new() -> Self {
        Self(Box::new([Bounds::unknown(Key::default()); CACHED_BOARDS]))
    }

    /// Cheaper than a [`Key`], since it is worked out for every move, to fetch ahead.
    #[inline(always)]
    fn slot(board: Board) -> usize {
        let mixed = board.mover.wrapping_mul(MULTIPLIERS[0])
            ^ board.opponent.rotate_left(32).wrapping_mul(MULTIPLIERS[1]);
        (mixed >> (u64::BITS - CACHED_BOARDS.ilog2())) as usize
    }
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn solve_small(&mut self, kernel: impl Kernel, board: Board, target: i32) -> i32 {
        self.fastest_first(kernel, board, kernel.moves(board), target, OddQuadrants::of(board))
    }

    /// Tries first the moves that leave the fewest replies. It needs more than five empty squares.
    fn fastest_first(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        target: i32,
        odd: OddQuadrants,
    ) -> i32 {
        kernel.compile(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return match kernel.moves(board.pass()) {
                        0 => final_discs(board),
                        moves => -self.fastest_first(kernel, board.pass(), moves, -target, odd),
                    };
                }
                let empties = board.empties().0.count_ones();
                let key = Key::of(board);
                let slot = Cache::slot(board);
                let mut known = self.cache.0[slot];
                if known.key != key {
                    known = Bounds::unknown(key);
                } else if i32::from(known.lower) > target {
                    return known.lower.into();
                } else if i32::from(known.upper) < target {
                    return known.upper.into();
                }
                if let Some(ceiling) = stability::ceiling_below(board, target, empties) {
                    return ceiling;
                }

                let mut ranks = [0; MAX_MOVES];
                let mut children = [(board, 0); MAX_MOVES];
                let mut count = 0;
                for square in Squares(moves) {
                    let child = after(board, square, kernel.flips(board, square));
                    if empties - 1 > MAX_UNSORTED_EMPTIES {
                        kernel.prefetch(&self.cache.0[Cache::slot(child)]);
                    }
                    let replies = kernel.moves(child);
                    let freedom = replies.count_ones() + (replies & CORNERS).count_ones();
                    let merit = SQUARE_BONUS[square.index()] * SQUARE_WEIGHT
                        + ODD_QUADRANT_BONUS * i32::from(Squares(odd.0).contains(square))
                        + CACHED_MOVE_BONUS * i32::from(known.best == Some(square))
                        - FRONTIER_PENALTY * frontier(child).count_ones() as i32
                        - REPLY_PENALTY * freedom as i32;
                    ranks[count % MAX_MOVES] = merit << (SQUARE_BITS + INDEX_BITS)
                        | (square.index() << INDEX_BITS | count) as i32;
                    children[count % MAX_MOVES] = (child, replies);
                    count += 1;
                }

                let mut best = WORST;
                for tried in 0..count {
                    let mut rank = ranks[tried % MAX_MOVES];
                    for other in &mut ranks[tried + 1..count] {
                        (rank, *other) = (rank.max(*other), rank.min(*other));
                    }
                    let index = (rank as usize >> INDEX_BITS) % (1 << SQUARE_BITS);
                    let Some(square) = Square::from_index(index) else { break };
                    let (child, replies) = children[rank as usize % MAX_MOVES];
                    let odd = odd.after(square);
                    best = best.max(-match empties {
                        6 => self.by_parity::<5>(kernel, child, replies, -target, odd),
                        7 => self.by_parity::<6>(kernel, child, replies, -target, odd),
                        _ => self.fastest_first(kernel, child, replies, -target, odd),
                    });
                    if best > target {
                        self.cache.0[slot] =
                            Bounds { lower: best as i8, best: Some(square), ..known };
                        return best;
                    }
                }
                self.cache.0[slot] = Bounds { upper: best as i8, ..known };
                best
            },
        )
    }

    /// With three to six empty squares, sorting costs more than it saves.
    fn by_parity<const EMPTIES: u32>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        target: i32,
        odd: OddQuadrants,
    ) -> i32 {
        kernel.compile(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return match kernel.moves(board.pass()) {
                        0 => final_discs(board),
                        moves => {
                            -self.by_parity::<EMPTIES>(kernel, board.pass(), moves, -target, odd)
                        }
                    };
                }
                if EMPTIES > 3
                    && let Some(ceiling) = stability::ceiling_below(board, target, EMPTIES)
                {
                    return ceiling;
                }
                let (mut untried, mut best) = (moves, WORST);
                while let Some(square) = Squares(prefer(prefer(untried, odd.0), CORNERS)).next() {
                    untried ^= square.bit();
                    let child = after(board, square, kernel.flips(board, square));
                    let odd = odd.after(square);
                    best = best.max(-match EMPTIES {
                        3 => self.last_two(kernel, child, -target),
                        4 => self.by_parity::<3>(kernel, child, kernel.moves(child), -target, odd),
                        5 => self.by_parity::<4>(kernel, child, kernel.moves(child), -target, odd),
                        _ => self.by_parity::<5>(kernel, child, kernel.moves(child), -target, odd),
                    });
                    if best > target {
                        break;
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, kernel: impl Kernel, board: Board, target: i32) -> i32 {
        self.nodes += 1;
        match self.either_square(kernel, board, target) {
            WORST => match self.either_square(kernel, board.pass(), -target) {
                WORST => final_discs(board),
                score => -score,
            },
            score => score,
        }
    }

    /// The better of the last two squares, or `WORST` if the mover can take neither.
    #[inline(always)]
    fn either_square(&mut self, kernel: impl Kernel, board: Board, target: i32) -> i32 {
        let mut empties = board.empties();
        let (Some(first), Some(second)) = (empties.next(), empties.next()) else { return WORST };
        let mut best = WORST;
        let flips = kernel.flips(board, first);
        if flips != 0 {
            self.nodes += 1;
            best = -last_one(board.opponent ^ flips, second);
            if best > target {
                return best;
            }
        }
        let flips = kernel.flips(board, second);
        if flips != 0 {
            self.nodes += 1;
            best = best.max(-last_one(board.opponent ^ flips, first));
        }
        best
    }
}

/// The final score of `mover`, whose opponent has every other square but `square`.
#[inline(always)]
fn last_one(mover: u64, square: Square) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - (i32::from(MAX_SCORE) - 1);
    match last_flip_count(mover, square) {
        0 => match last_flip_count(!mover, square) {
            0 => lead + lead.signum(),
            turned => lead - 2 * turned - 1,
        },
        turned => lead + 2 * turned + 1,
    }
}

/// The `liked` among `squares`, or all of them if there is none.
#[inline(always)]
fn prefer(squares: u64, liked: u64) -> u64 {
    std::hint::select_unpredictable(squares & liked == 0, squares, squares & liked)
}

/// The empty squares next to the opponent's discs, where the mover may get moves later.
#[inline(always)]
fn frontier(board: Board) -> u64 {
    let inner = board.opponent & INNER_COLUMNS;
    let beside = inner << 1 | inner >> 1 | board.opponent;
    (beside | beside << 8 | beside >> 8) & board.empties().0
}
