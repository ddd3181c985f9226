use game::{Game, Outcome, Playable, Record, Rng, Seat, Status};
use serde::{Deserialize, Serialize};

use crate::{Cell, Colour, Event, GRID, Line, Opening, SIZE, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    /// In the order of the grid's cells.
    board: [Option<Colour>; SIZE * SIZE],
    stones: usize,
    phase: Phase,
    winning_line: Option<Line>,
}

/// All but the last belong to Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This seat places stones of both colours: the first seat three, or the second two more.
    LayingOut(Seat),
    /// This seat takes a colour. The second may add two stones instead.
    Choosing(Seat),
    Playing {
        black: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("The game is over, so {0} cannot be played.")]
    GameOver(Event),
    #[error("{0} is already taken.")]
    Taken(Cell),
    #[error("{0} is not on the board, which runs from a1 to o15.")]
    OffTheBoard(Cell),
    #[error("A colour has to be chosen first.")]
    MustChoose,
    #[error("That choice is not open now.")]
    NoSuchChoice,
    #[error("It is not your turn.")]
    NotYourTurn,
}

impl Position {
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub fn stone_at(&self, cell: Cell) -> Option<Colour> {
        self.board[GRID.index(cell)?]
    }

    pub fn stones_of(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        GRID.cells().filter(move |&cell| self.stone_at(cell) == Some(colour))
    }

    pub const fn stone_count(&self) -> usize {
        self.stones
    }

    pub const fn next_colour(&self) -> Colour {
        Colour::after(self.stones)
    }

    /// Until the colours are chosen, the first seat counts as Black.
    pub fn colour_of(&self, seat: Seat) -> Colour {
        let black = if let Phase::Playing { black } = self.phase { black } else { Seat::First };
        if seat == black { Colour::Black } else { Colour::White }
    }

    pub fn seat_of(&self, colour: Colour) -> Seat {
        if self.colour_of(Seat::First) == colour { Seat::First } else { Seat::Second }
    }

    /// How many stones the mover has yet to lay out in Swap2.
    pub const fn stones_to_lay_out(&self) -> usize {
        match self.phase {
            Phase::LayingOut(Seat::First) => 3 - self.stones,
            Phase::LayingOut(Seat::Second) => 5 - self.stones,
            Phase::Choosing(_) | Phase::Playing { .. } => 0,
        }
    }

    /// What the mover must choose from, if anything, before another stone is placed.
    pub fn choices(&self) -> &'static [Event] {
        match self.phase {
            Phase::Choosing(Seat::First) => &Event::CHOICES[..2],
            Phase::Choosing(Seat::Second) => &Event::CHOICES,
            Phase::LayingOut(_) | Phase::Playing { .. } => &[],
        }
    }

    pub fn legal_events(&self) -> impl Iterator<Item = Event> {
        let may_place = self.choices().is_empty() && !self.status().is_over();
        let cells = GRID.cells().filter(move |&cell| may_place && self.stone_at(cell).is_none());
        cells.map(Event::Stone).chain(self.choices().iter().copied())
    }

    pub const fn winning_line(&self) -> Option<Line> {
        self.winning_line
    }

    /// The runs that a stone of `colour` on `cell` is part of, or would be.
    pub fn runs(&self, cell: Cell, colour: Colour) -> impl Iterator<Item = Line> {
        GRID.runs(cell, move |at| self.stone_at(at) == Some(colour))
    }

    fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (index, colour) = (GRID.index(cell), self.next_colour());
        if self.board[index.ok_or(Refusal::OffTheBoard(cell))?].replace(colour).is_some() {
            return Err(Refusal::Taken(cell));
        }
        self.stones += 1;
        let line = self.runs(cell, colour).find(|run| self.setup.rule.wins(run.length()));
        self.winning_line = line;
        if let Phase::LayingOut(seat) = self.phase
            && self.stones_to_lay_out() == 0
        {
            self.phase = Phase::Choosing(seat.other());
        }
        Ok(())
    }
}

impl Game for Position {
    type Setup = Setup;
    type Event = Event;
    type Refusal = Refusal;

    fn start(&setup: &Setup) -> Self {
        let phase = match setup.opening {
            Opening::Free => Phase::Playing { black: Seat::First },
            Opening::Swap2 => Phase::LayingOut(Seat::First),
        };
        Self { setup, board: [None; SIZE * SIZE], stones: 0, phase, winning_line: None }
    }

    fn after(&self, &event: &Event) -> Result<Self, Refusal> {
        let mover = self.status().turn().ok_or(Refusal::GameOver(event))?;
        let mut next = self.clone();
        match event {
            Event::Stone(cell) if self.choices().is_empty() => next.place(cell)?,
            Event::Stone(_) => return Err(Refusal::MustChoose),
            _ if !self.choices().contains(&event) => return Err(Refusal::NoSuchChoice),
            Event::Take(Colour::Black) => next.phase = Phase::Playing { black: mover },
            Event::Take(Colour::White) => next.phase = Phase::Playing { black: mover.other() },
            Event::AddTwo => next.phase = Phase::LayingOut(mover),
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        let mover = self.seat_of(self.next_colour());
        match self.phase {
            Phase::LayingOut(seat) | Phase::Choosing(seat) => Status::Turn(seat),
            _ if self.winning_line.is_some() => Status::Over(Outcome::Win(mover.other())),
            _ if self.stones == self.board.len() => Status::Over(Outcome::Draw),
            Phase::Playing { .. } => Status::Turn(mover),
        }
    }
}

impl Playable for Position {
    type Decision = Event;
    type View = Record<Self>;

    fn event(&self, seat: Seat, event: Event, _: &mut Rng) -> Result<Event, Refusal> {
        if self.may_act(seat.other()) { Err(Refusal::NotYourTurn) } else { Ok(event) }
    }

    fn decision(&event: &Event) -> Option<Event> {
        Some(event)
    }

    fn view(&self, record: &Record<Self>, _: Option<Seat>) -> Record<Self> {
        record.clone()
    }

    /// White is to move after Swap2, so whoever takes White goes on.
    fn ends_turn(&self, &event: &Event) -> bool {
        !matches!(self.phase, Phase::LayingOut(_)) && event != Event::Take(Colour::White)
    }
}

#[cfg(test)]
pub mod tests;
