use serde::{Deserialize, Serialize};

use crate::{Clock, Kind, Variant};

pub const MAX_MATCH_LENGTH: u8 = backgammon::MAX_LENGTH;

/// What two players agree to play. Every value is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Terms {
    variant: Variant,
    rated: bool,
    /// Without one, each turn has the time that the server sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
}

#[derive(Deserialize)]
struct Unchecked {
    variant: Variant,
    rated: bool,
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum InvalidTerms {
    #[error(transparent)]
    Board(#[from] tictactoe::InvalidSetup),
    #[error("An online match is played to between 1 and {MAX_MATCH_LENGTH} points.")]
    MatchLength,
    #[error("A game that favours one side, as with bought power-ups, cannot be rated.")]
    Uneven,
    #[error(
        "A clock has {} seconds to {} hours and adds up to {} seconds, or gives 1 to {} days a move.",
        Clock::MIN_SECONDS, Clock::MAX_SECONDS / 3600, Clock::MAX_INCREMENT, Clock::MAX_DAYS
    )]
    Clock,
    #[error("There is no such game.")]
    Unknown,
}

impl Terms {
    pub const REVERSI: Self = Self { variant: Variant::Reversi, rated: true, clock: None };

    pub fn new(variant: Variant, rated: bool) -> Result<Self, InvalidTerms> {
        variant.check()?;
        if rated && !variant.is_even() {
            return Err(InvalidTerms::Uneven);
        }
        Ok(Self { variant, rated, clock: None })
    }

    pub fn with_clock(self, clock: Option<Clock>) -> Result<Self, InvalidTerms> {
        clock
            .is_none_or(Clock::is_within_limits)
            .then_some(Self { clock, ..self })
            .ok_or(InvalidTerms::Clock)
    }

    pub const fn clock(self) -> Option<Clock> {
        self.clock
    }

    /// Whether both players must stay for the whole game, as they need not with days a move.
    pub const fn is_live(self) -> bool {
        !matches!(self.clock, Some(Clock::Days { .. }))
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

    fn try_from(Unchecked { variant, rated, clock }: Unchecked) -> Result<Self, InvalidTerms> {
        Self::new(variant, rated)?.with_clock(clock)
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
            "gomoku",
            "gomoku-exact-swap2",
            "battleship",
            "battleship-classic",
            "battleship-bought",
        ] {
            assert_eq!(text.parse::<Variant>().unwrap().to_string(), text);
        }
        assert_eq!("backgammon-x".parse::<Variant>(), Err(InvalidTerms::Unknown));
    }

    #[test]
    fn terms_are_written_as_they_are_read() {
        for clock in ["", r#","clock":{"seconds":300,"increment":3}"#, r#","clock":{"days":3}"#] {
            let text = format!(r#"{{"variant":"reversi","rated":true{clock}}}"#);
            let terms: Terms = serde_json::from_str(&text).unwrap();
            assert_eq!(serde_json::to_string(&terms).unwrap(), text);
        }
    }

    #[test]
    fn terms_that_cannot_be_played_cannot_be_sent() {
        for (terms, why) in [
            (
                r#"{"variant":{"gomoku":{"rule":"freestyle","opening":"free"}},"rated":true}"#,
                "cannot be rated",
            ),
            (r#"{"variant":{"battleship":"bought"},"rated":true}"#, "cannot be rated"),
            (r#"{"variant":{"backgammon":0},"rated":false}"#, "between 1 and 25"),
            (r#"{"variant":{"tictactoe":{"size":99,"line":3}},"rated":false}"#, "from 3 to 25"),
            (
                r#"{"variant":"reversi","rated":true,"clock":{"seconds":9}}"#,
                "10 seconds to 3 hours",
            ),
            (r#"{"variant":"reversi","rated":true,"clock":{"days":0}}"#, "1 to 14 days"),
            (r#"{"variant":"reversi","rated":true,"clock":{"days":1,"seconds":60}}"#, "either"),
        ] {
            let error = serde_json::from_str::<Terms>(terms).unwrap_err().to_string();
            assert!(error.contains(why), "{error}");
        }
    }
}
