//! The jobs that the page hands to its Web Worker, one module a game.
//!
//! The page links only the jobs' types. Only the crate `engines` runs them.

pub mod backgammon;
pub mod battleship;
mod context;
pub mod gomoku;
pub mod laser;
pub mod reversi;
mod runner;
pub mod tictactoe;

use game::Data;

pub use context::{Context, Host};
use runner::handler;
pub use runner::{Handler, Runner};

/// A question for a computer player.
pub trait Job: Data {
    /// Tells the worker which type to read a message as. Its first word is the game, whose
    /// WebAssembly module runs it.
    const NAME: &'static str;
    type Engine: Engine;
    type Answer: Data;

    fn run(self, engine: &mut Self::Engine, context: &Context) -> Self::Answer;
}

/// What the worker loads for a job and keeps for the next one.
pub trait Engine: Sized + 'static {
    /// The file in `weights/` that it is made from.
    const WEIGHTS: Option<&'static str>;

    fn load(weights: &[u8]) -> Result<Self, String>;
}

impl Engine for () {
    const WEIGHTS: Option<&'static str> = None;

    fn load(_: &[u8]) -> Result<Self, String> {
        Ok(())
    }
}
