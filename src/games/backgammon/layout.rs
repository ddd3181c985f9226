//! Where things lie on the board, in checker widths. `styles/backgammon.css` has the same frame.

use backgammon::{BAR, OFF};

pub const WIDTH: f64 = 15.0;
pub const HEIGHT: f64 = 13.2;
const SIDE_RIM: f64 = 0.35;
const END_RIM: f64 = 0.55;
const BAR_X: f64 = SIDE_RIM + 6.0;
const TRAY_X: f64 = WIDTH - SIDE_RIM - 1.0;
/// How many checkers fit on a point before they overlap.
pub const POINT_LENGTH: usize = 5;
/// A checker that is borne off lies on its edge.
const EDGE: f64 = 0.26;

/// The top left corner of something the size of a checker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

/// Where one side's checkers gather: a point, its half of the bar, or its tray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    place: u8,
    pub x: f64,
    pub top: bool,
}

impl Spot {
    pub fn style(self) -> String {
        format!("--x:{:.2};--y:{:.2}", self.x, self.y)
    }

    /// Centred on a pointer at these fractions of the board.
    pub fn under((across, down): (f64, f64)) -> Self {
        Self { x: across * WIDTH - 0.5, y: down * HEIGHT - 0.5 }
    }

    /// The cube lies between the trays, or in that of its owner.
    pub fn of_cube(owner_is_near: Option<bool>) -> Self {
        let shift = owner_is_near.map_or(0.0, |near| if near { 1.5 } else { -1.5 });
        Self { x: TRAY_X, y: (HEIGHT - 1.0) / 2.0 + shift }
    }
}

impl Lane {
    /// The `near` side bears off at the bottom right, and the other at the top right.
    pub fn of(place: u8, near: bool) -> Self {
        let from_right = f64::from(place.min(BAR - place));
        let x = match place {
            OFF => TRAY_X,
            BAR => BAR_X,
            _ if from_right <= 6.0 => BAR_X + 7.0 - from_right,
            _ => BAR_X + 6.0 - from_right,
        };
        Self { place, x, top: (place > 12) == near }
    }

    /// The place, by one side's count, that is closest to a checker at `spot` on the board.
    pub fn place_at(spot: Spot, near: bool) -> Option<u8> {
        let lanes = (OFF..=BAR).map(|place| Self::of(place, near));
        let half = lanes.filter(|lane| lane.top == (spot.y + 0.5 < HEIGHT / 2.0));
        let closest = half.min_by(|a, b| (a.x - spot.x).abs().total_cmp(&(b.x - spot.x).abs()))?;
        let on_board = (closest.x - spot.x).abs() < 1.0 && (-1.0..HEIGHT).contains(&spot.y);
        on_board.then_some(closest.place)
    }

    /// Where the checker at `height` lies in a stack of `count`.
    pub fn spot(self, height: usize, count: usize) -> Spot {
        let spread = |room: f64| height as f64 * (room / (count.max(2) - 1) as f64).min(1.0);
        let from_end = END_RIM
            + match self.place {
                OFF => (height as f64 + 0.5) * EDGE - 0.5,
                BAR => 4.2 - spread(3.0),
                _ => spread(POINT_LENGTH as f64 - 1.0),
            };
        Spot { x: self.x, y: if self.top { from_end } else { HEIGHT - 1.0 - from_end } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checker_dropped_where_it_is_drawn_lands_on_its_own_place() {
        for (place, near) in (OFF..=BAR).flat_map(|place| [(place, true), (place, false)]) {
            for height in 0..15 {
                let spot = Lane::of(place, near).spot(height, 15);
                assert_eq!(Lane::place_at(spot, near), Some(place));
            }
        }
        assert_eq!(Lane::place_at(Spot::under((1.2, 0.9)), true), None);
    }

    #[test]
    fn both_sides_count_the_same_points_from_opposite_ends() {
        for point in 1..BAR {
            assert_eq!(Lane::of(point, true).spot(0, 1), Lane::of(BAR - point, false).spot(0, 1));
        }
    }
}
