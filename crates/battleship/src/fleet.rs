use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Settings, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub class: Class,
    /// Its top or left end.
    pub at: Square,
    pub down: bool,
}

/// Ships in the order of the settings' fleet. The rules check it when it is placed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(pub Vec<Ship>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Misplaced {
    #[error("These are not the ships of this game.")]
    WrongShips,
    #[error("The {} would leave the sea.", .0.name())]
    OffSea(Class),
    #[error("The {} would overlap the {}.", .0.name(), .1.name())]
    Overlap(Class, Class),
    #[error("The {} has no room to turn here.", .0.name())]
    NoRoomToTurn(Class),
}

impl Class {
    pub const fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Carrier => "carrier",
            Self::Battleship => "battleship",
            Self::Cruiser => "cruiser",
            Self::Submarine => "submarine",
            Self::Destroyer => "destroyer",
        }
    }

    /// Every way to lie on the sea, with the squares taken.
    pub(crate) fn berths(self, settings: &Settings) -> impl Iterator<Item = (Ship, Squares)> {
        let ships = settings
            .sea()
            .flat_map(move |at| [false, true].map(|down| Ship { class: self, at, down }));
        ships.filter_map(|ship| Some((ship, ship.squares_on(settings.size)?)))
    }
}

impl Ship {
    /// Its width and height.
    pub const fn extent(self) -> (u8, u8) {
        if self.down { (1, self.class.length()) } else { (self.class.length(), 1) }
    }

    /// A ship that sticks out of every sea has none.
    pub fn squares(self) -> Squares {
        self.squares_on(u8::MAX).unwrap_or_default()
    }

    /// This ship with its `part`, counted from [`at`](Self::at), on `square` or as near as the
    /// edge allows.
    #[must_use]
    pub fn held_at(self, part: u8, square: Square, settings: &Settings) -> Self {
        let (width, height) = self.extent();
        let start = |held: u8, length: u8| {
            held.saturating_sub(part.min(length - 1)).min(settings.size - length)
        };
        let at = Square::new(start(square.column(), width), start(square.row(), height));
        Self { at: at.unwrap_or(self.at), ..self }
    }

    fn squares_on(self, size: u8) -> Option<Squares> {
        let (width, height) = self.extent();
        Squares::rectangle(self.at, width, height, size)
    }
}

impl Fleet {
    /// Every legal fleet is equally likely.
    pub fn random(settings: &Settings, rng: &mut Rng) -> Self {
        loop {
            let ship = |&class: &Class| {
                let (along, across) =
                    (rng.u8(..=settings.size - class.length()), rng.u8(..settings.size));
                let down = rng.bool();
                let at = if down { Square::new(across, along) } else { Square::new(along, across) };
                Ship { class, at: at.unwrap_or(Square::A1), down }
            };
            let fleet = Self(settings.fleet.iter().map(ship).collect());
            if fleet.check(settings).is_ok() {
                return fleet;
            }
        }
    }

    pub fn check(&self, settings: &Settings) -> Result<(), Misplaced> {
        if !self.0.iter().map(|ship| &ship.class).eq(&settings.fleet) {
            return Err(Misplaced::WrongShips);
        }
        (0..self.0.len()).try_for_each(|index| self.check_berth(index, self.0[index], settings))
    }

    pub fn squares(&self) -> Squares {
        self.0.iter().map(|ship| ship.squares()).collect()
    }

    /// The index of the ship on `square`.
    pub fn find(&self, square: Square) -> Option<usize> {
        self.0.iter().position(|ship| ship.squares().contains(square))
    }

    /// This fleet with `ship` in place of the one at `index`.
    pub fn with(&self, index: usize, ship: Ship, settings: &Settings) -> Result<Self, Misplaced> {
        self.check_berth(index, ship, settings)?;
        let mut fleet = self.clone();
        *fleet.0.get_mut(index).ok_or(Misplaced::WrongShips)? = ship;
        Ok(fleet)
    }

    /// Turns the ship on `pivot` about that square, sliding it along as little as it takes to fit.
    pub fn turned(&self, pivot: Square, settings: &Settings) -> Result<Self, Misplaced> {
        let index = self.find(pivot).ok_or(Misplaced::WrongShips)?;
        let old = self.0[index];
        let held = pivot.column() - old.at.column() + pivot.row() - old.at.row();
        let fitting = (0..old.class.length()).filter_map(|part| {
            let turned = Ship { down: !old.down, ..old }.held_at(part, pivot, settings);
            Some((part.abs_diff(held), self.with(index, turned, settings).ok()?))
        });
        let nearest = fitting.min_by_key(|(slide, _)| *slide);
        nearest.map(|(_, fleet)| fleet).ok_or(Misplaced::NoRoomToTurn(old.class))
    }

    fn check_berth(&self, index: usize, ship: Ship, settings: &Settings) -> Result<(), Misplaced> {
        let squares = ship.squares_on(settings.size).ok_or(Misplaced::OffSea(ship.class))?;
        let mut ships = self.0.iter().enumerate();
        let blocker =
            ships.find(|&(other, blocker)| other != index && blocker.squares().meets(squares));
        blocker.map_or(Ok(()), |(_, blocker)| Err(Misplaced::Overlap(ship.class, blocker.class)))
    }
}

/// The standard ships lying across from column A in the rows 1 to 5, side by side.
#[cfg(test)]
pub(crate) fn stacked() -> Fleet {
    let ship = |(row, &class)| Ship { class, at: Square::new(0, row).unwrap(), down: false };
    Fleet((0..).zip(&Settings::standard().fleet).map(ship).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ships_may_touch_but_not_overlap_or_leave_the_sea() {
        let (settings, fleet) = (Settings::standard(), stacked());
        assert_eq!(fleet.check(&settings), Ok(()));
        let moved = |at: &str| {
            fleet.with(4, Ship { at: at.parse().unwrap(), ..fleet.0[4] }, &settings).err()
        };
        assert_eq!(moved("I10"), None);
        assert_eq!(moved("J10"), Some(Misplaced::OffSea(Class::Destroyer)));
        assert_eq!(moved("E1"), Some(Misplaced::Overlap(Class::Destroyer, Class::Carrier)));
        assert_eq!(Fleet(fleet.0[1..].to_vec()).check(&settings), Err(Misplaced::WrongShips));
    }

    #[test]
    fn a_ship_turns_about_the_chosen_square_and_slides_to_fit() {
        let turned = |pivot: &str| stacked().turned(pivot.parse().unwrap(), &Settings::standard());
        let destroyer = turned("B5").unwrap().0[4];
        assert_eq!((destroyer.at.to_string(), destroyer.down), ("B5".into(), true));
        assert_eq!(turned("A3"), Err(Misplaced::NoRoomToTurn(Class::Cruiser)));
    }

    #[test]
    fn random_fleets_use_the_whole_sea_evenly() {
        let (settings, mut rng) = (Settings::standard(), Rng::with_seed(1));
        let fleets: Vec<_> =
            (0..20_000).map(|_| Fleet::random(&settings, &mut rng).squares()).collect();
        for corner in ["A1", "J1", "A10", "J10"] {
            let taken =
                fleets.iter().filter(|fleet| fleet.contains(corner.parse().unwrap())).count();
            assert!((1450..1750).contains(&taken), "{corner}: {taken}");
        }
    }
}
