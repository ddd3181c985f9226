//! The computer player and coach of Gomoku. `docs/gomoku-engine.md` says how it works.

mod advice;
mod board;
mod engine;
mod forced_win;
mod level;
mod line;
pub mod net;
mod point;
pub mod score;
mod search;
mod swap2;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod valuation;

pub use advice::{Advice, Merit};
pub use board::Board;
pub use engine::Engine;
pub use level::Level;
pub use line::LineKey;
pub use point::{Point, PointSet};
pub use search::{Best, Clock, Limits};
pub use threat::Threat;
pub use valuation::{Reach, Valuation, Value};
