//! Who sits where, and the fields that choose it.

use game::{PerSeat, Seat};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::TableGame;
use crate::ui::{choice, segments};

/// One seat is always a person's. This says who has the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent<Level> {
    Person,
    Computer(Computer<Level>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer<Level> {
    pub seat: Seat,
    pub level: Level,
}

impl<Level: Copy> Opponent<Level> {
    pub fn computer(self) -> Option<Computer<Level>> {
        match self {
            Self::Person => None,
            Self::Computer(computer) => Some(computer),
        }
    }

    /// Whether the person who plays the computer sits elsewhere in `other`. Of two people, the first
    /// stands for them.
    pub fn swaps_seats_with(self, other: Self) -> bool {
        self.is_person(Seat::First) != other.is_person(Seat::First)
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.computer().is_none_or(|computer| computer.seat != seat)
    }

    /// The seats that people play.
    pub fn people(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| self.is_person(seat))
    }

    /// The seat of the person who plays the computer.
    pub fn only_person(self) -> Option<Seat> {
        self.computer().map(|computer| computer.seat.other())
    }
}

/// What to call the players, given the names as they were `typed`.
pub fn shown_names<G: TableGame>(
    typed: &PerSeat<String>,
    opponent: Opponent<G::Level>,
) -> PerSeat<String> {
    PerSeat::from_fn(|seat| match typed[seat].trim() {
        _ if !opponent.is_person(seat) => "Computer".to_owned(),
        "" => G::SIDES[seat].to_owned(),
        name => name.to_owned(),
    })
}

/// Chooses between two people and the computer, and the computer's level and side.
pub fn opponent_fields<G: TableGame>(
    current: Opponent<G::Level>,
    onchange: Callback<Opponent<G::Level>>,
) -> Html {
    let usual = Computer { seat: Seat::Second, level: G::usual_level() };
    let computer = current.computer().unwrap_or(usual);
    let opponents = [(Opponent::Person, "Two players"), (Opponent::Computer(computer), "Computer")];
    let seats = Seat::BOTH.map(|seat| (seat.other(), G::SIDES[seat].to_owned()));
    let onlevel = onchange.reform(move |level| Opponent::Computer(Computer { level, ..computer }));
    let onseat = onchange.reform(move |seat| Opponent::Computer(Computer { seat, ..computer }));
    html! {
        <>
            {segments("Opponent", opponents.map(|(it, name)| (it, name.to_owned())), &current, onchange)}
            if current != Opponent::Person {
                {choice("Level", G::levels().into_iter().map(|level| (level, G::level_name(level))), &computer.level, onlevel)}
                {choice("You play", seats, &computer.seat, onseat)}
            }
        </>
    }
}
