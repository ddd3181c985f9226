//! What points are earned for, and what they buy.

use battleship::Power;

pub const POINTS_A_HIT: u32 = 1;
pub const POINTS_A_WIN: u32 = 20;
/// Of each power-up, in an inventory.
pub const MAX_OWNED: u8 = 99;
/// Of each power-up, into one game.
pub const MAX_BROUGHT: u8 = 3;

/// For beating a player whose rating was this much higher.
pub fn upset_bonus(lead: i32) -> u32 {
    u32::try_from(lead).map_or(0, |lead| lead.div_ceil(10).min(40))
}

/// Levels 2, 3 and 4 come at 25, 100 and 225 points.
pub fn level(points: u32) -> u32 {
    1 + (points / 25).isqrt()
}

pub const fn price(power: Power) -> u32 {
    match power {
        Power::Shield => 15,
        Power::Bomb => 20,
        Power::Scan => 25,
        Power::Missile => 30,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_upset_pays_and_none_pays_without_bound() {
        assert_eq!([-300, 0, 1, 100, 2000].map(upset_bonus), [0, 0, 1, 10, 40]);
    }

    #[test]
    fn each_level_takes_longer_than_the_last() {
        assert_eq!([0, 24, 25, 99, 100, 225].map(level), [1, 1, 2, 2, 3, 4]);
    }
}
