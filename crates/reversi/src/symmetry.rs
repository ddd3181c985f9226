use crate::{Board, Square, Squares};

/// One of the eight ways to turn or mirror the board, none of which changes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

/// The three reflections that a symmetry may combine, in this order.
const LEFT_TO_RIGHT: u8 = 1;
const TOP_TO_BOTTOM: u8 = 2;
const ROWS_TO_COLUMNS: u8 = 4;

impl Symmetry {
    /// The one that changes nothing comes first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn square(self, square: Square) -> Square {
        Squares(self.bits(square.bit())).next().unwrap_or(square)
    }

    #[inline]
    pub fn board(self, board: Board) -> Board {
        Board { mover: self.bits(board.mover), opponent: self.bits(board.opponent) }
    }

    #[inline]
    fn bits(self, mut bits: u64) -> u64 {
        if self.0 & LEFT_TO_RIGHT != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & TOP_TO_BOTTOM != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & ROWS_TO_COLUMNS != 0 {
            // Exchanges single squares across the diagonal, then blocks of two by two and of four by four.
            for (shift, mask) in
                [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
            {
                let differing = (bits ^ bits >> shift) & mask;
                bits ^= differing | differing << shift;
            }
        }
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;

    #[test]
    fn a_square_has_its_eight_images() {
        let images = Symmetry::ALL.map(|it| it.square("b1".parse().unwrap()).to_string());
        assert_eq!(images, ["b1", "g1", "b8", "g8", "a2", "a7", "h2", "h7"]);
    }

    #[test]
    fn a_move_on_a_turned_board_gives_the_turned_result() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut board = Board::START;
        while let Some(square) = rng.choice(board.moves()) {
            for it in Symmetry::ALL {
                assert_eq!(it.board(board).play(it.square(square)), it.board(board.play(square)));
            }
            board = board.play(square);
        }
    }

    #[test]
    fn the_four_first_moves_are_one() {
        let start = Position::START;
        assert_eq!(start.twins("f5".parse().unwrap()), start.legal_moves());
    }
}
