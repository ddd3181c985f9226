//! The board's cells, numbered with a margin around them so that no step needs a check.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Not};

use game::grid::DIRECTIONS;
use gomoku::{Cell, GRID, SIZE};

const MARGIN: usize = 5;
/// One margin serves the end of a row and the start of the next.
const STRIDE: usize = SIZE + MARGIN;
const POINTS: usize = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(u16);

impl Point {
    pub const CENTRE: Self = Self::at(SIZE / 2, SIZE / 2);

    const fn at(column: usize, row: usize) -> Self {
        Self(((row + MARGIN) * STRIDE + column + MARGIN) as u16)
    }

    pub fn of(cell: Cell) -> Option<Self> {
        GRID.index(cell).map(|_| Self::at(cell.column(), cell.row()))
    }

    /// None in the margin.
    pub fn cell(self) -> Option<Cell> {
        let (column, row) = (self.index() % STRIDE, self.index() / STRIDE);
        let cell = Cell::at(column.checked_sub(MARGIN)?, row.checked_sub(MARGIN)?)?;
        GRID.index(cell).map(|_| cell)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        GRID.cells().filter_map(Self::of)
    }

    /// At most five steps along one of the [`DIRECTIONS`], or back.
    #[inline(always)]
    pub(crate) const fn step(self, direction: usize, steps: isize) -> Self {
        let (columns, rows) = DIRECTIONS[direction];
        Self(self.0.wrapping_add_signed((steps * (rows * STRIDE as isize + columns)) as i16))
    }

    #[inline(always)]
    pub(crate) const fn with_index(index: usize) -> Self {
        Self((index % POINTS) as u16)
    }

    /// The remainder spares every table a check of its bounds.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % POINTS
    }
}

#[derive(Clone)]
pub struct PerPoint<T>([T; POINTS]);

impl<T> PerPoint<T> {
    pub fn from_fn(mut value: impl FnMut(Point) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Point::with_index(index))))
    }
}

impl<T> Index<Point> for PerPoint<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for PerPoint<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; POINTS / 64]);

impl PointSet {
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn first(self) -> Option<Point> {
        self.into_iter().next()
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Not for PointSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl FromIterator<Point> for PointSet {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline(always)]
    fn into_iter(self) -> Points {
        let filled =
            (0..).zip(self.0).fold(0, |all, (index, word)| all | u8::from(word != 0) << index);
        Points { set: self, filled }
    }
}

pub struct Points {
    set: PointSet,
    /// A bit for each word that is not used up. Looking for them would mispredict branches.
    filled: u8,
}

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        let index = self.filled.trailing_zeros();
        let word = self.set.0.get_mut(index as usize)?;
        let point = Point((64 * index + word.trailing_zeros()) as u16);
        *word &= word.wrapping_sub(1);
        self.filled ^= u8::from(*word == 0) << index;
        Some(point)
    }
}
