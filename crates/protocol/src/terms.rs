use serde::{Deserialize, Serialize};

use crate::{Kind, Variant};

/// Every view holds the whole record, so an online match is kept shorter than the rules allow.
pub const MAX_MATCH_LENGTH: u8 = 15;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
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
        variant.check()?;
        if rated && !variant.is_even() {
            return Err(InvalidTerms::Uneven);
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
