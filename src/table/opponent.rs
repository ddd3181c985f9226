//! Who sits where.

use game::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{LocalGame, TableGame};

/// One seat is always a person's. This says who has the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent<Level> {
    Person,
    Computer(Computer<Level>),
    /// A friend has this seat, and sends their moves by link.
    Link(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer<Level> {
    pub seat: Seat,
    pub level: Level,
}

impl<Level: Copy> Opponent<Level> {
    pub fn computer(self) -> Option<Computer<Level>> {
        match self {
            Self::Person | Self::Link(_) => None,
            Self::Computer(computer) => Some(computer),
        }
    }

    /// Whether the person who plays the computer sits elsewhere in `other`. Of two people, the first
    /// stands for them.
    pub fn swaps_seats_with(self, other: Self) -> bool {
        self.is_person(Seat::First) != other.is_person(Seat::First)
    }

    pub fn is_link(self) -> bool {
        matches!(self, Self::Link(_))
    }

    /// Whether a person at this screen has `seat`.
    pub fn is_person(self, seat: Seat) -> bool {
        self.only_person().is_none_or(|person| person == seat)
    }

    /// The seats that people play.
    pub fn people(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| self.is_person(seat))
    }

    /// The seat of the person who is alone at this screen.
    pub fn only_person(self) -> Option<Seat> {
        match self {
            Self::Person => None,
            Self::Computer(Computer { seat, .. }) | Self::Link(seat) => Some(seat.other()),
        }
    }
}

/// What to call the players, given the names as they were `typed`.
pub fn shown_names<G: TableGame>(typed: &PerSeat<String>, game: &LocalGame<G>) -> PerSeat<String> {
    let opponent = game.opponent;
    PerSeat::from_fn(|seat| match typed[seat].trim() {
        _ if opponent.computer().is_some_and(|it| it.seat == seat) => t!(computer).to_owned(),
        "" if !opponent.is_person(seat) => t!(friend).to_owned(),
        "" => game.state().sides_now()[seat].to_owned(),
        name => name.to_owned(),
    })
}
