//! What a stone would make on the four lines through a point together.

use std::sync::LazyLock;

use gomoku::{Colour, Rule};

use crate::line::{self, LineKey, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Nothing,
    OpenThree,
    TwoOpenThrees,
    Four,
    FourAndOpenThree,
    /// Or two fours: either leaves two cells that make five.
    OpenFour,
    Five,
}

/// A number for each colour's shapes, such that the sum over a point's lines tells its threat.
/// Black's is the lower half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(u32);

pub type Tallies = [Tally; LineKey::COUNT];

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
}

impl Tally {
    /// Added for a stone or the margin, where there is no threat whatever the lines are.
    pub const TAKEN: Self = Self(0x0100_0100);

    const fn of(shape: Shape) -> u32 {
        match shape {
            Shape::Nothing | Shape::Three => 0,
            Shape::OpenThree => 1,
            Shape::Four => 5,
            Shape::OpenFour => 10,
            Shape::Five => 41,
        }
    }

    #[inline(always)]
    pub fn threat(self, colour: Colour) -> Threat {
        const BY_SUM: [Threat; 512] = {
            let (mut threats, mut sum) = ([Threat::Nothing; 512], 1);
            while sum < 256 {
                threats[sum] = match sum {
                    1 => Threat::OpenThree,
                    2..=4 => Threat::TwoOpenThrees,
                    5 => Threat::Four,
                    6..=9 => Threat::FourAndOpenThree,
                    10..=40 => Threat::OpenFour,
                    _ => Threat::Five,
                };
                sum += 1;
            }
            threats
        };
        BY_SUM[(self.0 >> (16 * colour as u32)) as usize % BY_SUM.len()]
    }

    /// A difference may wrap, and comes right when it is added.
    #[inline(always)]
    pub const fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// The tally of every line.
pub fn tallies(rule: Rule) -> &'static Tallies {
    static ALL: [LazyLock<Box<Tallies>>; 2] = [
        LazyLock::new(|| all_tallies(Rule::Freestyle)),
        LazyLock::new(|| all_tallies(Rule::ExactlyFive)),
    ];
    &ALL[rule as usize]
}

fn all_tallies(rule: Rule) -> Box<Tallies> {
    let tally = |&[black, white]: &[Shape; 2]| Tally(Tally::of(black) | Tally::of(white) << 16);
    let all: Box<[_]> = line::shapes(rule).iter().map(tally).collect();
    all.try_into().expect("there is a tally for every key")
}
