//! What can be said for a move, from the position alone.

use game::grid::DIRECTIONS;
use game::{Game, Seat};

use crate::{Cell, Position};

/// A winning cell is an empty one that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Wins,
    /// It is a winning cell of the opponent's.
    BlocksWin,
    /// Afterwards the mover has two winning cells or more.
    MakesTwoThreats,
    /// Where five win: the opponent playing there would have four in a row with both ends empty.
    BlocksOpenThree,
    /// The opponent playing there would have two winning cells or more.
    PreventsTwoThreats,
    /// Afterwards the mover has exactly one winning cell.
    Threatens,
    /// This many stretches that would win, at least two, pass through it with no opposing mark.
    OnOpenLines(usize),
}

/// The first [`Merit`] that holds for a legal move.
pub fn merit(position: &Position, cell: Cell) -> Option<Merit> {
    let mover = position.status().turn()?;
    position.after(&cell).ok()?;
    let [own, opposing] = [mover, mover.other()].map(|seat| Trial { position, cell, seat });
    let threats = own.winning_cells();
    Some(if own.completes_line(cell) {
        Merit::Wins
    } else if opposing.completes_line(cell) {
        Merit::BlocksWin
    } else if threats >= 2 {
        Merit::MakesTwoThreats
    } else if position.setup().line() == 5 && opposing.makes_open_four() {
        Merit::BlocksOpenThree
    } else if opposing.winning_cells() >= 2 {
        Merit::PreventsTwoThreats
    } else if threats == 1 {
        Merit::Threatens
    } else {
        Merit::OnOpenLines(Some(own.open_lines()).filter(|&lines| lines >= 2)?)
    })
}

/// The position with a mark of `seat` on `cell`, whoever is to move.
struct Trial<'a> {
    position: &'a Position,
    cell: Cell,
    seat: Seat,
}

impl Trial<'_> {
    fn mark_at(&self, at: Cell) -> Option<Seat> {
        if at == self.cell { Some(self.seat) } else { self.position.mark_at(at) }
    }

    /// The marks that follow `from` on each side, as far as the edge.
    fn sides(
        &self,
        from: Cell,
        (right, down): (isize, isize),
    ) -> [impl Iterator<Item = Option<Seat>>; 2] {
        [(right, down), (-right, -down)].map(|step| {
            self.position.setup().grid().ray(from, step).skip(1).map(|at| self.mark_at(at))
        })
    }

    /// The unbroken run that a mark on `from` is part of, and how many of its ends are empty.
    fn run(&self, from: Cell, direction: (isize, isize)) -> (usize, usize) {
        let (mut length, mut open_ends) = (1, 0);
        for side in self.sides(from, direction) {
            for mark in side {
                if mark != Some(self.seat) {
                    open_ends += usize::from(mark.is_none());
                    break;
                }
                length += 1;
            }
        }
        (length, open_ends)
    }

    fn completes_line(&self, at: Cell) -> bool {
        let line = self.position.setup().line();
        DIRECTIONS.into_iter().any(|direction| self.run(at, direction).0 >= line)
    }

    fn winning_cells(&self) -> usize {
        self.position.legal_moves().filter(|&at| at != self.cell && self.completes_line(at)).count()
    }

    fn makes_open_four(&self) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.run(self.cell, direction) == (4, 2))
    }

    fn open_lines(&self) -> usize {
        let reach = self.position.setup().line() - 1;
        let is_free = |mark: &Option<Seat>| *mark != Some(self.seat.other());
        let lines = |direction| {
            let sides = self.sides(self.cell, direction);
            let [ahead, behind] = sides.map(|side| side.take(reach).take_while(is_free).count());
            (behind + 1 + ahead).saturating_sub(reach)
        };
        DIRECTIONS.into_iter().map(lines).sum()
    }
}

#[cfg(test)]
mod tests;
