use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two sides of a game. Each game has its own names for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each seat.
///
/// ```
/// use game::{PerSeat, Seat};
///
/// let mut points = PerSeat::new(0, 0);
/// points[Seat::Second] += 2;
/// assert_eq!(points, PerSeat::new(0, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerSeat<T>([T; 2]);

impl<T> PerSeat<T> {
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> PerSeat<U> {
        PerSeat(self.0.map(convert))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::BOTH.into_iter().zip(&self.0)
    }

    /// The value of `seat`, then the other's.
    pub fn both_mut(&mut self, seat: Seat) -> [&mut T; 2] {
        let [first, second] = &mut self.0;
        if seat == Seat::First { [first, second] } else { [second, first] }
    }

    /// The first seat whose value passes `test`.
    pub fn find(&self, mut test: impl FnMut(&T) -> bool) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| test(&self[seat]))
    }

    #[must_use]
    pub fn swapped(self) -> Self {
        let [first, second] = self.0;
        Self([second, first])
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
