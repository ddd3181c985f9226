//! The board as the computer sees it: how far each side has filled each window, which is a
//! stretch of cells as long as the winning line.

use game::{PerSeat, Seat};

use crate::Position;

/// What a window that only one side has marks in is worth, by how many marks it still lacks.
const WORTH: [i32; 7] = [4096, 512, 64, 12, 3, 2, 1];

pub struct Field {
    line: usize,
    marks: Vec<Option<Seat>>,
    windows: Vec<Vec<usize>>,
    windows_through: Vec<Vec<usize>>,
    filled: Vec<PerSeat<u8>>,
    /// For each side, how many of its windows lack each number of marks.
    lacking: PerSeat<[u16; 26]>,
    /// For each side and cell, what a mark there would make its windows worth.
    promise: PerSeat<Vec<i32>>,
}

fn worth(lacking: usize) -> i32 {
    WORTH[lacking.min(WORTH.len() - 1)]
}

impl Field {
    pub fn new(position: &Position) -> Self {
        let cells = position.marks().len();
        let windows: Vec<_> = position.setup().windows().collect();
        let mut field = Self {
            line: position.setup().line(),
            marks: vec![None; cells],
            windows_through: vec![Vec::new(); cells],
            filled: vec![PerSeat::default(); windows.len()],
            lacking: PerSeat::default(),
            promise: PerSeat::from_fn(|_| vec![0; cells]),
            windows,
        };
        for window in 0..field.windows.len() {
            field.windows[window].iter().for_each(|&cell| field.windows_through[cell].push(window));
            field.account(window, 1);
        }
        for (cell, &mark) in position.marks().iter().enumerate() {
            field.set(cell, mark);
        }
        field
    }

    /// What `look` sees while `seat` has a mark on the empty `cell`.
    pub fn trying<T>(&mut self, cell: usize, seat: Seat, look: impl FnOnce(&mut Self) -> T) -> T {
        self.set(cell, Some(seat));
        let seen = look(self);
        self.set(cell, None);
        seen
    }

    fn set(&mut self, cell: usize, mark: Option<Seat>) {
        let Some(seat) = std::mem::replace(&mut self.marks[cell], mark).or(mark) else { return };
        for index in 0..self.windows_through[cell].len() {
            let window = self.windows_through[cell][index];
            self.account(window, -1);
            let filled = &mut self.filled[window][seat];
            *filled = if mark.is_some() { *filled + 1 } else { *filled - 1 };
            self.account(window, 1);
        }
    }

    /// Adds a window to the sums, or with a `sign` of -1 takes it out.
    fn account(&mut self, window: usize, sign: i16) {
        for seat in Seat::BOTH {
            if let Some(lacking) = self.lack(window, seat) {
                self.lacking[seat][lacking] = self.lacking[seat][lacking].wrapping_add_signed(sign);
                let gain = i32::from(sign) * worth(lacking.saturating_sub(1));
                self.windows[window].iter().for_each(|&cell| self.promise[seat][cell] += gain);
            }
        }
    }

    fn lack(&self, window: usize, seat: Seat) -> Option<usize> {
        let filled = self.filled[window];
        (filled[seat.other()] == 0).then(|| self.line - usize::from(filled[seat]))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&cell| self.marks[cell].is_none())
    }

    /// The empty cells of the windows in which `seat` lacks exactly so many marks: with 1 those
    /// that win, and with 2 those that threaten to.
    pub fn gaps(&self, seat: Seat, lacking: usize) -> Vec<usize> {
        let windows =
            (0..self.windows.len()).filter(|&window| self.lack(window, seat) == Some(lacking));
        let mut gaps = Vec::new();
        for window in windows.take(self.lacking[seat][lacking].into()) {
            for &cell in &self.windows[window] {
                if self.marks[cell].is_none() && !gaps.contains(&cell) {
                    gaps.push(cell);
                }
            }
        }
        gaps
    }

    pub fn promise(&self, cell: usize, seat: Seat) -> i32 {
        self.promise[seat][cell]
    }

    /// How much a mark on `cell` does for `seat` and against the other side.
    pub fn merit(&self, cell: usize, seat: Seat) -> i32 {
        5 * self.promise(cell, seat) + 4 * self.promise(cell, seat.other())
    }

    /// The worth of all windows that `seat` could still fill.
    pub fn strength(&self, seat: Seat) -> i32 {
        (0..self.line).map(|lacking| i32::from(self.lacking[seat][lacking]) * worth(lacking)).sum()
    }
}
