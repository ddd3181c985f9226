use std::fmt;
use std::str::FromStr;

use game::grid::InvalidCell;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
}

/// As text it is a cell, `black`, `white` or `two`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Event {
    /// The colours take turns, whoever places them.
    Stone(Cell),
    /// In Swap2: the mover plays this colour for the rest of the game.
    Take(Colour),
    /// In Swap2: the mover will place two more stones, and the other then takes a colour.
    AddTwo,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The colour of the stone that follows so many others.
    pub const fn after(stones: usize) -> Self {
        Self::BOTH[stones % 2]
    }

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl Event {
    pub const CHOICES: [Self; 3] =
        [Self::Take(Colour::Black), Self::Take(Colour::White), Self::AddTwo];

    pub const fn cell(self) -> Option<Cell> {
        if let Self::Stone(cell) = self { Some(cell) } else { None }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(cell) => cell.fmt(out),
            Self::Take(Colour::Black) => out.write_str("black"),
            Self::Take(Colour::White) => out.write_str("white"),
            Self::AddTwo => out.write_str("two"),
        }
    }
}

impl FromStr for Event {
    type Err = InvalidCell;

    fn from_str(text: &str) -> Result<Self, InvalidCell> {
        let choice = Self::CHOICES.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
        choice.map_or_else(|| text.parse().map(Self::Stone), Ok)
    }
}
