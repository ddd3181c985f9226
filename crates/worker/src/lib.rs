//! The jobs that the page hands to its Web Worker, one module a game.
//!
//! The page links only the jobs' types. `main.rs` lists the jobs and is all that runs them.

pub mod backgammon;
pub mod battleship;
mod desk;
pub mod laser;
pub mod reversi;
pub mod tictactoe;

use game::Data;
use serde::{Deserialize, Serialize};

pub use desk::Desk;

/// A question for a computer player.
pub trait Job: Data {
    /// Tells the worker which type to read a message as.
    const NAME: &'static str;
    type Brain: Brain;
    type Answer: Data;

    /// `elapsed_ms` is the time since the job began.
    fn run(self, brain: &mut Self::Brain, elapsed_ms: &dyn Fn() -> u32) -> Self::Answer;
}

/// Why a move is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose<Level> {
    Play { level: Level, seed: u64 },
    Hint,
}

/// What the worker loads for a job and keeps for the next one.
pub trait Brain: Sized + 'static {
    /// The file in `weights/` that it is made from.
    const WEIGHTS: Option<&'static str>;

    fn load(weights: &[u8]) -> Result<Self, String>;
}

impl Brain for () {
    const WEIGHTS: Option<&'static str> = None;

    fn load(_: &[u8]) -> Result<Self, String> {
        Ok(())
    }
}
