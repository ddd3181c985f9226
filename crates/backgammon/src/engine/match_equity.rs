//! The chance of winning a match from each score, worked out from the engine's own cube model.

use game::{PerSeat, Seat};

use super::Chances;
use super::worth::Worth;
use crate::{Cube, Format, MAX_LENGTH, Stakes};

const SIZE: usize = MAX_LENGTH as usize + 1;
/// An even game before its opening roll.
const EVEN: Chances = Chances {
    win: 0.5,
    win_gammon: 0.14,
    win_backgammon: 0.006,
    lose_gammon: 0.14,
    lose_backgammon: 0.006,
};
/// After the Crawford game, a leader whose opponent needs an even number may drop once for nothing.
const FREE_DROP: f32 = 0.012;

pub struct MatchEquities {
    /// By the points that each side needs. With a 1 in it, the Crawford game is next.
    table: [[f32; SIZE]; SIZE],
    /// The trailer's chance, by the points that they need.
    after_crawford: [f32; SIZE],
}

impl MatchEquities {
    pub fn compute(length: u8) -> Self {
        let mut equities = Self { table: [[0.5; SIZE]; SIZE], after_crawford: [1.0; SIZE] };
        equities.after_crawford[1] = 0.5;
        for away in 2..SIZE {
            // The trailer doubles at once.
            let after = |points| equities.after_crawford[away.saturating_sub(points)];
            let played = (EVEN.win - EVEN.win_gammon) * after(2) + EVEN.win_gammon * after(4);
            equities.after_crawford[away] =
                played * if away % 2 == 0 { 1.0 - 2.0 * FREE_DROP } else { 1.0 };
        }
        for own in 1..=length {
            for other in 1..own {
                let stakes = Stakes {
                    format: Format::Match { length, crawford: other == 1 },
                    score: PerSeat::new(length - own, length - other).map(u32::from),
                    cube: Cube::CENTRED,
                };
                let worth =
                    Worth::new(stakes, &equities).with_cube(Seat::First, EVEN, Cube::CENTRED, 0.75);
                equities.table[usize::from(own)][usize::from(other)] = 0.5 + worth;
                equities.table[usize::from(other)][usize::from(own)] = 0.5 - worth;
            }
        }
        equities
    }

    /// The chance of the side that needs `own` points, between games.
    pub fn chance(&self, own: u32, other: u32, crawford_is_past: bool) -> f32 {
        match (own as usize, other as usize) {
            (0, _) => 1.0,
            (_, 0) => 0.0,
            (own, 1) if crawford_is_past => self.after_crawford[own],
            (1, other) if crawford_is_past => 1.0 - self.after_crawford[other],
            (own, other) => self.table[own][other],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_near_the_figures_that_players_know() {
        let table = MatchEquities::compute(MAX_LENGTH);
        for (own, other, known) in [
            (1, 2, 0.68),
            (1, 3, 0.75),
            (2, 3, 0.60),
            (2, 4, 0.67),
            (3, 5, 0.65),
            (3, 7, 0.76),
            (9, 9, 0.5),
        ] {
            let chance = table.chance(own, other, false);
            assert!((chance - known).abs() < 0.015, "{own}-away {other}-away: {chance}");
        }
    }
}
