use std::io::Write;

use anyhow::{Context, Result};
use battleship::engine::Level;
use battleship::{Battle, Event, Fleet, Settings, Setup};
use fastrand::Rng;
use game::{Game, Seat};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the mean shots that the computer needs to sink a uniformly random fleet, in Classic
    Bench {
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// From 1 (cadet) to 3 (admiral)
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
        level: u8,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let Self::Bench { games, seed, level } = self;
        let (level, mut rng) = (Level::ALL[usize::from(level) - 1], Rng::with_seed(seed));
        let shots: u64 = (0..games).map(|_| shots_to_win(level, &mut rng)).sum::<Result<_>>()?;
        writeln!(out, "{:.2}", shots as f64 / f64::from(games))?;
        Ok(())
    }
}

/// A real game against a seat that lets every countdown run out.
fn shots_to_win(level: Level, rng: &mut Rng) -> Result<u64> {
    let setup = Setup::deal(Settings::classic(), rng);
    let mut battle = Battle::start(&setup);
    for seat in Seat::BOTH {
        battle = battle.after(&Event::Place(seat, Fleet::random(&setup.settings, rng)))?;
    }
    let mut shots = 0;
    while let Some(seat) = battle.status().turn() {
        let event = if seat == Seat::First {
            shots += 1;
            battle.event(seat, level.decide(&battle.view(Some(seat)), rng).context("no shot")?)?
        } else {
            Event::Timeout
        };
        battle = battle.after(&event)?;
    }
    Ok(shots)
}
