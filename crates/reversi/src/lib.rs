//! The rules and notation of Reversi.
//!
//! ```
//! use game::Game;
//! use reversi::{BLACK, Position, WHITE};
//!
//! let position = Position::START.after(&"f5".parse()?)?;
//! assert_eq!((position.discs(BLACK).len(), position.discs(WHITE).len()), (4, 1));
//! assert_eq!(position.legal_moves().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod opening;
mod position;
mod reason;
mod square;
mod symmetry;
mod text;

use game::Seat;

pub use board::Board;
pub use opening::opening_name;
pub use position::{InvalidPosition, Position, Refusal};
pub use reason::{CORNERS, Flaw, Merit, flaw, merit};
pub use square::{InvalidSquare, Square, Squares};
pub use symmetry::Symmetry;
pub use text::{
    About, Contents, Fault, MAX_GAMES, MAX_TEXT_BYTES, Note, Problem, ReadError, ReadGame, Reading,
    Remark, WthorNumbers, read, read_file, read_positions, write_ggf, write_link, write_named_ggf,
    write_transcript,
};

pub const BLACK: Seat = Seat::First;
pub const WHITE: Seat = Seat::Second;
