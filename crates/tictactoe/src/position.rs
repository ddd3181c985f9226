use game::{Game, Outcome, Playable, Record, Rng, Seat, Status};
use serde::{Deserialize, Serialize};

use crate::{Cell, Line, Setup};

/// The marks on the board and the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    /// In the order of [`Setup::cells`].
    marks: Vec<Option<Seat>>,
    status: Status,
    winning_line: Option<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("The game is over, so {0} cannot be played.")]
    GameOver(Cell),
    #[error("{0} is already taken.")]
    Taken(Cell),
    #[error("{0} is not on this board.")]
    OffTheBoard(Cell),
    #[error("It is not your turn.")]
    NotYourTurn,
}

impl Position {
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Seat> {
        self.marks[self.setup.index(cell)?]
    }

    /// The empty cells, or none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.setup.cells().filter(|&cell| !self.status.is_over() && self.mark_at(cell).is_none())
    }

    /// The whole run that won, which may be longer than it had to be.
    pub const fn winning_line(&self) -> Option<Line> {
        self.winning_line
    }

    pub(crate) fn marks(&self) -> &[Option<Seat>] {
        &self.marks
    }

    fn line_through(&self, cell: Cell) -> Option<Line> {
        let mut runs = self.setup.grid().runs(cell, |at| self.mark_at(at) == self.mark_at(cell));
        runs.find(|run| run.length() >= self.setup.line())
    }
}

impl Game for Position {
    type Setup = Setup;
    type Event = Cell;
    type Refusal = Refusal;

    fn start(&setup: &Setup) -> Self {
        let marks = vec![None; setup.size() * setup.size()];
        Self { setup, marks, status: Status::Turn(setup.first()), winning_line: None }
    }

    fn after(&self, &cell: &Cell) -> Result<Self, Refusal> {
        let mover = self.status.turn().ok_or(Refusal::GameOver(cell))?;
        let index = self.setup.index(cell).ok_or(Refusal::OffTheBoard(cell))?;
        let mut next = self.clone();
        if next.marks[index].replace(mover).is_some() {
            return Err(Refusal::Taken(cell));
        }
        next.winning_line = next.line_through(cell);
        next.status = match next.winning_line {
            Some(_) => Status::Over(Outcome::Win(mover)),
            None if next.marks.contains(&None) => Status::Turn(mover.other()),
            None => Status::Over(Outcome::Draw),
        };
        Ok(next)
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Playable for Position {
    type Decision = Cell;
    type View = Record<Self>;

    fn event(&self, seat: Seat, cell: Cell, _: &mut Rng) -> Result<Cell, Refusal> {
        if self.may_act(seat.other()) { Err(Refusal::NotYourTurn) } else { Ok(cell) }
    }

    fn decision(&cell: &Cell) -> Option<Cell> {
        Some(cell)
    }

    fn view(&self, record: &Record<Self>, _: Option<Seat>) -> Record<Self> {
        record.clone()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{O, X};

    pub fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    pub fn after(setup: Setup, moves: &str) -> Position {
        moves
            .split_whitespace()
            .fold(Position::start(&setup), |at, name| at.after(&cell(name)).unwrap())
    }

    #[test]
    fn the_classic_game_has_the_known_numbers_of_games_and_positions() {
        fn games(position: &Position, seen: &mut HashSet<Vec<Option<Seat>>>) -> usize {
            seen.insert(position.marks.clone());
            let continued =
                position.legal_moves().map(|at| games(&position.after(&at).unwrap(), seen));
            continued.sum::<usize>().max(1)
        }
        let mut seen = HashSet::new();
        assert_eq!(games(&Position::start(&Setup::CLASSIC), &mut seen), 255_168);
        assert_eq!(seen.len(), 5478);
    }

    #[test]
    fn a_line_longer_than_needed_wins_and_is_given_whole() {
        let end = after(Setup::GOMOKU.with_first(O), "f1 a9 e2 c9 d3 e9 b5 g9 a6 i9 c4");
        assert_eq!(end.status(), Status::Over(Outcome::Win(O)));
        let line = end.winning_line().unwrap();
        let cells: Vec<_> = Setup::GOMOKU.cells().filter(|&at| line.contains(at)).collect();
        assert_eq!(cells, ["f1", "e2", "d3", "c4", "b5", "a6"].map(cell));
    }

    #[test]
    fn a_line_does_not_wrap_round_the_edge() {
        let position = after(Setup::new(4, 3, X).unwrap(), "c1 a4 d1 c4 a2");
        assert_eq!(position.status(), Status::Turn(O));
    }

    #[test]
    fn a_full_board_is_a_draw_unless_its_last_mark_wins() {
        let status = |moves| after(Setup::CLASSIC, moves).status();
        assert_eq!(status("a1 b2 c3 b1 b3 a3 c1 c2 a2"), Status::Over(Outcome::Draw));
        assert_eq!(status("a1 b1 c1 a2 b2 c2 b3 a3 c3"), Status::Over(Outcome::Win(X)));
    }

    #[test]
    fn a_refused_move_says_why() {
        let (a1, d1, c3) = (cell("a1"), cell("d1"), cell("c3"));
        assert_eq!(after(Setup::CLASSIC, "a1").after(&a1), Err(Refusal::Taken(a1)));
        assert_eq!(after(Setup::CLASSIC, "a1").after(&d1), Err(Refusal::OffTheBoard(d1)));
        assert_eq!(after(Setup::CLASSIC, "a1 a2 b1 b2 c1").after(&c3), Err(Refusal::GameOver(c3)));
    }
}
