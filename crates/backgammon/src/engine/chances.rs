use serde::{Deserialize, Serialize};

use crate::Win;

/// How a game played to its end will turn out for one side. Each figure includes the larger
/// results: wins include gammons, and gammons include backgammons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub win: f32,
    pub win_gammon: f32,
    pub win_backgammon: f32,
    pub lose_gammon: f32,
    pub lose_backgammon: f32,
}

impl Chances {
    pub fn certain(win: Win) -> Self {
        let [win, win_gammon, win_backgammon] = Win::ALL.map(|kind| f32::from(win >= kind));
        Self { win, win_gammon, win_backgammon, ..Self::default() }
    }

    /// The other side's chances.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self {
            win: 1.0 - self.win,
            win_gammon: self.lose_gammon,
            win_backgammon: self.lose_backgammon,
            lose_gammon: self.win_gammon,
            lose_backgammon: self.win_backgammon,
        }
    }

    /// The points to expect, with no cube.
    pub fn equity(self) -> f32 {
        2.0 * self.win - 1.0 + self.win_gammon + self.win_backgammon
            - self.lose_gammon
            - self.lose_backgammon
    }

    /// These chances plus `share` of `other`, for building an average.
    #[must_use]
    pub fn plus(self, share: f32, other: Self) -> Self {
        let (own, other) = (self.to_array(), other.to_array());
        Self::from_array(std::array::from_fn(|index| own[index] + share * other[index]))
    }

    pub fn to_array(self) -> [f32; 5] {
        [self.win, self.win_gammon, self.win_backgammon, self.lose_gammon, self.lose_backgammon]
    }

    pub fn from_array(figures: [f32; 5]) -> Self {
        let [win, win_gammon, win_backgammon, lose_gammon, lose_backgammon] = figures;
        Self { win, win_gammon, win_backgammon, lose_gammon, lose_backgammon }
    }
}
