//! A Reversi game in words and numbers, for every page that shows one.

use game::{History, Outcome, PerSeat, Seat, Status};
use reversi::{BLACK, Position, Squares, WHITE, opening_name};
use yew::prelude::*;

use super::cell::disc_class;
use crate::table::TableGame;
use crate::ui::Score;

pub struct Commentary<'a> {
    pub history: &'a History<Position>,
    pub names: &'a PerSeat<String>,
}

impl Commentary<'_> {
    pub fn discs(&self) -> PerSeat<Squares> {
        PerSeat::from_fn(|seat| self.history.state().discs(seat))
    }

    pub fn scores(&self) -> PerSeat<Score> {
        PerSeat::from_fn(|seat| Score {
            name: self.names[seat].clone(),
            piece: disc_class(seat),
            points: self.count(seat) as u32,
            note: if self.count(seat) == 1 { "disc" } else { "discs" }.into(),
        })
    }

    /// Whose turn it is, or the result.
    pub fn headline(&self) -> String {
        match self.history.status() {
            Status::Turn(seat) => format!("{} to move.", self.who(seat)),
            Status::Over(Outcome::Win(seat)) => {
                format!(
                    "{} wins {}–{}.",
                    self.who(seat),
                    self.count(seat),
                    self.count(seat.other())
                )
            }
            Status::Over(Outcome::Draw) => {
                format!("It is a draw, {}–{}.", self.count(BLACK), self.count(WHITE))
            }
        }
    }

    pub fn last_move(&self) -> String {
        let Some((before, square)) = self.history.previous().zip(self.history.played().last())
        else {
            return String::new();
        };
        let turned = before.board().flips(*square).len();
        format!("{} played {square}, turning {turned}.", self.who(before.turn()))
    }

    /// The pass that followed the last move, if one did.
    pub fn pass(&self) -> Option<String> {
        let passer = self.history.state().passer_since(*self.history.previous()?)?;
        Some(format!("{} has no move and must pass.", self.who(passer)))
    }

    /// The name of the opening, once it has one.
    pub fn opening(&self) -> Option<Html> {
        let name = opening_name(&self.history.states()[..=self.history.ply()])?;
        Some(html! { <p class="faint opening">{name}{" opening"}</p> })
    }

    pub fn moves(&self) -> Vec<(String, &'static str)> {
        let moves = self.history.events().iter().zip(self.history.states());
        moves.map(|(square, before)| (square.to_string(), disc_class(before.turn()))).collect()
    }

    fn count(&self, seat: Seat) -> usize {
        self.discs()[seat].len()
    }

    fn who(&self, seat: Seat) -> String {
        Position::side_with_name(seat, &self.names[seat])
    }
}
