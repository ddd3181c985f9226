use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fastrand::Rng;
use game::{Game, Outcome, Status};
use tictactoe::{Level, O, Position, Setup, X};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the result of best play: first or draw
    Solve { size: usize, line: usize },
    /// Play the top level against the one-move pattern scorer, each beginning in turn
    Bench {
        #[arg(long, default_value_t = 15)]
        size: usize,
        #[arg(long, default_value_t = 5)]
        line: usize,
        #[arg(long, default_value_t = 100)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Solve { size, line } => {
                Ok(writeln!(out, "{}", tictactoe::solve(Setup::new(size, line, X)?)?)?)
            }
            Self::Bench { size, line, games, seed } => {
                bench(Setup::new(size, line, X)?, games, seed, out)
            }
        }
    }
}

fn bench(setup: Setup, games: usize, seed: u64, out: &mut impl Write) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let (mut won, mut drawn, mut slowest) = (0, 0, Duration::ZERO);
    for first in [X, O].into_iter().cycle().take(games) {
        let mut position = Position::start(&setup.with_first(first));
        while let Status::Turn(seat) = position.status() {
            let (level, start) =
                (if seat == X { Level::Expert } else { Level::Medium }, Instant::now());
            let cell = tictactoe::choose(&position, level, &mut rng, &|| start.elapsed());
            slowest = slowest.max(start.elapsed());
            position = position.after(&cell.context("no move")?)?;
        }
        won += usize::from(position.status() == Status::Over(Outcome::Win(X)));
        drawn += usize::from(position.status() == Status::Over(Outcome::Draw));
    }
    let lost = games - won - drawn;
    Ok(writeln!(out, "won {won}, drew {drawn}, lost {lost}; slowest move {slowest:.0?}")?)
}
