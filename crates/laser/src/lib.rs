//! The laser maze: rules, level format, solver and generator.
//!
//! ```
//! use laser::{Level, Verdict};
//!
//! let level: Level = "
//!     targets: 1
//!     add: D
//!     L> . . .  .
//!     .  . . .  .
//!     .  . . T^ .
//!     .  . . .  .
//!     .  . . .  ."
//!     .parse()?;
//! let Verdict::Unique { solution, .. } = laser::judge(&level, 1000) else { panic!() };
//! assert_eq!(solution["d1".parse()?].map(|piece| piece.to_string()), Some("D\\".into()));
//! assert_eq!(level.check(&solution), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod beam;
mod board;
mod course;
mod difficulty;
mod generator;
mod hint;
mod level;
mod link;
mod piece;
mod solver;
mod square;
#[cfg(test)]
mod tests;
mod text;

pub use attempt::{Attempt, Move, Refusal};
pub use beam::{Beam, Ray};
pub use board::{Board, InvalidBoard};
pub use course::{built_in, compose_course};
pub use difficulty::{Difficulty, UnknownDifficulty};
pub use generator::generate;
pub use hint::{Hint, hint};
pub use level::{Checklist, Draft, Flaw, Level, Unsolved};
pub use link::BadLink;
pub use piece::{Kind, Piece};
pub use solver::{Verdict, count, judge};
pub use square::{Heading, InvalidSquare, SIZE, Square, Squares};
pub use text::{Cause, ReadError, read};
