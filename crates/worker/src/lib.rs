//! The jobs that the page hands to its Web Worker, one module a game.
//!
//! The page links only the jobs' types. Only the crate `engines` runs them.

pub mod backgammon;
pub mod battleship;
pub mod laser;
pub mod reversi;
mod runner;
pub mod tictactoe;

use std::time::Duration;

use game::Data;
use protocol::Kind;

pub use runner::Runner;
use runner::{Handler, handler};

fn handlers() -> impl Iterator<Item = &'static Handler> {
    let of_game = |kind| match kind {
        Kind::Reversi => reversi::JOBS,
        Kind::Backgammon => backgammon::JOBS,
        Kind::TicTacToe => tictactoe::JOBS,
        Kind::Battleship => battleship::JOBS,
    };
    Kind::ALL.into_iter().flat_map(of_game).chain(laser::JOBS)
}

/// A question for a computer player.
pub trait Job: Data {
    /// Tells the worker which type to read a message as.
    const NAME: &'static str;
    type Engine: Engine;
    type Answer: Data;

    /// `elapsed_ms` is the time since the job began.
    fn run(self, engine: &mut Self::Engine, elapsed_ms: &dyn Fn() -> u32) -> Self::Answer;
}

/// A job's time, as the engines take it.
fn clock(elapsed_ms: &dyn Fn() -> u32) -> impl Fn() -> Duration {
    || Duration::from_millis(elapsed_ms().into())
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
