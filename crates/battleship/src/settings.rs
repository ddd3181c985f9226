use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::square::MAX_SIZE;
use crate::{Class, PerPower, Power, Square, Squares};

const SIZES: RangeInclusive<u8> = 6..=MAX_SIZE;
const SHIPS: RangeInclusive<usize> = 1..=7;
const TURN_SECONDS: RangeInclusive<u16> = 5..=3600;

/// Settings that have not been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The side of each sea.
    pub size: u8,
    pub fleet: Vec<Class>,
    /// How many of the four power-ups each player gets.
    pub dealt: u8,
    pub uses: PerPower,
    /// The side of each power-up's area. A missile's is 1.
    pub areas: PerPower,
    /// None switches the countdown off.
    pub turn_seconds: Option<u16>,
}

/// [`Options`] with which a game can be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Options")]
pub struct Settings(Options);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidSettings {
    #[error("a sea is 6 to 11 squares wide")]
    Size,
    #[error("a fleet has 1 to 7 ships")]
    Ships,
    #[error("a fleet may fill a third of its sea at most")]
    Crowded,
    #[error("there are only four power-ups to deal")]
    Dealt,
    #[error("a power-up's area must fit the sea, and a missile's is one square")]
    Area,
    #[error("a turn lasts from 5 seconds to an hour")]
    TurnTime,
}

impl Settings {
    pub fn standard() -> Self {
        use Class::*;
        Self(Options {
            size: 10,
            fleet: vec![Carrier, Battleship, Cruiser, Submarine, Destroyer],
            dealt: 3,
            uses: PerPower([2, 1, 3, 4]),
            areas: PerPower([3, 4, 2, 1]),
            turn_seconds: Some(30),
        })
    }

    /// No power-ups.
    pub fn classic() -> Self {
        Self(Options { dealt: 0, ..Self::standard().0 })
    }

    #[must_use]
    pub fn without_countdown(self) -> Self {
        Self(Options { turn_seconds: None, ..self.0 })
    }

    pub fn sea(&self) -> Squares {
        Squares::rectangle(Square::A1, self.size, self.size, self.size).unwrap_or_default()
    }

    /// The side of the area of a power-up or of a plain shot.
    pub fn reach(&self, power: Option<Power>) -> u8 {
        power.map_or(1, |power| self.areas[power])
    }

    /// The area with `corner` at its top left, if it lies on the sea.
    pub fn area(&self, power: Option<Power>, corner: Square) -> Option<Squares> {
        Squares::rectangle(corner, self.reach(power), self.reach(power), self.size)
    }

    /// The corner of the area that lies on the sea and is best centred on `square`.
    pub fn corner_around(&self, power: Option<Power>, square: Square) -> Square {
        let reach = self.reach(power);
        let start = |middle: u8| middle.saturating_sub((reach - 1) / 2).min(self.size - reach);
        Square::new(start(square.column()), start(square.row())).unwrap_or(square)
    }

    /// The square for which [`corner_around`](Self::corner_around) gives `corner`.
    pub fn middle_of(&self, power: Option<Power>, corner: Square) -> Square {
        let inset = (self.reach(power) - 1) / 2;
        Square::new(corner.column() + inset, corner.row() + inset).unwrap_or(corner)
    }
}

impl TryFrom<Options> for Settings {
    type Error = InvalidSettings;

    fn try_from(options: Options) -> Result<Self, InvalidSettings> {
        let Options { size, ref fleet, dealt, areas, turn_seconds, .. } = options;
        let filled: usize = fleet.iter().map(|class| usize::from(class.length())).sum();
        Err(if !SIZES.contains(&size) {
            InvalidSettings::Size
        } else if !SHIPS.contains(&fleet.len()) {
            InvalidSettings::Ships
        } else if 3 * filled > usize::from(size * size) {
            InvalidSettings::Crowded
        } else if usize::from(dealt) > Power::ALL.len() {
            InvalidSettings::Dealt
        } else if areas.0.iter().any(|side| !(1..=size).contains(side))
            || areas[Power::Missile] != 1
        {
            InvalidSettings::Area
        } else if turn_seconds.is_some_and(|seconds| !TURN_SECONDS.contains(&seconds)) {
            InvalidSettings::TurnTime
        } else {
            return Ok(Self(options));
        })
    }
}

impl Deref for Settings {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unplayable_settings_are_refused_also_when_loaded() {
        let check = |change: fn(&mut Options)| {
            let mut options = Settings::standard().0;
            change(&mut options);
            let loaded =
                serde_json::from_str::<Settings>(&serde_json::to_string(&options).unwrap());
            assert_eq!(loaded.ok(), Settings::try_from(options.clone()).ok());
            Settings::try_from(options).err()
        };
        assert_eq!(check(|_| {}), None);
        assert_eq!(check(|options| options.size = 200), Some(InvalidSettings::Size));
        assert_eq!(check(|options| options.size = 7), Some(InvalidSettings::Crowded));
        assert_eq!(check(|options| options.fleet.clear()), Some(InvalidSettings::Ships));
        assert_eq!(check(|options| options.dealt = 5), Some(InvalidSettings::Dealt));
        assert_eq!(check(|options| options.areas[Power::Scan] = 0), Some(InvalidSettings::Area));
        assert_eq!(
            check(|options| options.turn_seconds = Some(0)),
            Some(InvalidSettings::TurnTime)
        );
    }

    #[test]
    fn every_area_is_reached_from_its_middle() {
        for side in 1..=10 {
            let settings =
                Settings(Options { areas: PerPower([side, 4, 2, 1]), ..Settings::standard().0 });
            for power in Power::ALL.map(Some).into_iter().chain([None]) {
                for corner in settings.sea() {
                    let middle = settings.middle_of(power, corner);
                    let Some(area) = settings.area(power, corner) else { continue };
                    assert!(area.contains(middle));
                    assert_eq!(settings.corner_around(power, middle), corner);
                }
            }
        }
    }

    #[test]
    fn an_area_is_pushed_back_from_the_edge() {
        let corner = |square: &str| {
            Settings::standard()
                .corner_around(Some(Power::Shield), square.parse().unwrap())
                .to_string()
        };
        assert_eq!(["A1", "E5", "J10"].map(corner), ["A1", "D4", "H8"]);
    }
}
