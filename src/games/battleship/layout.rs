//! A fleet while it is being arranged.

use battleship::{Fleet, Misplaced, Settings, Ship, Square};
use game::Rng;

use crate::text::{Worded, case};

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub settings: Settings,
    pub fleet: Fleet,
    /// The square by which a ship was last handled.
    pub grip: Option<Square>,
    pub refusal: Option<Misplaced>,
}

pub enum Edit {
    Shuffle(u64),
    /// Turns a ship, or on water brings there the one that was last handled.
    Tap(Square),
    Move(Square, Square),
    /// Moves a ship to the next place in a direction where it fits.
    Nudge(Square, i8, i8),
}

impl Layout {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let fleet = Fleet::random(&settings, &mut Rng::with_seed(seed));
        Self::of(settings, fleet)
    }

    pub fn of(settings: Settings, fleet: Fleet) -> Self {
        Self { settings, fleet, grip: None, refusal: None }
    }

    /// The index of the ship on `from`, and that ship with the same part of it on `to`.
    pub fn carried(&self, from: Square, to: Square) -> Option<(usize, Ship)> {
        let index = self.fleet.find(from)?;
        let ship = self.fleet.0[index];
        let part = from.column() - ship.at.column() + from.row() - ship.at.row();
        Some((index, ship.held_at(part, to, &self.settings)))
    }

    fn moved(&self, from: Square, to: Square) -> Result<(Fleet, Square), Misplaced> {
        let (index, ship) = self.carried(from, to).ok_or(Misplaced::WrongShips)?;
        Ok((self.fleet.with(index, ship, &self.settings)?, to))
    }

    pub fn edited(&self, edit: Edit) -> Self {
        let (handled, outcome) = match edit {
            Edit::Shuffle(seed) => return Self::new(self.settings.clone(), seed),
            Edit::Tap(square) if self.fleet.find(square).is_some() => {
                (square, self.fleet.turned(square, &self.settings).map(|fleet| (fleet, square)))
            }
            Edit::Tap(to) => match self.grip {
                Some(from) => (from, self.moved(from, to)),
                None => return self.clone(),
            },
            Edit::Move(from, to) => (from, self.moved(from, to)),
            Edit::Nudge(from, right, down) => {
                let ahead = std::iter::successors(Some(from), |square| square.offset(right, down));
                let ahead = ahead.take_while(|&square| self.settings.sea().contains(square));
                let mut moves = ahead.filter_map(|to| self.moved(from, to).ok());
                match moves.find(|(fleet, _)| *fleet != self.fleet) {
                    Some(moved) => (from, Ok(moved)),
                    None => return self.clone(),
                }
            }
        };
        match outcome {
            Ok((fleet, grip)) => Self { fleet, grip: Some(grip), refusal: None, ..self.clone() },
            Err(refusal) => Self { grip: Some(handled), refusal: Some(refusal), ..self.clone() },
        }
    }

    pub fn remark(&self) -> String {
        let handled = self.grip.and_then(|grip| Some(self.fleet.0[self.fleet.find(grip)?]));
        match (self.refusal, handled) {
            (Some(refusal), _) => refusal.words(),
            (None, Some(Ship { class, at, down })) => {
                t!(battleship_lies, ship = case(class), down, square = at)
            }
            (None, None) => t!(battleship_placing_help).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    /// The ships lie across from column A, in the rows 1 to 5.
    fn stacked() -> Layout {
        let mut layout = Layout::new(Settings::standard(), 1);
        for (row, ship) in (0..).zip(&mut layout.fleet.0) {
            (ship.at, ship.down) = (Square::new(0, row).unwrap(), false);
        }
        layout
    }

    #[test]
    fn a_ship_is_carried_by_the_square_that_was_gripped() {
        let moved = stacked().edited(Edit::Move(square("C1"), square("F8")));
        assert_eq!(moved.remark(), "The carrier lies across from D8.");
        let refused = stacked().edited(Edit::Move(square("C1"), square("C2")));
        assert_eq!(refused.remark(), "The carrier would overlap the battleship.");
        assert_eq!(refused.fleet, stacked().fleet);
    }

    #[test]
    fn a_nudge_jumps_over_other_ships_and_stops_at_the_edge() {
        let nudged = stacked().edited(Edit::Nudge(square("A1"), 0, 1));
        assert_eq!(nudged.remark(), "The carrier lies across from A6.");
        assert_eq!(stacked().edited(Edit::Nudge(square("C1"), -1, 0)), stacked());
    }

    #[test]
    fn two_taps_move_a_ship_without_dragging() {
        let tapped = stacked().edited(Edit::Tap(square("A5"))).edited(Edit::Tap(square("J1")));
        assert_eq!(tapped.remark(), "The destroyer lies down from J1.");
    }
}
