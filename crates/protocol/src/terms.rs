use std::fmt;
use std::str::FromStr;

use battleship::Settings;
use serde::{Deserialize, Serialize};

/// Every view holds the whole record, so an online match is kept shorter than the rules allow.
pub const MAX_MATCH_LENGTH: u8 = 15;

/// A game that has a rating of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Reversi,
    Backgammon,
    TicTacToe,
    Battleship,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Reversi, Self::Backgammon, Self::TicTacToe, Self::Battleship];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Reversi => "Reversi",
            Self::Backgammon => "Backgammon",
            Self::TicTacToe => "Tic-tac-toe",
            Self::Battleship => "Battleship",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    Reversi,
    /// A match to this many points.
    Backgammon(u8),
    TicTacToe {
        size: usize,
        line: usize,
    },
    Battleship(Arms),
}

/// The power-ups in a game of Battleship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arms {
    Classic,
    Dealt,
    /// Each player adds what they have bought to what they are dealt.
    Bought,
}

impl Arms {
    pub fn settings(self) -> Settings {
        if self == Self::Classic { Settings::classic() } else { Settings::standard() }
    }
}

impl Variant {
    pub const fn kind(self) -> Kind {
        match self {
            Self::Reversi => Kind::Reversi,
            Self::Backgammon(_) => Kind::Backgammon,
            Self::TicTacToe { .. } => Kind::TicTacToe,
            Self::Battleship(_) => Kind::Battleship,
        }
    }

    /// Whether both sides start with the same chances, as a rated game must.
    pub const fn is_even(self) -> bool {
        !matches!(self, Self::Battleship(Arms::Bought))
    }
}

/// As it stands in an address.
impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reversi => write!(out, "reversi"),
            Self::Backgammon(length) => write!(out, "backgammon-{length}"),
            Self::TicTacToe { size, line } => write!(out, "tictactoe-{size}-{line}"),
            Self::Battleship(Arms::Classic) => write!(out, "battleship-classic"),
            Self::Battleship(Arms::Dealt) => write!(out, "battleship"),
            Self::Battleship(Arms::Bought) => write!(out, "battleship-bought"),
        }
    }
}

impl FromStr for Variant {
    type Err = InvalidTerms;

    fn from_str(text: &str) -> Result<Self, InvalidTerms> {
        let number = |digits: &str| digits.parse::<u8>().or(Err(InvalidTerms::Unknown));
        Ok(match text.split('-').collect::<Vec<_>>()[..] {
            ["reversi"] => Self::Reversi,
            ["backgammon", length] => Self::Backgammon(number(length)?),
            ["tictactoe", size, line] => {
                Self::TicTacToe { size: number(size)?.into(), line: number(line)?.into() }
            }
            ["battleship", "classic"] => Self::Battleship(Arms::Classic),
            ["battleship"] => Self::Battleship(Arms::Dealt),
            ["battleship", "bought"] => Self::Battleship(Arms::Bought),
            _ => return Err(InvalidTerms::Unknown),
        })
    }
}

/// What two players agree to play. Every value is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Terms {
    variant: Variant,
    rated: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    variant: Variant,
    rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidTerms {
    #[error(transparent)]
    Board(#[from] tictactoe::InvalidSetup),
    #[error("An online match is played to between 1 and {MAX_MATCH_LENGTH} points.")]
    MatchLength,
    #[error("A game with bought power-ups cannot be rated.")]
    Uneven,
    #[error("There is no such game.")]
    Unknown,
}

impl Terms {
    pub const REVERSI: Self = Self { variant: Variant::Reversi, rated: true };

    pub fn new(variant: Variant, rated: bool) -> Result<Self, InvalidTerms> {
        match variant {
            Variant::TicTacToe { size, line } => {
                tictactoe::Setup::new(size, line, tictactoe::X)?;
            }
            Variant::Backgammon(length) if !(1..=MAX_MATCH_LENGTH).contains(&length) => {
                return Err(InvalidTerms::MatchLength);
            }
            _ if rated && !variant.is_even() => return Err(InvalidTerms::Uneven),
            _ => {}
        }
        Ok(Self { variant, rated })
    }

    pub const fn variant(self) -> Variant {
        self.variant
    }

    pub const fn kind(self) -> Kind {
        self.variant.kind()
    }

    pub const fn is_rated(self) -> bool {
        self.rated
    }
}

impl TryFrom<Unchecked> for Terms {
    type Error = InvalidTerms;

    fn try_from(Unchecked { variant, rated }: Unchecked) -> Result<Self, InvalidTerms> {
        Self::new(variant, rated)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_survives_its_address() {
        for text in [
            "reversi",
            "backgammon-7",
            "tictactoe-15-5",
            "battleship",
            "battleship-classic",
            "battleship-bought",
        ] {
            assert_eq!(text.parse::<Variant>().unwrap().to_string(), text);
        }
        assert_eq!("backgammon-x".parse::<Variant>(), Err(InvalidTerms::Unknown));
    }

    #[test]
    fn terms_that_cannot_be_played_cannot_be_sent() {
        for (terms, why) in [
            (r#"{"variant":{"battleship":"bought"},"rated":true}"#, "cannot be rated"),
            (r#"{"variant":{"backgammon":0},"rated":false}"#, "between 1 and 15"),
            (r#"{"variant":{"tictactoe":{"size":99,"line":3}},"rated":false}"#, "from 3 to 25"),
        ] {
            let error = serde_json::from_str::<Terms>(terms).unwrap_err().to_string();
            assert!(error.contains(why), "{error}");
        }
    }
}
