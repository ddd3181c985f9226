//! A game while it is being read.

use game::{Game, Record, Seat};

use super::{Fault, ReadGame, colour_name, excerpt};
use crate::{InvalidSquare, Position, Square};

#[derive(Clone)]
pub struct Draft {
    pub game: ReadGame,
    /// The rules pass by themselves, and the text may or may not say so.
    unwritten_pass: bool,
}

impl Draft {
    /// `turn` is the side that the text says is to move, which may have to pass.
    pub fn new(setup: Position, turn: Seat) -> Self {
        let record = Record { setup, events: Vec::new() };
        Self {
            game: ReadGame { title: String::new(), record, end: setup },
            unwritten_pass: turn != setup.turn(),
        }
    }

    pub fn standard() -> Self {
        Self::new(Position::START, Position::START.turn())
    }

    pub fn moves(&self) -> usize {
        self.game.record.events.len()
    }

    pub fn is_over(&self) -> bool {
        self.game.end.status().is_over()
    }

    pub fn allows(&self, name: &str) -> bool {
        name.parse().is_ok_and(|square| self.game.end.legal_moves().contains(square))
    }

    /// Plays the square of this `name`, for `colour` if the text gives one.
    pub fn play(&mut self, name: &str, colour: Option<Seat>) -> Result<(), Fault> {
        let (number, before) = (self.moves() + 1, self.game.end);
        let square: Square =
            name.parse().map_err(|_| Fault::OffTheBoard(number, InvalidSquare(excerpt(name))))?;
        if let Some(colour) = colour.filter(|&colour| colour != before.turn() && !self.is_over()) {
            return Err(Fault::WrongColour(number, square, colour_name(colour)));
        }
        self.game.end = before.after(&square).map_err(|refusal| Fault::Illegal(number, refusal))?;
        self.game.record.events.push(square);
        self.unwritten_pass = self.game.end.passer_since(before).is_some();
        Ok(())
    }

    pub fn pass(&mut self) -> Result<(), Fault> {
        let forced = std::mem::take(&mut self.unwritten_pass) || self.is_over();
        if forced { Ok(()) } else { Err(Fault::NeedlessPass(self.moves() + 1)) }
    }
}
