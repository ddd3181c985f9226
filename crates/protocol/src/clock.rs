use game::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

/// How much time the players have. [`Terms`](crate::Terms) hold only clocks within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "a clock is either seconds with an increment, or days")]
pub enum Clock {
    /// Each player's time for the whole game, and the seconds that each move adds to it. In a game
    /// that [has a delay](crate::OnlineGame::HAS_DELAY), those seconds are free in each turn.
    Live {
        seconds: u32,
        #[serde(default)]
        increment: u32,
    },
    /// For each move.
    Days { days: u32 },
}

impl Clock {
    pub const MIN_SECONDS: u32 = 10;
    pub const MAX_SECONDS: u32 = 3 * 3600;
    pub const MAX_INCREMENT: u32 = 180;
    pub const MAX_DAYS: u32 = 14;

    pub const fn minutes(minutes: u32, increment: u32) -> Self {
        Self::Live { seconds: minutes.saturating_mul(60), increment }
    }

    pub(crate) const fn is_within_limits(self) -> bool {
        match self {
            Self::Live { seconds, increment } => {
                matches!(
                    (seconds, increment),
                    (Self::MIN_SECONDS..=Self::MAX_SECONDS, ..=Self::MAX_INCREMENT)
                )
            }
            Self::Days { days } => matches!(days, 1..=Self::MAX_DAYS),
        }
    }
}

/// Both players' clocks at the moment that a view was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Times {
    pub left_ms: PerSeat<u64>,
    /// None until each side has moved, and after the end.
    pub running: Option<Seat>,
    /// What is left of the turn's delay, which passes before the clock runs.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub delay_ms: u64,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}
