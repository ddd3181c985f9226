//! Battleship's refusals, levels and reasons in words.

use battleship::engine::Level;
use battleship::{Action, Class, Merit, Misplaced, Power, Refusal, View};

use crate::text::{Worded, case, sentences};

/// A hint, with its reason if one holds. It names the square to tap.
pub fn advice(view: &View, action: Action) -> String {
    let square = view.settings.middle_of(action.power, action.at);
    let advice = match action.power {
        Some(power) => t!(battleship_try_power, power = case(power), square),
        None => t!(battleship_try_shot, square),
    };
    sentences([Some(advice), battleship::merit(view, action).map(|merit| merit.words())])
}

impl Worded for Merit {
    fn words(&self) -> String {
        match self {
            Self::FinishesShip => t!(battleship_finishes_ship).into(),
            Self::FoundByScan => t!(battleship_found_by_scan).into(),
            Self::InLineWithHits => t!(battleship_in_line_with_hits).into(),
            Self::NextToHit => t!(battleship_next_to_hit).into(),
            Self::Protects(squares) => t!(battleship_protects, squares),
            Self::CoversUntried(squares) => t!(battleship_covers_untried, squares),
            Self::FitsLargestShip(ways) => t!(battleship_fits_largest_ship, ways),
        }
    }
}

impl Worded for Class {
    fn words(&self) -> String {
        t!(battleship_ship, ship = case(self))
    }
}

impl Worded for Power {
    fn words(&self) -> String {
        t!(battleship_power, power = case(self))
    }
}

impl Worded for Level {
    fn words(&self) -> String {
        t!(battleship_level, level = case(self))
    }
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match self {
            Self::GameOver => t!(battleship_game_over).into(),
            Self::NotYourTurn => t!(not_your_turn).into(),
            Self::AlreadyPlaced => t!(battleship_already_placed).into(),
            Self::NotReady => t!(battleship_not_ready).into(),
            Self::NoCountdown => t!(battleship_no_countdown).into(),
            Self::NoneLeft(power) => t!(battleship_none_left, power = case(power)),
            Self::OffSea => t!(battleship_off_sea).into(),
            Self::AlreadyShot(square) => t!(battleship_already_shot, square),
            Self::AlreadySunk(square) => t!(battleship_already_sunk, square),
            Self::AreaAlreadyShot => t!(battleship_area_already_shot).into(),
            Self::Misplaced(cause) => cause.words(),
        }
    }
}

impl Worded for Misplaced {
    fn words(&self) -> String {
        match self {
            Self::WrongShips => t!(battleship_fleet_wrong_ships).into(),
            Self::OffSea(ship) => t!(battleship_fleet_off_sea, ship = case(ship)),
            Self::Overlap(ship, other) => {
                t!(battleship_fleet_overlap, ship = ship.words(), other = other.words())
            }
            Self::NoRoomToTurn(ship) => t!(battleship_fleet_no_room_to_turn, ship = case(ship)),
        }
    }
}
