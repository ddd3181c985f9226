use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Beginner,
    #[default]
    Intermediate,
    Advanced,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the difficulties are beginner, intermediate, advanced and expert")]
pub struct UnknownDifficulty;

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Advanced, Self::Expert];

    pub const fn name(self) -> &'static str {
        ["beginner", "intermediate", "advanced", "expert"][self as usize]
    }

    /// The grade of a level whose solution the solver proves unique in so many `steps`.
    pub fn of(steps: u64) -> Self {
        Self::ALL.into_iter().find(|grade| steps < grade.steps().end).unwrap_or(Self::Expert)
    }

    /// The solver's steps that the generator aims for.
    pub(crate) const fn steps(self) -> Range<u64> {
        match self {
            Self::Beginner => 25..120,
            Self::Intermediate => 120..900,
            Self::Advanced => 900..8000,
            Self::Expert => 8000..100_000,
        }
    }
}

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(name: &str) -> Result<Self, UnknownDifficulty> {
        let named = |grade: &Self| grade.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or(UnknownDifficulty)
    }
}
