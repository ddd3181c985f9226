//! What one seat, or a watcher, has been told.

use game::{PerSeat, Seat, Status};
use serde::{Deserialize, Serialize};

use crate::{Class, Fleet, PerPower, Power, Settings, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub settings: Settings,
    /// Until both are ready, it is the turn of the first seat that is not.
    pub status: Status,
    pub ready: PerSeat<bool>,
    /// None for a watcher.
    pub own: Option<Secrets>,
    /// Both fleets, once the battle is over.
    pub revealed: Option<PerSeat<Fleet>>,
    pub log: Vec<Entry>,
}

/// What only one seat sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    pub seat: Seat,
    pub fleet: Option<Fleet>,
    /// The uses left.
    pub arsenal: PerPower,
    /// A square is listed once for each layer on it.
    pub shields: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A plain shot, a bomb or a missile, which everybody sees.
    Fired {
        power: Option<Power>,
        at: Square,
        shots: Vec<Shot>,
    },
    /// The viewer's own shield.
    Shielded {
        at: Square,
    },
    /// The viewer's own scan, with the squares in it that hold ships.
    Scanned {
        at: Square,
        found: Vec<Square>,
    },
    /// Somebody else's shield or scan.
    Used(Power),
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot(pub Square, pub Impact);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Impact {
    Miss,
    Hit,
    Sunk(Class),
    Shielded,
}

impl View {
    pub fn seat(&self) -> Option<Seat> {
        self.own.as_ref().map(|own| own.seat)
    }

    pub fn is_placing(&self) -> bool {
        self.ready.find(|ready| !ready).is_some()
    }

    /// Whether the viewer has a fleet to place or an action to take.
    pub fn may_act(&self) -> bool {
        self.seat().is_some_and(|seat| {
            if self.is_placing() { !self.ready[seat] } else { self.status == Status::Turn(seat) }
        })
    }

    /// The fleet of `owner`, if the viewer may see it.
    pub fn fleet(&self, owner: Seat) -> Option<&Fleet> {
        let own =
            self.own.as_ref().filter(|own| own.seat == owner).and_then(|own| own.fleet.as_ref());
        own.or(self.revealed.as_ref().map(|fleets| &fleets[owner]))
    }

    /// How many turns have ended. The countdown starts again when this changes.
    pub fn turns(&self) -> usize {
        self.log.iter().filter(|entry| entry.deed.ends_turn()).count()
    }
}

impl Deed {
    pub fn power(&self) -> Option<Power> {
        match *self {
            Self::Fired { power, .. } => power,
            Self::Shielded { .. } => Some(Power::Shield),
            Self::Scanned { .. } => Some(Power::Scan),
            Self::Used(power) => Some(power),
            Self::TimedOut => None,
        }
    }

    pub fn ends_turn(&self) -> bool {
        self.power() != Some(Power::Shield)
    }

    pub fn shots(&self) -> &[Shot] {
        if let Self::Fired { shots, .. } = self { shots } else { &[] }
    }
}

impl Entry {
    /// This entry of the referee's log as `viewer` is told it.
    pub(crate) fn told_to(&self, viewer: Option<Seat>) -> Self {
        let deed = match self.deed {
            Deed::Shielded { .. } if viewer != Some(self.seat) => Deed::Used(Power::Shield),
            Deed::Scanned { .. } if viewer != Some(self.seat) => Deed::Used(Power::Scan),
            ref deed => deed.clone(),
        };
        Self { seat: self.seat, deed }
    }
}
