use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Grid;

/// A cell of the largest board, named by column letter and row, from `a1` to `y25`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Cell {
    column: u8,
    row: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a cell: cells run from a1 to y25")]
pub struct InvalidCell(pub String);

impl Cell {
    /// Both counted from 0.
    pub const fn at(column: usize, row: usize) -> Option<Self> {
        if column < Grid::MAX_SIZE && row < Grid::MAX_SIZE {
            Some(Self { column: column as u8, row: row as u8 })
        } else {
            None
        }
    }

    pub const fn column(self) -> usize {
        self.column as usize
    }

    pub const fn row(self) -> usize {
        self.row as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = InvalidCell;

    fn from_str(text: &str) -> Result<Self, InvalidCell> {
        let parse = || {
            let column = text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
            Self::at(column.into(), text.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?)
        };
        parse().ok_or_else(|| InvalidCell(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cells_of_the_largest_board_have_names() {
        for cell in Grid::new(Grid::MAX_SIZE).cells() {
            assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        for name in ["", "a", "a0", "a26", "z1", "11", "é1", "a-1"] {
            assert_eq!(name.parse::<Cell>(), Err(InvalidCell(name.into())));
        }
    }
}
