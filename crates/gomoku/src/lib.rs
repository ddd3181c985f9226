//! Gomoku: its rules, Swap2, and games as text.
//!
//! ```
//! use game::{History, Outcome, Seat, Status};
//!
//! let read = gomoku::read("h8 h9 i8 i9 j8 j9 k8 k9 l8")?;
//! let game = History::replay(read.record)?;
//! assert_eq!(game.status(), Status::Over(Outcome::Win(Seat::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod position;
mod setup;
mod text;

pub use event::{Colour, Event};
use game::grid::Grid;
pub use game::grid::{Cell, Line};
pub use position::{Phase, Position, Refusal};
pub use setup::{Opening, Rule, Setup};
pub use text::{MAX_TEXT_BYTES, Read, ReadError, read, write_link, write_stones};

pub const SIZE: usize = 15;
/// As players write it, `a1` is at the bottom left.
pub const GRID: Grid = Grid::new(SIZE);
