//! The board in one lane and the board upside down in the other, so that one shift serves two
//! opposite directions. Rows, which that does not reverse, are left to the scalar unit.

use std::arch::wasm32::*;

use reversi::{Board, Square};

use super::Kernel;
use super::lines::{between, ray, table};

#[derive(Clone, Copy)]
pub struct Simd128;

const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;

const fn rays(at: usize, right: isize) -> v128 {
    u64x2(ray(at, right, 1), ray(at ^ 56, right, 1))
}

static RAYS: [[v128; 3]; 64] =
    table![[u64x2(0, 0); 3]; 64; |at| [rays(at, -1), rays(at, 0), rays(at, 1)]];

/// By the column of a move and the opponent's discs in its row, the squares that end their runs.
static ROW_ENDS: [[u8; 256]; 8] = table![[0; 256]; 8; |from| table![0; 256; |discs| {
    let runs = between(from, !discs & 0xff) | 1 << from;
    (runs << 1 | runs >> 1) & !runs & !discs as u8
}]];

static ROW_FLIPS: [[u8; 256]; 8] =
    table![[0; 256]; 8; |from| table![0; 256; |ends| between(from, ends)]];

#[inline(always)]
fn both_ways_up(bits: u64) -> v128 {
    let bits = u64x2_splat(bits);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(bits, bits)
}

#[inline(always)]
fn union(lanes: v128) -> u64 {
    let upright =
        i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, upright))
}

/// The squares just past each run of `discs` that starts next to `mover`.
#[inline(always)]
fn beyond_runs(mover: v128, discs: v128, step: u32) -> v128 {
    let pairs = v128_and(discs, u64x2_shl(discs, step));
    let mut run = v128_and(discs, u64x2_shl(mover, step));
    run = v128_or(run, v128_and(discs, u64x2_shl(run, step)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
    u64x2_shl(run, step)
}

#[inline(always)]
fn row_moves(mover: u64, discs: u64) -> u64 {
    let pairs = discs & discs >> 1;
    let mut left = discs & mover >> 1;
    left |= discs & left >> 1;
    left |= pairs & left >> 2;
    left |= pairs & left >> 2;
    // To the right, a carry runs through the discs.
    left >> 1 | discs.wrapping_add(discs & mover << 1)
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, opponent) = (both_ways_up(board.mover), both_ways_up(board.opponent));
        let inner = both_ways_up(board.opponent & INNER);
        let diagonal = v128_or(beyond_runs(mover, inner, 7), beyond_runs(mover, inner, 9));
        let across_rows = union(v128_or(diagonal, beyond_runs(mover, opponent, 8)));
        (across_rows | row_moves(board.mover, board.opponent & INNER)) & board.empties().0
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (mover, opponent) = (both_ways_up(board.mover), both_ways_up(board.opponent));
        let along = |ray| {
            // Subtracting one finds the square that ends the opponent's run.
            let ends = v128_andnot(ray, opponent);
            let through_end = v128_and(ray, v128_xor(ends, u64x2_add(ends, i64x2_splat(-1))));
            let run = v128_andnot(through_end, mover);
            v128_andnot(run, u64x2_eq(run, through_end))
        };
        let [left, straight, right] = RAYS[square.index() % 64];
        let across_rows = union(v128_or(v128_or(along(left), along(straight)), along(right)));

        let (column, shift) = (square.column(), square.index() & 56);
        let row = |bits: u64| (bits >> shift) as u8;
        let ends = ROW_ENDS[column][usize::from(row(board.opponent))] & row(board.mover);
        across_rows | u64::from(ROW_FLIPS[column][usize::from(ends)]) << shift
    }
}
