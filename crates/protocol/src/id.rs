use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! id {
    ($name:ident) => {
        /// Sent as text, since JavaScript would round a number of this size.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }

        game::serde_as_text!($name);
    };
}

id!(PlayerId);
id!(GameId);
id!(LineId);
id!(LevelId);
