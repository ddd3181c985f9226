//! From taps, drops and keys to moves.

use game::History;
use laser::{Attempt, Move, Refusal, Square};

use super::board::{Grip, Key};

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Tap(Grip),
    /// On a square, or beside the board.
    Drop(Grip, Option<Square>),
    Press(Square, Key),
    Reset,
}

/// What is selected, and what came of the last gesture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub grip: Option<Grip>,
    pub played: Option<Move>,
    pub refusal: Option<Refusal>,
}

impl Selection {
    pub fn square(self) -> Option<Square> {
        if let Some(Grip::On(square)) = self.grip { Some(square) } else { None }
    }

    /// Plays the move that `gesture` means, if it means one, and gives the selection after it.
    #[must_use]
    pub fn make(self, gesture: Gesture, history: &mut History<Attempt>) -> Self {
        let attempt = history.state();
        let holding = |grip| Self { grip, ..Self::default() };
        let event = match gesture {
            Gesture::Tap(Grip::On(at)) if attempt.board()[at].is_some() => Move::Turn(at),
            Gesture::Tap(Grip::On(to)) => match self.next_piece(attempt) {
                Some(grip) => carry(grip, to),
                None => return holding(None),
            },
            Gesture::Tap(spare) => return holding(Some(spare)),
            Gesture::Drop(grip, Some(to)) if grip != Grip::On(to) => carry(grip, to),
            Gesture::Drop(Grip::On(from), None) | Gesture::Press(from, Key::Remove) => {
                Move::Lift(from)
            }
            Gesture::Drop(grip, _) => return holding(Some(grip)),
            Gesture::Press(to, Key::Put(kind)) => Move::Place(kind, to),
            Gesture::Reset => Move::Reset,
        };
        let grip = match event {
            Move::Place(_, at) | Move::Shift(_, at) | Move::Turn(at) => Some(Grip::On(at)),
            Move::Lift(_) | Move::Reset => None,
        };
        match history.play(event) {
            Ok(()) => Self { grip, played: Some(event), refusal: None },
            Err(refusal) => Self { refusal: Some(refusal), ..holding(self.grip) },
        }
    }

    /// What a tap on an empty square brings there: the selected piece, or the first of the tray.
    fn next_piece(self, attempt: &Attempt) -> Option<Grip> {
        let can_move = |grip: &Grip| !matches!(*grip, Grip::On(at) if attempt.placed(at).is_err());
        self.grip.filter(can_move).or_else(|| attempt.tray().first().copied().map(Grip::Spare))
    }
}

fn carry(grip: Grip, to: Square) -> Move {
    match grip {
        Grip::Spare(kind) => Move::Place(kind, to),
        Grip::On(from) => Move::Shift(from, to),
    }
}

#[cfg(test)]
mod tests {
    use laser::{Kind, Level};

    use super::*;

    #[test]
    fn a_tap_on_an_empty_square_brings_the_selected_piece_or_the_next_one() {
        let mut attempt = History::new(Level::from_link("1-SD-le12Tn11").unwrap().into());
        let [a1, b2, c2, d2] = ["a1", "b2", "c2", "d2"].map(|name| name.parse().unwrap());
        let mut selection =
            Selection::default().make(Gesture::Tap(Grip::Spare(Kind::DoubleMirror)), &mut attempt);
        for (square, event) in [
            (b2, Move::Place(Kind::DoubleMirror, b2)),
            (c2, Move::Shift(b2, c2)),
            (a1, Move::Turn(a1)),
            (d2, Move::Place(Kind::Splitter, d2)),
        ] {
            selection = selection.make(Gesture::Tap(Grip::On(square)), &mut attempt);
            assert_eq!(selection.played, Some(event));
        }
    }
}
