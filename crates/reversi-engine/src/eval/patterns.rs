//! The patterns that a board is judged by. Each way to fill a pattern's squares, read as a number
//! in base 3, has a weight of its own.

use std::array;

use reversi::{Board, Square, Squares};

/// A pattern's squares near a1, and the symmetries that lay it everywhere else.
struct Shape {
    squares: &'static [u8],
    symmetries: &'static [u8],
}

const CORNERS: &[u8] = &[0, 1, 2, 3];
const SIDES: &[u8] = &[0, 2, 4, 6];

const SHAPES: [Shape; 11] = [
    Shape { squares: &[0, 1, 2, 8, 9, 10, 16, 17, 18], symmetries: CORNERS },
    Shape { squares: &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], symmetries: &[0, 1, 2, 3, 4, 5, 6, 7] },
    Shape { squares: &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14], symmetries: SIDES },
    Shape { squares: &[8, 9, 10, 11, 12, 13, 14, 15], symmetries: SIDES },
    Shape { squares: &[16, 17, 18, 19, 20, 21, 22, 23], symmetries: SIDES },
    Shape { squares: &[24, 25, 26, 27, 28, 29, 30, 31], symmetries: SIDES },
    Shape { squares: &[0, 9, 18, 27, 36, 45, 54, 63], symmetries: &[0, 1] },
    Shape { squares: &[6, 13, 20, 27, 34, 41, 48], symmetries: CORNERS },
    Shape { squares: &[5, 12, 19, 26, 33, 40], symmetries: CORNERS },
    Shape { squares: &[4, 11, 18, 25, 32], symmetries: CORNERS },
    Shape { squares: &[3, 10, 17, 24], symmetries: CORNERS },
];

const PATTERNS: usize = 46;
/// The patterns, and the number of moves of either side.
pub const FEATURES: usize = PATTERNS + 2;
/// A number of moves up to 31, with the parity of the empty squares.
const MOBILITIES: usize = 64;

/// Where each feature's weights start among those of a phase.
pub const OFFSETS: [usize; FEATURES] = {
    let mut offsets = [0; FEATURES];
    let (mut shape, mut feature, mut offset) = (0, 0, 0);
    while shape < SHAPES.len() {
        let end = feature + SHAPES[shape].symmetries.len();
        while feature < end {
            offsets[feature] = offset;
            feature += 1;
        }
        offset += 3usize.pow(SHAPES[shape].squares.len() as u32);
        shape += 1;
    }
    offsets[PATTERNS] = offset;
    offsets[PATTERNS + 1] = offset + MOBILITIES;
    offsets
};

/// How many weights a phase has.
pub const WEIGHTS: usize = OFFSETS[FEATURES - 1] + MOBILITIES;

/// Bit 0 mirrors the columns, bit 1 the rows, and bit 2 then swaps the two.
fn reflect(square: u8, symmetry: u8) -> u8 {
    let mirrored = square ^ [0, 7, 56, 63][usize::from(symmetry % 4)];
    if symmetry < 4 { mirrored } else { mirrored % 8 * 8 + mirrored / 8 }
}

impl Shape {
    /// Where each square goes under the symmetry that turns the shape onto itself, if one does.
    fn mirror(&self) -> Option<Vec<usize>> {
        let place = |square| self.squares.iter().position(|&other| other == square);
        (1..8)
            .filter(|&symmetry| self.squares.iter().any(|&at| reflect(at, symmetry) != at))
            .find_map(|symmetry| {
                self.squares.iter().map(|&at| place(reflect(at, symmetry))).collect()
            })
    }
}

/// For each weight, the number of the learned parameter behind it: mirror images share one.
pub fn parameter_numbers() -> Vec<u32> {
    let mut numbers = Vec::with_capacity(WEIGHTS);
    let mut next = 0;
    for shape in &SHAPES {
        let start = numbers.len();
        let mut images = vec![0];
        for place in shape.mirror().unwrap_or_else(|| (0..shape.squares.len()).collect()) {
            let unit = 3usize.pow(place as u32);
            images =
                (0..3).flat_map(|digit| images.iter().map(move |i| i + digit * unit)).collect();
        }
        for (index, image) in images.into_iter().enumerate() {
            numbers.push(if image < index { numbers[start + image] } else { next });
            next += u32::from(image >= index);
        }
    }
    numbers.extend((next..).take(2 * MOBILITIES));
    numbers
}

/// One number for each feature. The loops over it compile to SIMD.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([u16; FEATURES]);

impl Lanes {
    const ZERO: Self = Self([0; FEATURES]);

    #[inline(always)]
    fn zip(mut self, other: &Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..FEATURES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// What each side's discs add to the number of every pattern, counting each disc as a digit 1.
#[derive(Clone, Copy)]
pub struct Digits {
    mover: Lanes,
    opponent: Lanes,
}

impl Digits {
    /// Every feature's index among its own weights.
    #[inline(always)]
    pub fn indices(&self, moves: [u64; 2], empties: u32) -> [u16; FEATURES] {
        let Lanes(mut indices) = self.mover.zip(&self.opponent, |ours, theirs| ours + 2 * theirs);
        for side in 0..2 {
            indices[PATTERNS + side] = (moves[side].count_ones().min(31) * 2 + empties % 2) as u16;
        }
        indices
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }
}

/// Reads the patterns off a board.
pub struct Patterns {
    squares: Box<[Lanes; 64]>,
    /// The sum over `squares` for every way to fill each row.
    rows: Vec<[Lanes; 256]>,
}

impl Patterns {
    pub fn new() -> Self {
        let mut squares = Box::new([Lanes::ZERO; 64]);
        let placed =
            SHAPES.iter().flat_map(|shape| shape.symmetries.iter().map(move |&s| (shape, s)));
        for (feature, (shape, symmetry)) in placed.enumerate() {
            for (place, &square) in (0..).zip(shape.squares) {
                squares[usize::from(reflect(square, symmetry))].0[feature] = 3u16.pow(place);
            }
        }
        let row = |row| array::from_fn(|discs| sum(&squares, (discs as u64) << (8 * row)));
        Self { rows: (0..8).map(row).collect(), squares }
    }

    #[inline(always)]
    pub fn read(&self, board: Board) -> Digits {
        let mut digits = Digits { mover: Lanes::ZERO, opponent: Lanes::ZERO };
        for (row, sums) in self.rows[..8].iter().enumerate() {
            let of = |discs: u64| &sums[usize::from((discs >> (8 * row)) as u8)];
            digits.mover = digits.mover.zip(of(board.mover), u16::wrapping_add);
            digits.opponent = digits.opponent.zip(of(board.opponent), u16::wrapping_add);
        }
        digits
    }

    /// The digits after a move, seen from the other side: much cheaper than reading them anew.
    #[inline(always)]
    pub fn after(&self, digits: &Digits, square: Square, flips: u64) -> Digits {
        let turned = sum(&self.squares, flips);
        let gained = turned.zip(&self.squares[square.index() % 64], u16::wrapping_add);
        Digits {
            mover: digits.opponent.zip(&turned, u16::wrapping_sub),
            opponent: digits.mover.zip(&gained, u16::wrapping_add),
        }
    }
}

#[inline(always)]
fn sum(squares: &[Lanes; 64], discs: u64) -> Lanes {
    let mut sum = Lanes::ZERO;
    for square in Squares(discs) {
        sum = sum.zip(&squares[square.index()], u16::wrapping_add);
    }
    sum
}
