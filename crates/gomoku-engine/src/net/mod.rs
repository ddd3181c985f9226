//! The evaluation, and the guess at the best move.
//!
//! An empty point's features are the clipped sum of a row for each of its four lines. The position
//! is judged from their sum over the board, of which a stone changes only 33 terms. The rows are
//! arrays of fixed length, which compile to SIMD: SSE2 or AVX2 natively, SIMD128 in the browser.

mod guess;
mod weights;

use fnv::FnvHashMap;
use gomoku::Colour;
use multiversion::multiversion;

pub use guess::Guess;
pub use weights::{FEATURES, HIDDEN, Head, STEPS, Weights, WrongWeights, add_scaled, dot, swapped};

use crate::board::Board;
use crate::line::{LineKey, REACH};
use crate::point::{Point, PointSet};
use crate::score;

const MOST_ROWS: usize = 8192;

/// Black's half comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i16; FEATURES]);

/// What the net makes of a position.
pub struct Judgement {
    pub score: i32,
    hidden: [f32; HIDDEN],
}

pub struct Net {
    /// Lines that both colours see alike share a row, so that far more of them stay in the cache.
    row_of_line: Box<[u16; LineKey::NEAR_COUNT]>,
    rows: Box<[Features; MOST_ROWS]>,
    head: Head,
}

impl Features {
    const ZERO: Self = Self([0; FEATURES]);

    #[inline(always)]
    fn combine(&self, other: &Self, both: impl Fn(i16, i16) -> i16) -> Self {
        let mut result = *self;
        result.0.iter_mut().zip(&other.0).for_each(|(one, &other)| *one = both(*one, other));
        result
    }

    /// A sum over the board wraps into the sign bit, and is read as unsigned.
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        self.combine(other, i16::wrapping_add)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.combine(other, i16::wrapping_sub)
    }

    #[inline(always)]
    fn clipped(&self) -> Self {
        self.combine(self, |value, _| value.clamp(0, STEPS as i16))
    }
}

impl Net {
    pub fn new(weights: &Weights) -> Self {
        let round = |row: &[f32; FEATURES]| row.map(|weight| (weight * STEPS).round() as i16);
        let views: Vec<_> = weights.lines.iter().map(round).collect();
        let (mut rows, mut known) = (vec![Features::ZERO; MOST_ROWS], FnvHashMap::default());
        let mut row_of_line = Box::new([0; LineKey::NEAR_COUNT]);
        for line in LineKey::all_near() {
            let ([black, white], next) =
                (Colour::BOTH.map(|colour| line.view(colour)), known.len());
            row_of_line[line.near_index()] = *known.entry((black, white)).or_insert_with(|| {
                rows[next] = Features(views[black]).plus(&Features(swapped(&views[white])));
                next as u16
            });
        }
        let rows = rows.try_into().expect("it was made with this length");
        Self { row_of_line, rows, head: weights.head.clone() }
    }

    /// The features of all empty points together.
    pub fn sum(&self, board: &Board) -> Features {
        let points = board.empty().into_iter();
        points.fold(Features::ZERO, |sum, point| sum.plus(&self.features(board, point)))
    }

    /// The same, from the sum `before` the last stone.
    pub fn sum_after(&self, before: &Features, board: &Board) -> Features {
        sum_after(self, before, board)
    }

    pub fn judge(&self, sum: &Features, mover: Colour) -> Judgement {
        judge(&self.head, sum, mover)
    }

    /// Adds a guess for each of `points` to `guesses`.
    pub fn guess(
        &self,
        board: &Board,
        judgement: &Judgement,
        points: PointSet,
        guesses: &mut Vec<Guess>,
    ) {
        guess(self, board, judgement, points, guesses);
    }

    #[inline(always)]
    fn row(&self, line: LineKey) -> &Features {
        &self.rows[usize::from(self.row_of_line[line.near_index()]) % MOST_ROWS]
    }

    #[inline(always)]
    fn features(&self, board: &Board, point: Point) -> Features {
        let &[a, b, c, d] = board.lines(point);
        self.row(a).plus(self.row(b)).plus(self.row(c)).plus(self.row(d)).clipped()
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn sum_after(net: &Net, before: &Features, board: &Board) -> Features {
    let Some(&stone) = board.stones().last() else { return *before };
    let (colour, mut sum) = (board.mover().other(), before.minus(&net.features(board, stone)));
    for direction in 0..4 {
        // Found first, since a branch on each point could not be predicted.
        let is_empty = |bit: isize| board.empty().contains(stone.step(direction, REACH - bit));
        let mut empty =
            (0..=2 * REACH).fold(0_u32, |mask, bit| mask | u32::from(is_empty(bit)) << bit);
        while empty != 0 {
            let steps = empty.trailing_zeros() as isize - REACH;
            empty &= empty - 1;
            let point = stone.step(direction, -steps);
            let lines = board.lines(point);
            let row = |turn: usize| net.row(lines[(direction + turn) % 4]);
            let others = row(1).plus(row(2)).plus(row(3));
            let old = net.row(lines[direction].with(colour, steps, -1));
            sum = sum.plus(&others.plus(row(0)).clipped()).minus(&others.plus(old).clipped());
        }
    }
    sum
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn judge(head: &Head, sum: &Features, mover: Colour) -> Judgement {
    let sums = if mover == Colour::Black { sum.0 } else { swapped(&sum.0) };
    let mut inputs = [0.0; FEATURES];
    inputs
        .iter_mut()
        .zip(sums)
        .for_each(|(input, sum)| *input = f32::from(sum as u16) * (1.0 / STEPS));
    let hidden = head.hidden(&inputs);
    let score = (head.value(&hidden) * score::UNIT) as i32;
    Judgement { score: score.clamp(-score::MOST, score::MOST), hidden }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn guess(
    net: &Net,
    board: &Board,
    judgement: &Judgement,
    points: PointSet,
    guesses: &mut Vec<Guess>,
) {
    let mut worth = [0; FEATURES];
    for (rounded, exact) in worth.iter_mut().zip(net.head.policy(&judgement.hidden)) {
        *rounded = small_integer(exact * Guess::STEPS);
    }
    let worth = if board.mover() == Colour::Black { worth } else { swapped(&worth) };
    for point in points {
        let features = net.features(board, point).0;
        let terms =
            features.iter().zip(&worth).map(|(&one, &other)| i32::from(one) * i32::from(other));
        guesses.push(Guess::new(point, terms.fold(0, i32::wrapping_add) / STEPS as i32));
    }
}

/// Rounds by adding a number so large that no fraction is left. `as` would not compile to SIMD.
#[inline(always)]
fn small_integer(value: f32) -> i16 {
    (value + 1.5 * (1 << 23) as f32).to_bits() as i16
}
