use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The side of the largest sea, whose squares still fit one `u128`.
pub(crate) const MAX_SIZE: u8 = 11;
pub(crate) const SQUARES: usize = (MAX_SIZE * MAX_SIZE) as usize;

/// Written as column letter and row number, with `A1` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Square(u8);

/// A set of squares, which iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a column letter and a row number, such as B7")]
pub struct InvalidSquare;

impl Square {
    pub const A1: Self = Self(0);

    /// Both are counted from 0.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SIZE && row < MAX_SIZE).then(|| Self(row * MAX_SIZE + column))
    }

    pub const fn column(self) -> u8 {
        self.0 % MAX_SIZE
    }

    pub const fn row(self) -> u8 {
        self.0 / MAX_SIZE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn offset(self, right: i8, down: i8) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }
}

impl Squares {
    pub const NONE: Self = Self(0);

    /// The rectangle with `corner` at its top left, if all of it lies on a sea of `size`.
    pub fn rectangle(corner: Square, width: u8, height: u8, size: u8) -> Option<Self> {
        let fits = |start: u8, length: u8| start.saturating_add(length) <= size.min(MAX_SIZE);
        let rows = (0..height).map(|row| ((1 << width) - 1) << (corner.0 + row * MAX_SIZE));
        (fits(corner.column(), width) && fits(corner.row(), height)).then(|| Self(rows.sum()))
    }

    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl<T: Into<Self>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}

impl FromStr for Square {
    type Err = InvalidSquare;

    fn from_str(text: &str) -> Result<Self, InvalidSquare> {
        let (letter, number) = text.split_at_checked(1).ok_or(InvalidSquare)?;
        let column = letter.as_bytes()[0].to_ascii_uppercase().wrapping_sub(b'A');
        let row = number.parse::<u8>().map_err(|_| InvalidSquare)?.wrapping_sub(1);
        Self::new(column, row).ok_or(InvalidSquare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_squares_are_read() {
        assert_eq!("j10".parse().ok(), Square::new(9, 9));
        for text in ["", "A", "A0", "A12", "L1", "é1", "11"] {
            assert_eq!(text.parse::<Square>(), Err(InvalidSquare), "{text}");
        }
    }
}
