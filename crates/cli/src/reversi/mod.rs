mod bench;
mod gtp;
mod puzzles;
mod replay;
mod solve;
mod time_control;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use reversi::{Board, Remark};
use reversi_engine::Level;

const WEIGHTS: &[u8] = include_bytes!("../../../../weights/reversi.bin");

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the leaves of the game tree; a pass is a ply
    Perft { depth: u32 },
    /// Print the discs on each game's last board, black first
    Replay {
        /// Transcripts, PGN, GGF, SGF, WTHOR, Othello Quest's JSON or boards; - for standard input
        file: PathBuf,
    },
    /// Solve endgames exactly, and print MOVE SCORE NODES SECONDS for each
    Solve(solve::Options),
    /// Print endgames that have exactly one winning move, each with that move
    Puzzles(puzzles::Options),
    /// Play over the Go Text Protocol
    Gtp(gtp::Options),
    /// Play each level against the one below
    Ladder(bench::Options),
    /// Review the top level's games against itself, and print the mean loss
    SelfReview(bench::Options),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Perft { depth } => writeln!(out, "{}", Board::START.perft(depth))?,
            Self::Replay { file } => replay::run(&file, out)?,
            Self::Puzzles(options) => puzzles::run(&options, out)?,
            Self::Solve(options) => solve::run(options, out)?,
            Self::Gtp(options) => gtp::run(options, io::stdin().lock(), out)?,
            Self::Ladder(options) => bench::ladder(&options, out)?,
            Self::SelfReview(options) => bench::self_review(&options, out)?,
        }
        Ok(())
    }
}

fn print_remarks(remarks: &[Remark]) {
    remarks.iter().for_each(|remark| eprintln!("parlour: {remark}"));
}

fn parse_level(text: &str) -> Result<Level> {
    Ok(text.parse::<u8>()?.try_into()?)
}

fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// A clock that starts now and, after `limit`, jumps past every deadline.
fn hurried_clock(limit: Option<Duration>) -> impl Fn() -> Duration {
    let start = Instant::now();
    move || match start.elapsed() {
        elapsed if limit.is_some_and(|limit| elapsed > limit) => Duration::MAX,
        elapsed => elapsed,
    }
}
