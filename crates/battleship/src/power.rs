use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Shield,
    Scan,
    Bomb,
    Missile,
}

/// A number for each power-up, stored in the order of [`Power::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerPower(pub [u8; 4]);

impl Power {
    pub const ALL: [Self; 4] = [Self::Shield, Self::Scan, Self::Bomb, Self::Missile];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Shield => "shield",
            Self::Scan => "scan",
            Self::Bomb => "bomb",
            Self::Missile => "missile",
        }
    }
}

impl Index<Power> for PerPower {
    type Output = u8;

    fn index(&self, power: Power) -> &u8 {
        &self.0[power as usize]
    }
}

impl IndexMut<Power> for PerPower {
    fn index_mut(&mut self, power: Power) -> &mut u8 {
        &mut self.0[power as usize]
    }
}
