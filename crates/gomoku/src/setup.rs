use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rule: Rule,
    pub opening: Opening,
}

/// Which lines win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Six or more, an overline, count for nothing.
    ExactlyFive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// Black begins anywhere, and with best play wins.
    #[default]
    Free,
    /// One player lays out three stones. The other takes a colour, or adds two stones and leaves
    /// the choice to the first.
    Swap2,
}

impl Rule {
    pub const ALL: [Self; 2] = [Self::Freestyle, Self::ExactlyFive];

    /// Whether so many stones in a row win.
    pub const fn wins(self, length: usize) -> bool {
        match self {
            Self::Freestyle => length >= 5,
            Self::ExactlyFive => length == 5,
        }
    }
}

impl Opening {
    pub const ALL: [Self; 2] = [Self::Free, Self::Swap2];
}
