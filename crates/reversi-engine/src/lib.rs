//! The computer player, coach and endgame solver of Reversi.
//!
//! ```
//! use std::time::Instant;
//!
//! use reversi::Position;
//! use reversi_engine::{Engine, Level};
//!
//! let mut engine = Engine::new(include_bytes!("../../../weights/reversi.bin"))?;
//! let (mut rng, start) = (fastrand::Rng::with_seed(1), Instant::now());
//! let square = engine.choose(Position::START, Level::try_from(5)?, &mut rng, &|| start.elapsed());
//! assert!(square.is_some_and(|square| Position::START.legal_moves().contains(square)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deepening;
mod engine;
mod eval;
mod kernel;
mod level;
mod puzzle;
mod search;
#[cfg(test)]
mod tests;
mod value;

pub use deepening::{Reach, Valuation};
pub use engine::{Clock, Engine};
pub use eval::model::{self, BadWeights};
pub use level::{Effort, InvalidLevel, Level};
pub use puzzle::{Grade, MAX_PUZZLE_EMPTIES, Puzzle};
pub use value::{Analysis, MoveValue, Solution, Value};
