use laser::{BadLink, Level};

use crate::route::Route;

/// Where in the laser maze an address leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Front,
    Editor,
    Daily,
    /// Counted from 0, and from 1 in the address.
    BuiltIn(usize),
    /// A level that the address itself describes.
    Linked(Level),
}

impl Place {
    pub fn parse(text: &str) -> Result<Self, BadLink> {
        match (text, text.parse()) {
            ("", _) => Ok(Self::Front),
            ("editor", _) => Ok(Self::Editor),
            ("daily", _) => Ok(Self::Daily),
            (_, Ok(number)) if (1..=laser::built_in().len()).contains(&number) => {
                Ok(Self::BuiltIn(number - 1))
            }
            _ => Level::from_link(text).map(Self::Linked),
        }
    }

    /// Where `level` is played: a built-in one has its number.
    pub fn of(level: &Level) -> Self {
        let index = laser::built_in().iter().position(|known| known == level);
        index.map_or_else(|| Self::Linked(level.clone()), Self::BuiltIn)
    }

    pub fn route(&self) -> Route {
        let place = match self {
            Self::Front => return Route::Laser,
            Self::Editor => "editor".to_owned(),
            Self::Daily => "daily".to_owned(),
            Self::BuiltIn(index) => (index + 1).to_string(),
            Self::Linked(level) => level.link(),
        };
        Route::LaserPlace { place }
    }

    pub fn href(&self) -> String {
        self.route().href()
    }
}
