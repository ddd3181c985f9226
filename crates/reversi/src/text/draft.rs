//! A game while it is being read.

use game::{Game, Record, Seat};

use super::fault::colour_name;
use super::{Fault, excerpt};
use crate::{InvalidSquare, Position, Square};

/// It is cheap to copy, so that a line can be tried both as a new game and as the rest of one.
#[derive(Clone, Copy)]
pub struct Draft {
    setup: Position,
    pub end: Position,
    /// Each move fills a square, so there is room for them all.
    played: [Option<Square>; 64],
    moves: usize,
    /// The rules pass by themselves, and the text may or may not say so.
    unwritten_pass: bool,
}

impl Draft {
    pub const STANDARD: Self = Self::new(Position::START, Position::START.turn());

    /// `turn` is the side that the text says is to move, which may have to pass.
    pub const fn new(setup: Position, turn: Seat) -> Self {
        let unwritten_pass = turn as u8 != setup.turn() as u8;
        Self { setup, end: setup, played: [None; 64], moves: 0, unwritten_pass }
    }

    pub fn record(&self) -> Record<Position> {
        Record { setup: self.setup, events: self.played.iter().flatten().copied().collect() }
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_over(&self) -> bool {
        self.end.status().is_over()
    }

    pub fn allows(&self, name: &str) -> bool {
        name.parse().is_ok_and(|square| self.end.legal_moves().contains(square))
    }

    pub fn play(&mut self, name: &str) -> Result<(), Fault> {
        self.play_square(name.parse().map_err(|_| self.off_the_board(name))?)
    }

    /// Plays a move that the text gives to `colour`.
    pub fn play_as(&mut self, square: Square, colour: Seat) -> Result<(), Fault> {
        if colour != self.end.turn() && !self.is_over() {
            return Err(Fault::WrongColour(self.moves + 1, square, colour_name(colour)));
        }
        self.play_square(square)
    }

    pub fn play_square(&mut self, square: Square) -> Result<(), Fault> {
        let before = self.end;
        self.end = before.after(&square).map_err(|why| Fault::Illegal(self.moves + 1, why))?;
        self.played[self.moves] = Some(square);
        self.moves += 1;
        self.unwritten_pass = self.end.passer_since(before).is_some();
        Ok(())
    }

    pub fn off_the_board(&self, name: &str) -> Fault {
        Fault::OffTheBoard(self.moves + 1, InvalidSquare(excerpt(name)))
    }

    pub fn pass(&mut self) -> Result<(), Fault> {
        let forced = std::mem::take(&mut self.unwritten_pass) || self.is_over();
        if forced { Ok(()) } else { Err(Fault::NeedlessPass(self.moves + 1)) }
    }
}
