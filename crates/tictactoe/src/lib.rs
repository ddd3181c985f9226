//! Tic-tac-toe on any square board: rules, computer player and solver.
//!
//! ```
//! use game::{Game, Outcome, Status};
//! use tictactoe::{Position, Setup, X};
//!
//! let mut position = Position::start(&Setup::CLASSIC);
//! for name in ["a1", "b1", "b2", "c1", "c3"] {
//!     position = position.after(&name.parse()?)?;
//! }
//! assert_eq!(position.status(), Status::Over(Outcome::Win(X)));
//! assert_eq!(position.winning_line().map(|line| line.to.to_string()), Some("c3".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod computer;
mod position;
mod reason;
mod setup;
mod solver;

use game::Seat;

pub use computer::{Clock, Level, choose, hint};
pub use game::grid::{Cell, InvalidCell, Line};
pub use position::{Position, Refusal};
pub use reason::{Merit, merit};
pub use setup::{InvalidSetup, Setup};
pub use solver::{TooLarge, Verdict, solve};

pub const X: Seat = Seat::First;
pub const O: Seat = Seat::Second;
