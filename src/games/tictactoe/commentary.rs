//! A game of tic-tac-toe in words, for every page that shows one.

use game::{Game, History, Outcome, PerSeat, Seat, Status};
use tictactoe::{Line, Position};

use crate::table::TableGame;
use crate::ui::Score;

pub struct Commentary<'a> {
    pub history: &'a History<Position>,
    pub names: &'a PerSeat<String>,
}

impl Commentary<'_> {
    pub fn scores(&self) -> PerSeat<Score> {
        let (position, played) = (self.history.state(), self.history.played());
        PerSeat::from_fn(|seat| Score {
            name: self.names[seat].clone(),
            piece: Position::PIECES[seat],
            points: played.iter().filter(|&&cell| position.mark_at(cell) == Some(seat)).count()
                as u32,
            note: t!(pieces_placed).into(),
        })
    }

    /// Whose turn it is, or the result.
    pub fn headline(&self) -> String {
        match self.history.status() {
            Status::Turn(seat) => t!(to_move, player = self.who(seat)),
            Status::Over(Outcome::Win(seat)) => {
                t!(wins_in_moves, player = self.who(seat), moves = self.history.ply().div_ceil(2))
            }
            Status::Over(Outcome::Draw) => t!(draw).to_owned(),
        }
    }

    pub fn last_move(&self) -> String {
        let mover = self.history.previous().and_then(|before| before.status().turn());
        let Some((seat, cell)) = mover.zip(self.history.played().last()) else {
            return String::new();
        };
        match self.history.state().winning_line() {
            Some(Line { from, to }) => {
                t!(played_line, player = self.who(seat), cell, from, to)
            }
            None => t!(played, player = self.who(seat), choice = cell),
        }
    }

    pub fn moves(&self) -> Vec<(String, &'static str)> {
        let movers = self.history.states().iter().filter_map(|state| state.status().turn());
        let moves = self.history.events().iter().zip(movers);
        moves.map(|(cell, seat)| (cell.to_string(), Position::PIECES[seat])).collect()
    }

    fn who(&self, seat: Seat) -> String {
        self.history.state().side_with_name(seat, &self.names[seat])
    }
}
