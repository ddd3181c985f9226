//! What a game is played for: the score and the cube.

use game::{PerSeat, Seat};

use crate::{Refusal, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Under the Jacoby rule, which only a position or a match from elsewhere brings,
    /// gammons need a turned cube.
    Money { jacoby: bool },
    /// `crawford` holds for the one game after a player first comes within a point of `length`.
    Match { length: u8, crawford: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cube {
    /// The value is two to this power.
    pub(crate) doublings: u8,
    pub owner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub format: Format,
    pub score: PerSeat<u32>,
    pub cube: Cube,
}

impl Cube {
    pub const CENTRED: Self = Self { doublings: 0, owner: None };
    pub(crate) const MOST_DOUBLINGS: u8 = 10;

    /// None unless `value` is a power of two that the cube can show.
    pub fn new(value: u32, owner: Option<Seat>) -> Option<Self> {
        let doublings = (0..=Self::MOST_DOUBLINGS).find(|&doublings| 1 << doublings == value)?;
        Some(Self { doublings, owner })
    }

    pub const fn value(self) -> u32 {
        1 << self.doublings
    }

    #[must_use]
    pub const fn taken_by(self, seat: Seat) -> Self {
        Self { doublings: self.doublings + 1, owner: Some(seat) }
    }
}

impl Stakes {
    /// The points that `seat` still needs, in a match.
    pub fn away(&self, seat: Seat) -> Option<u32> {
        match self.format {
            Format::Money { .. } => None,
            Format::Match { length, .. } => {
                Some(u32::from(length).saturating_sub(self.score[seat]))
            }
        }
    }

    pub fn match_winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.away(seat) == Some(0))
    }

    pub fn is_crawford(&self) -> bool {
        matches!(self.format, Format::Match { crawford: true, .. })
    }

    pub fn check_double(&self, seat: Seat) -> Result<(), Refusal> {
        let is_dead = self.away(seat).is_some_and(|away| away <= self.cube.value());
        match self.check_cube(seat) {
            _ if self.is_crawford() => Err(Refusal::Crawford),
            Ok(()) | Err(Refusal::CubeLimit) if is_dead => Err(Refusal::DeadCube),
            checked => checked,
        }
    }

    /// Whether `seat` could turn the cube, whatever the score.
    pub(crate) fn check_cube(&self, seat: Seat) -> Result<(), Refusal> {
        if self.cube.owner == Some(seat.other()) {
            Err(Refusal::NotYourCube)
        } else if self.cube.doublings >= Cube::MOST_DOUBLINGS {
            Err(Refusal::CubeLimit)
        } else {
            Ok(())
        }
    }

    /// The score as players say it: points beyond the length of a match count for nothing.
    pub fn capped_score(&self) -> PerSeat<u32> {
        match self.format {
            Format::Match { length, .. } => self.score.map(|points| points.min(length.into())),
            Format::Money { .. } => self.score,
        }
    }

    /// The least win that is worth exactly `points`.
    pub(crate) fn win_for(&self, points: u32) -> Option<Win> {
        Win::ALL.into_iter().find(|&win| self.points(win) == points)
    }

    pub fn points(&self, win: Win) -> u32 {
        let single = self.format == Format::Money { jacoby: true } && self.cube.owner.is_none();
        self.cube.value() * if single { 1 } else { win as u32 }
    }

    /// The stakes of the game after one that `winner` won, whose points are in the score.
    pub(crate) fn for_next_game(mut self, winner: Seat) -> Self {
        let first_to_match_point =
            self.away(winner) == Some(1) && self.away(winner.other()) > Some(1);
        if let Format::Match { crawford, .. } = &mut self.format {
            *crawford = first_to_match_point;
        }
        Self { cube: Cube::CENTRED, ..self }
    }
}
