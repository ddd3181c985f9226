use game::Seat;
use game::grid::{DIRECTIONS, Grid};
use serde::{Deserialize, Serialize};

use crate::{Cell, X};

/// The board, the length of line that wins, and who begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    size: usize,
    line: usize,
    first: Seat,
}

#[derive(Deserialize)]
struct Unchecked {
    size: usize,
    line: usize,
    first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum InvalidSetup {
    #[error("The size must be from {} to {}.", Setup::MIN_SIZE, Setup::MAX_SIZE)]
    Size,
    #[error("The line must be from {} to {size}, the size of the board.", Setup::MIN_LINE)]
    Line { size: usize },
}

impl Setup {
    pub const MIN_SIZE: usize = 3;
    pub const MAX_SIZE: usize = Grid::MAX_SIZE;
    pub const MIN_LINE: usize = 3;

    pub const CLASSIC: Self = Self { size: 3, line: 3, first: X };
    pub const GOMOKU: Self = Self { size: 15, line: 5, first: X };

    pub fn new(size: usize, line: usize, first: Seat) -> Result<Self, InvalidSetup> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            Err(InvalidSetup::Size)
        } else if !(Self::MIN_LINE..=size).contains(&line) {
            Err(InvalidSetup::Line { size })
        } else {
            Ok(Self { size, line, first })
        }
    }

    pub const fn size(self) -> usize {
        self.size
    }

    /// This many marks in a row win, and so do more.
    pub const fn line(self) -> usize {
        self.line
    }

    pub const fn first(self) -> Seat {
        self.first
    }

    #[must_use]
    pub const fn with_first(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    pub(crate) const fn grid(self) -> Grid {
        Grid::new(self.size)
    }

    /// Every cell, row by row from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.grid().cells()
    }

    /// The place of `cell` in [`cells`](Self::cells), if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.grid().index(cell)
    }

    pub fn cell(self, index: usize) -> Option<Cell> {
        self.grid().cell(index)
    }

    /// Every stretch of cells that would win, as their indices.
    pub(crate) fn windows(self) -> impl Iterator<Item = Vec<usize>> {
        let window = move |start, step| {
            let cells = self.grid().ray(start, step).take(self.line);
            cells.filter_map(move |at| self.index(at)).collect()
        };
        (self.cells())
            .flat_map(move |start| DIRECTIONS.map(|step| window(start, step)))
            .filter(move |window: &Vec<usize>| window.len() == self.line)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl TryFrom<Unchecked> for Setup {
    type Error = InvalidSetup;

    fn try_from(Unchecked { size, line, first }: Unchecked) -> Result<Self, InvalidSetup> {
        Self::new(size, line, first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_or_line_out_of_range_is_told_the_range() {
        let error = |size, line| Setup::new(size, line, X).unwrap_err().to_string();
        assert_eq!(error(2, 3), "The size must be from 3 to 25.");
        assert_eq!(error(26, 3), "The size must be from 3 to 25.");
        assert_eq!(error(7, 8), "The line must be from 3 to 7, the size of the board.");
        assert_eq!(error(7, 2), error(7, 8));
    }

    #[test]
    fn a_stored_setup_is_checked() {
        let text = serde_json::to_string(&Setup::GOMOKU).unwrap();
        assert_eq!(text, r#"{"size":15,"line":5,"first":"first"}"#);
        assert_eq!(serde_json::from_str::<Setup>(&text).unwrap(), Setup::GOMOKU);
        assert!(serde_json::from_str::<Setup>(&text.replace("15", "4")).is_err());
    }

    #[test]
    fn the_ways_to_win_are_the_known_numbers() {
        assert_eq!(Setup::CLASSIC.windows().count(), 8);
        assert_eq!(Setup::GOMOKU.windows().count(), 572);
    }
}
