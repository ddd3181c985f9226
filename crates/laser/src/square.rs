use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Squares along each side of the board.
pub const SIZE: usize = 5;
pub(crate) const SQUARES: usize = SIZE * SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// This heading after so many quarter turns clockwise.
    #[must_use]
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    #[must_use]
    pub const fn reversed(self) -> Self {
        self.turned(2)
    }

    /// One step, to the right and down.
    pub const fn step(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// Named by column letter and row: `a1` at the top left, to `e5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Square(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a square: squares run from a1 to e5")]
pub struct InvalidSquare(pub String);

impl Square {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SQUARES as u8).map(Self)
    }

    /// Both counted from 0.
    pub const fn at(column: usize, row: usize) -> Option<Self> {
        if column < SIZE && row < SIZE { Some(Self((row * SIZE + column) as u8)) } else { None }
    }

    pub const fn column(self) -> usize {
        self.index() % SIZE
    }

    pub const fn row(self) -> usize {
        self.index() / SIZE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next square that way, unless the board ends.
    pub const fn toward(self, heading: Heading) -> Option<Self> {
        let (right, down) = heading.step();
        Self::at(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = InvalidSquare;

    fn from_str(text: &str) -> Result<Self, InvalidSquare> {
        match *text.as_bytes() {
            [column @ b'a'..=b'z', row @ b'1'..=b'9'] => {
                Self::at((column - b'a').into(), (row - b'1').into())
            }
            _ => None,
        }
        .ok_or_else(|| InvalidSquare(text.to_owned()))
    }
}

/// A set of squares. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Square>", from = "Vec<Square>")]
pub struct Squares(u32);

impl Squares {
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub const fn set(&mut self, square: Square, member: bool) {
        self.0 = self.0 & !(1 << square.0) | (member as u32) << square.0;
    }

    #[must_use]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | 1 << square.0))
    }
}

impl From<Vec<Square>> for Squares {
    fn from(squares: Vec<Square>) -> Self {
        squares.into_iter().collect()
    }
}

impl From<Squares> for Vec<Square> {
    fn from(squares: Squares) -> Self {
        squares.collect()
    }
}
