//! The four lines through a square, one in each lane of a 256-bit register.
#![expect(unsafe_code, reason = "instructions that are detected at run time")]

use std::arch::x86_64::*;

use reversi::{Board, Square};

use super::Kernel;
use super::lines::{ray, table};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` exists only where `detect` found the instructions.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        // SAFETY: as above.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: as above.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }

    #[inline(always)]
    fn compile<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn tuned<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: as above.
        unsafe { tuned(work) }
    }
}

const STEPS: [u64; 4] = [1, 8, 7, 9];

/// The rays that run toward higher squares and toward lower ones, in the order of `STEPS`.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    up: [u64; 4],
    down: [u64; 4],
}

static RAYS: [Rays; 64] = table![Rays { up: [0; 4], down: [0; 4] }; 64; |at| Rays {
    up: [ray(at, 1, 0), ray(at, 0, 1), ray(at, -1, 1), ray(at, 1, 1)],
    down: [ray(at, -1, 0), ray(at, 0, -1), ray(at, 1, -1), ray(at, -1, -1)],
}];

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let pair = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    use {_mm256_and_si256 as and, _mm256_or_si256 as or};
    use {_mm256_sllv_epi64 as raise, _mm256_srlv_epi64 as lower};
    const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;

    let (one, two) = (lanes(STEPS), lanes([2, 16, 14, 18]));
    let mover = lanes([board.mover; 4]);
    let discs = and(lanes([board.opponent; 4]), lanes([INNER, !0, INNER, INNER]));
    let pairs_up = and(discs, raise(discs, one));
    let pairs_down = lower(pairs_up, one);

    let mut up = and(discs, raise(mover, one));
    let mut down = and(discs, lower(mover, one));
    up = or(up, and(discs, raise(up, one)));
    down = or(down, and(discs, lower(down, one)));
    for _ in 0..2 {
        up = or(up, and(pairs_up, raise(up, two)));
        down = or(down, and(pairs_down, lower(down, two)));
    }
    union(or(raise(up, one), lower(down, one))) & board.empties().0
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, square: Square) -> u64 {
    use {_mm256_and_si256 as and, _mm256_andnot_si256 as not_and, _mm256_or_si256 as or};
    use {_mm256_cmpeq_epi64 as equal, _mm256_srlv_epi64 as lower};

    let rays = &RAYS[square.index() % 64];
    let (mover, opponent) = (lanes([board.mover; 4]), lanes([board.opponent; 4]));

    // Upward, subtracting one finds the square that ends the opponent's run.
    let ray = lanes(rays.up);
    let ends = not_and(opponent, ray);
    let through_end = and(ray, _mm256_xor_si256(ends, _mm256_add_epi64(ends, lanes([!0; 4]))));
    let run = not_and(mover, through_end);
    let up = not_and(equal(run, through_end), run);

    // Downward, that square is smeared over all that lies behind it.
    let ray = lanes(rays.down);
    let mut behind = not_and(opponent, ray);
    behind = or(behind, lower(behind, lanes(STEPS)));
    behind = or(behind, lower(behind, lanes([2, 16, 14, 18])));
    behind = or(behind, lower(behind, lanes([4, 32, 28, 36])));
    let run = not_and(behind, ray);
    let closer = and(lower(run, lanes(STEPS)), and(mover, ray));
    let down = not_and(equal(closer, _mm256_setzero_si256()), run);

    union(or(up, down))
}
