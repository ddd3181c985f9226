//! The two operations that a search spends its time in, tuned for each processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lines;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use reversi::{Board, Square};

pub use lines::last_flip_count;

/// The fastest kernel that this processor has.
pub fn tuned() -> Option<impl Kernel> {
    cfg_select! {
        target_arch = "x86_64" => { avx2::Avx2::detect() }
        all(target_arch = "wasm32", target_feature = "simd128") => { Some(simd128::Simd128) }
        _ => { None::<Portable> }
    }
}

/// A value of a kernel's type is proof that the processor can run it.
pub trait Kernel: Copy {
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` turns: none if it is illegal.
    fn flips(self, board: Board, square: Square) -> u64;

    /// Starts to fetch `place` from memory, where the processor can be asked to.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}

    /// Runs `work` in a function compiled for this kernel's instructions. Only what is inlined
    /// there gains by it, which is why the search marks so much `#[inline(always)]`.
    #[inline(always)]
    fn compile<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The rules' own bitboards.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board.moves().0
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        board.flips(square).0
    }
}

/// The board after a move whose `flips` are known, seen from the other side.
#[inline(always)]
pub fn after(board: Board, square: Square, flips: u64) -> Board {
    Board { mover: board.opponent ^ flips, opponent: board.mover ^ flips ^ square.bit() }
}

#[cfg(test)]
mod tests {
    use reversi::Squares;

    use super::*;

    /// Sparse movers leave the long runs that even odds almost never make.
    fn split(filled: u64, round: u32, rng: &mut fastrand::Rng) -> Board {
        let mover = (0..=round % 3).fold(filled, |bits, _| bits & rng.u64(..));
        Board { mover, opponent: filled ^ mover }
    }

    #[test]
    fn the_tuned_kernel_agrees_with_the_portable_one() {
        let Some(kernel) = tuned() else { return };
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..50_000 {
            let board = split(rng.u64(..) | rng.u64(..) | rng.u64(..), round, &mut rng);
            assert_eq!(kernel.moves(board), Portable.moves(board), "{board:x?}");
            for at in board.empties() {
                assert_eq!(kernel.flips(board, at), Portable.flips(board, at), "{board:x?} {at}");
            }
        }
    }

    #[test]
    fn the_last_move_is_counted_without_being_played() {
        let mut rng = fastrand::Rng::with_seed(2);
        for round in 0..1000 {
            for square in Squares::ALL {
                let board = split(!square.bit(), round, &mut rng);
                assert_eq!(last_flip_count(board.mover, square), board.flips(square).len() as i32);
            }
        }
    }
}
