//! The engine's answers.

use std::fmt;
use std::ops::Neg;

use reversi::Square;
use serde::{Deserialize, Serialize};

use crate::eval::DISC;
use crate::search::Root;

/// The final margin of the side to move, with best play. Empty squares count for the winner.
///
/// ```
/// use reversi_engine::Value;
///
/// assert_eq!(Value::Exact { discs: 4 }.to_string(), "+4");
/// assert_eq!(Value::Estimate { tenths: -5 }.to_string(), "-0.5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Exact { discs: i8 },
    Estimate { tenths: i16 },
}

impl Value {
    /// In tenths of a disc.
    pub fn tenths(self) -> i32 {
        match self {
            Self::Exact { discs } => 10 * i32::from(discs),
            Self::Estimate { tenths } => tenths.into(),
        }
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact { .. })
    }
}

/// The same value for the other side.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact { discs } => Self::Exact { discs: discs.saturating_neg() },
            Self::Estimate { tenths } => Self::Estimate { tenths: tenths.saturating_neg() },
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.tenths() < 0 { '-' } else { '+' };
        let size = self.tenths().abs();
        write!(f, "{sign}{}", size / 10)?;
        if self.is_exact() { Ok(()) } else { write!(f, ".{}", size % 10) }
    }
}

/// A legal move, and its value for whoever plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValue {
    pub square: Square,
    pub value: Value,
}

impl MoveValue {
    pub(crate) fn best_of(root: &Root) -> Self {
        let value = if root.is_exact() {
            Value::Exact { discs: (root.score / DISC) as i8 }
        } else {
            Value::Estimate { tenths: (10 * root.score + DISC / 2).div_euclid(DISC) as i16 }
        };
        Self { square: root.best(), value }
    }
}

/// One position of a game under review. Its values are those of the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best move, whose value is the position's.
    pub best: MoveValue,
    /// The best move and the play that follows it, without passes.
    pub line: Vec<Square>,
    /// The move that was played, searched as deeply as the best one and never valued above it.
    pub played: Option<MoveValue>,
}

impl Analysis {
    /// What the played move gave away, in tenths of a disc.
    pub fn loss_tenths(&self) -> Option<i32> {
        self.played.map(|played| self.best.value.tenths() - played.value.tenths())
    }
}

/// A solved position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// None if the game is over.
    pub best: Option<Square>,
    /// The final margin of the side to move. Empty squares count for the winner.
    pub discs: i8,
    pub nodes: u64,
}
