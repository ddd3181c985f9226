//! `parlour`: the server, the solvers and the benchmarks.

mod backgammon;
mod battleship;
mod gomoku;
mod input;
mod laser;
mod online;
mod progress;
mod reversi;
mod tictactoe;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Six classic games: their solvers, their benchmarks and the server for online play.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// List legal backgammon plays, and let the computer play itself
    #[command(subcommand)]
    Backgammon(backgammon::Command),
    /// Measure the Battleship computer
    #[command(subcommand)]
    Battleship(battleship::Command),
    /// Play Gomoku by the Gomocup protocol, read its games and measure its levels
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    /// Count the solutions of laser mazes, and make new ones
    #[command(subcommand)]
    Laser(laser::Command),
    /// Count, replay, solve and play Reversi
    #[command(subcommand)]
    Reversi(reversi::Command),
    /// Solve tic-tac-toe, and measure its computer player
    #[command(subcommand)]
    Tictactoe(tictactoe::Command),
    #[command(flatten)]
    Online(online::Command),
}

impl Command {
    /// Piskvork starts an engine by its name alone.
    fn of_this_process() -> Self {
        let path = env::args_os().next().map(PathBuf::from).unwrap_or_default();
        let is_brain =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-"));
        if is_brain { Self::Gomoku(gomoku::Command::Gomocup) } else { Self::parse() }
    }

    fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Backgammon(command) => command.run(out),
            Self::Battleship(command) => command.run(out),
            Self::Gomoku(command) => command.run(out),
            Self::Laser(command) => command.run(out),
            Self::Online(command) => command.run(out),
            Self::Reversi(command) => command.run(out),
            Self::Tictactoe(command) => command.run(out),
        }
    }
}

/// Whoever reads our output has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    match online::read_env_file().and_then(|()| Command::of_this_process().run(&mut io::stdout())) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("parlour: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
