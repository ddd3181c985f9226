//! `parlour gomoku`.

mod bench;
mod gomocup;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use game::{Game, History, Outcome, Status};
use gomoku::{Colour, Position};
use gomoku_engine::Engine;

use crate::input;

const WEIGHTS: &[u8] = include_bytes!("../../../../weights/gomoku.bin");

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play by the Gomocup protocol, for Piskvork and c-gomoku-cli
    Gomocup,
    /// Print a game's stones and its result: black, white, draw or unfinished
    Replay {
        /// Moves such as h8i9, or a .psq file; - is standard input
        file: PathBuf,
    },
    /// Play each level against the one below
    Bench(bench::Options),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Gomocup => gomocup::serve(engine()?, io::stdin().lock(), out),
            Self::Replay { file } => {
                let record = gomoku::read(&input::read(&file)?)?.record;
                let (stones, game) = (gomoku::write_stones(&record), History::replay(record)?);
                Ok(writeln!(out, "{stones} {}", result(game.state()))?)
            }
            Self::Bench(options) => options.run(out),
        }
    }
}

fn engine() -> Result<Engine> {
    Ok(Engine::from_bytes(WEIGHTS)?)
}

fn result(position: &Position) -> &'static str {
    match position.status() {
        Status::Turn(_) => "unfinished",
        Status::Over(Outcome::Draw) => "draw",
        Status::Over(Outcome::Win(seat)) if position.colour_of(seat) == Colour::Black => "black",
        Status::Over(Outcome::Win(_)) => "white",
    }
}
