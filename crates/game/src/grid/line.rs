use super::Cell;

/// A straight run of cells, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Cell,
    pub to: Cell,
}

impl Line {
    /// How many cells it has.
    pub fn length(self) -> usize {
        let Self { from, to } = self;
        1 + from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let offset = |to: Cell| {
            (
                to.column() as isize - self.from.column() as isize,
                to.row() as isize - self.from.row() as isize,
            )
        };
        let ((x, y), (end_x, end_y)) = (offset(cell), offset(self.to));
        x * end_y == y * end_x
            && (0..=end_x * end_x + end_y * end_y).contains(&(x * end_x + y * end_y))
    }
}
