use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// Two dice in the order thrown. Stored as one number: 63 is a six and a three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Dice([u8; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("dice are two digits from 1 to 6, such as 63")]
pub struct InvalidDice;

impl Dice {
    pub fn new(first: u8, second: u8) -> Result<Self, InvalidDice> {
        let faces = [first, second];
        faces.iter().all(|face| (1..=6).contains(face)).then_some(Self(faces)).ok_or(InvalidDice)
    }

    pub fn roll(rng: &mut Rng) -> Self {
        Self([rng.u8(1..=6), rng.u8(1..=6)])
    }

    /// One die for each seat, thrown again until they differ.
    pub fn roll_opening(rng: &mut Rng) -> Self {
        loop {
            let dice = Self::roll(rng);
            if !dice.is_double() {
                return dice;
            }
        }
    }

    /// The 21 different rolls, each with its chance.
    pub fn all() -> impl Iterator<Item = (Self, f32)> {
        let rolls = (1..=6).flat_map(|high| (1..=high).map(move |low| Self([high, low])));
        rolls.map(|dice| (dice, if dice.is_double() { 1.0 / 36.0 } else { 2.0 / 36.0 }))
    }

    pub const fn faces(self) -> [u8; 2] {
        self.0
    }

    /// The same dice, thrown in the other order.
    #[must_use]
    pub const fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    pub fn high(self) -> u8 {
        self.0[0].max(self.0[1])
    }

    pub fn low(self) -> u8 {
        self.0[0].min(self.0[1])
    }

    pub const fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// The dice to be played, the higher first: four of them for a double.
    pub fn to_play(self) -> Vec<u8> {
        if self.is_double() { vec![self.high(); 4] } else { vec![self.high(), self.low()] }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.high(), self.low())
    }
}

impl FromStr for Dice {
    type Err = InvalidDice;

    fn from_str(text: &str) -> Result<Self, InvalidDice> {
        match *text.as_bytes() {
            [first, second] | [first, b'-', second] => {
                Self::new(first.wrapping_sub(b'0'), second.wrapping_sub(b'0'))
            }
            _ => Err(InvalidDice),
        }
    }
}

impl TryFrom<u8> for Dice {
    type Error = InvalidDice;

    fn try_from(digits: u8) -> Result<Self, InvalidDice> {
        Self::new(digits / 10, digits % 10)
    }
}

impl From<Dice> for u8 {
    fn from(Dice([first, second]): Dice) -> Self {
        first * 10 + second
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_dice_are_read() {
        assert_eq!("36".parse(), Dice::new(3, 6));
        assert_eq!("3-6".parse(), Dice::new(3, 6));
        for text in ["", "6", "70", "07", "633", "é"] {
            assert_eq!(text.parse::<Dice>(), Err(InvalidDice), "{text}");
        }
        assert!(serde_json::from_str::<Dice>("17").is_err());
    }
}
