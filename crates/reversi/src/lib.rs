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
mod text;

use game::Seat;

pub use board::Board;
pub use opening::opening_name;
pub use position::{InvalidPosition, Position, Refusal};
pub use reason::{CORNERS, Flaw, Merit, flaw, merit};
pub use square::{InvalidSquare, Square, Squares};
pub use text::{
    Fault, MAX_GAMES, MAX_TEXT_BYTES, ReadError, ReadGame, read, write_ggf, write_link,
    write_transcript,
};

pub const BLACK: Seat = Seat::First;
pub const WHITE: Seat = Seat::Second;
