//! A Reversi game in words and numbers, for every page that shows one.

use game::{History, Outcome, PerSeat, Seat, Status};
use reversi::{BLACK, Position, Squares, opening_name};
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
            note: t!(reversi_discs, count = self.count(seat)),
        })
    }

    /// Whose turn it is, or the result.
    pub fn headline(&self) -> String {
        match self.history.status() {
            Status::Turn(seat) => t!(to_move, player = self.who(seat)),
            Status::Over(Outcome::Win(seat)) => {
                t!(
                    reversi_wins,
                    player = self.who(seat),
                    own = self.count(seat),
                    other = self.count(seat.other())
                )
            }
            Status::Over(Outcome::Draw) => {
                t!(reversi_draw, discs = self.count(BLACK))
            }
        }
    }

    pub fn last_move(&self) -> String {
        let Some((before, square)) = self.history.previous().zip(self.history.played().last())
        else {
            return String::new();
        };
        let turned = before.board().flips(*square).len();
        t!(reversi_played, player = self.who(before.turn()), square, turned)
    }

    /// The pass that followed the last move, if one did.
    pub fn pass(&self) -> Option<String> {
        let passer = self.history.state().passer_since(*self.history.previous()?)?;
        Some(t!(reversi_pass, player = self.who(passer)))
    }

    /// The name of the opening, once it has one.
    pub fn opening_name(&self) -> Option<String> {
        let name = opening_name(&self.history.states()[..=self.history.ply()])?;
        Some(t!(reversi_opening, name))
    }

    pub fn opening(&self) -> Option<Html> {
        Some(html! { <p class="faint opening">{self.opening_name()?}</p> })
    }

    pub fn moves(&self) -> Vec<(String, &'static str)> {
        let moves = self.history.events().iter().zip(self.history.states());
        moves.map(|(square, before)| (square.to_string(), disc_class(before.turn()))).collect()
    }

    fn count(&self, seat: Seat) -> usize {
        self.discs()[seat].len()
    }

    fn who(&self, seat: Seat) -> String {
        self.history.state().side_with_name(seat, &self.names[seat])
    }
}
