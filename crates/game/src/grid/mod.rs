//! Square boards on which players make lines.

mod cell;
mod line;

pub use cell::{Cell, InvalidCell};
pub use line::Line;

/// A step in columns and in rows.
pub type Step = (isize, isize);

/// Along a row, a column and both diagonals.
pub const DIRECTIONS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The cells of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: usize,
}

impl Grid {
    pub const MAX_SIZE: usize = 25;

    /// Cells beyond [`MAX_SIZE`](Self::MAX_SIZE) have no name, and are left out.
    pub const fn new(size: usize) -> Self {
        Self { size }
    }

    /// Every cell, row by row from `a1`.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size * self.size).filter_map(move |index| self.cell(index))
    }

    /// The place of `cell` in [`cells`](Self::cells), if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        (cell.column().max(cell.row()) < self.size).then(|| cell.row() * self.size + cell.column())
    }

    pub fn cell(self, index: usize) -> Option<Cell> {
        Cell::at(index.checked_rem(self.size)?, index / self.size)
            .filter(|cell| cell.row() < self.size)
    }

    /// The cells from `start`, itself included, to the edge.
    pub fn ray(self, start: Cell, (columns, rows): Step) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), move |at| {
            let next = Cell::at(
                at.column().checked_add_signed(columns)?,
                at.row().checked_add_signed(rows)?,
            );
            next.filter(|&next| self.index(next).is_some())
        })
    }

    /// In each direction, the unbroken run through `cell` of the cells that `belong` to it.
    pub fn runs(self, cell: Cell, belong: impl Fn(Cell) -> bool) -> impl Iterator<Item = Line> {
        let end = move |step| {
            self.ray(cell, step).skip(1).take_while(|&at| belong(at)).last().unwrap_or(cell)
        };
        (DIRECTIONS.into_iter()).map(move |(columns, rows)| Line {
            from: end((-columns, -rows)),
            to: end((columns, rows)),
        })
    }
}
