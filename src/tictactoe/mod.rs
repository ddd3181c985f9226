//! Tic-tac-toe's page and its board.

mod board;
mod commentary;
mod page;
mod sizes;

use game::{History, PerSeat};
use tictactoe::{Level, Position, Setup};
use worker::Purpose;
use worker::tictactoe::Choose;

pub use board::{Board, mark_class};
pub use commentary::Commentary;
pub use page::TicTacToePage;

use crate::table::TableGame;

impl TableGame for Position {
    const NAME: &'static str = "tictactoe";
    const SIDES: PerSeat<&'static str> = PerSeat::new("X", "O");
    type Level = Level;
    type Choose = Choose;

    fn first_setup() -> Setup {
        Setup::CLASSIC
    }

    fn choose(history: &History<Self>, purpose: Purpose<Level>) -> Choose {
        Choose(history.clone(), purpose)
    }
}
