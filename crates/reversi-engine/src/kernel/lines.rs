//! Tables of the lines through each square.

use reversi::Square;

/// The squares from `square`, itself left out, to the edge.
pub const fn ray(square: usize, right: isize, down: isize) -> u64 {
    let (mut column, mut row) = (square as isize % 8 + right, square as isize / 8 + down);
    let mut ray = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        ray |= 1 << (row * 8 + column);
        column += right;
        row += down;
    }
    ray
}

/// A constant array of `$value` for each `$index`: `array::from_fn` is not yet `const`.
macro_rules! table {
    ($zero:expr; $len:expr; |$index:ident| $value:expr) => {{
        let mut table = [$zero; $len];
        let mut $index = 0;
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
pub(super) use table;

/// On a line of eight, the squares between `from` and the nearest of `ends` on either side.
pub const fn between(from: usize, ends: usize) -> u8 {
    let (below, above) = ((1 << from) - 1, !((2 << from) - 1));
    let mut between = 0;
    if ends & above != 0 {
        between |= above & ((1 << (ends & above).trailing_zeros()) - 1);
    }
    if ends & below != 0 {
        between |= below & !((2 << (ends & below).ilog2()) - 1);
    }
    between as u8
}

/// By the place of the move and the mover's discs, how many discs turn on an otherwise full line.
static TURNED: [[u8; 256]; 8] =
    table![[0; 256]; 8; |from| table![0; 256; |discs| between(from, discs).count_ones() as u8]];

static DIAGONALS: [[u64; 2]; 64] =
    table![[0; 2]; 64; |at| [ray(at, 1, 1) | ray(at, -1, -1), ray(at, 1, -1) | ray(at, -1, 1)]];

/// How many discs `mover` turns by playing on the only empty square.
#[inline(always)]
pub fn last_flip_count(mover: u64, square: Square) -> i32 {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    const COLUMN_TO_TOP_BYTE: u64 = 0x0102_0408_1020_4080;
    let (column, row) = (square.column(), square.row() % 8);
    let [falling, rising] = DIAGONALS[square.index() % 64];
    let turned = |from: usize, line: u64| i32::from(TURNED[from][usize::from(line as u8)]);
    turned(column, mover >> (8 * row))
        + turned(row, (mover >> column & COLUMN).wrapping_mul(COLUMN_TO_TOP_BYTE) >> 56)
        + turned(column, (mover & falling).wrapping_mul(COLUMN) >> 56)
        + turned(column, (mover & rising).wrapping_mul(COLUMN) >> 56)
}
