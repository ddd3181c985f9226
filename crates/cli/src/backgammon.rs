use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use backgammon::engine::{Evaluator, Level};
use backgammon::{Board, Dice, Session, Setup, notation};
use fastrand::Rng;
use game::{History, PerSeat};

use crate::input;

const WEIGHTS: &[u8] = include_bytes!("../../../weights/backgammon.bin");

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print how many positions each roll can lead to, then their position IDs
    Plays {
        /// A position ID and the dice on each line, as "4HPwATDgc/ABMA 63", or - for standard input
        file: PathBuf,
    },
    /// Let the computer play a money session against itself, and print it as a .mat file
    Selfplay {
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// From 1 (beginner) to 4 (expert)
        #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=4))]
        level: u8,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Plays { file } => {
                for (board, dice) in input::parse_lines(&input::read(&file)?, parse_roll)? {
                    let mut words: Vec<_> =
                        board.plays(dice).iter().map(notation::position_id).collect();
                    words.insert(0, words.len().to_string());
                    writeln!(out, "{}", words.join(" "))?;
                }
            }
            Self::Selfplay { games, seed, level } => {
                let history = selfplay(games, seed, Level::ALL[usize::from(level) - 1])?;
                write!(out, "{}", notation::mat(&history, PerSeat::new("White", "Black")))?;
            }
        }
        Ok(())
    }
}

fn parse_roll(line: &str) -> Result<(Board, Dice)> {
    let (id, dice) = line
        .split_once(char::is_whitespace)
        .context("expected a position ID and the dice, as in 4HPwATDgc/ABMA 63")?;
    Ok((notation::board_from_position_id(id)?, dice.trim().parse()?))
}

fn selfplay(games: u32, seed: u64, level: Level) -> Result<History<Session>> {
    let evaluator = Evaluator::from_bytes(WEIGHTS)?;
    let mut rng = Rng::with_seed(seed);
    let mut history = History::<Session>::new(Setup::money());
    let mut finished = 0;
    while let Some(seat) = history.status().turn().filter(|_| finished < games) {
        let decision = level.decide(&evaluator, history.state(), &mut rng, &|| false);
        history.play(history.state().event(seat, decision, &mut rng)?)?;
        finished += u32::from(history.state().is_between_games());
    }
    Ok(history)
}
