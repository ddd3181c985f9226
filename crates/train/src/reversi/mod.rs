//! Rounds of self-play and regression, starting from weights that know nothing.
//!
//! Endings are solved exactly. Earlier positions learn from searches that reach later ones, so
//! each round carries the truth further toward the opening.

mod fit;
mod selfplay;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use reversi_engine::Engine;

use fit::Curves;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many rounds to play; the last of the schedule repeats
    #[arg(long, default_value_t = 14)]
    rounds: usize,
    /// Where the weights go, after every round
    #[arg(long, default_value = "weights/reversi.bin")]
    out: PathBuf,
}

#[derive(Clone, Copy)]
struct Round {
    games: usize,
    depth: u8,
    solve_from: u8,
    /// How much of a position's label comes from the rest of its game, not from its own search.
    hindsight: f32,
    /// How many of the newest positions the regression sees.
    window: usize,
}

const fn round(games: usize, depth: u8, solve_from: u8, hindsight: f32, millions: usize) -> Round {
    Round { games, depth, solve_from, hindsight, window: millions * 1_000_000 }
}

const SCHEDULE: [Round; 8] = [
    round(20_000, 1, 8, 1.0, 1),
    round(40_000, 1, 9, 0.9, 2),
    round(60_000, 2, 10, 0.9, 3),
    round(80_000, 2, 10, 0.8, 5),
    round(100_000, 3, 11, 0.8, 8),
    round(100_000, 4, 12, 0.7, 12),
    round(100_000, 4, 12, 0.7, 16),
    round(80_000, 5, 13, 0.7, 24),
];

pub fn train(options: &Options) -> Result<()> {
    let mut rng = Rng::with_seed(options.seed);
    let mut curves = Curves::default();
    let mut weights = curves.encode();
    let mut samples = Vec::new();
    for number in 0..options.rounds {
        let round = SCHEDULE[number.min(SCHEDULE.len() - 1)];
        let mut engine = Engine::with_table(&weights, 1)?;
        let known = samples.len();
        for _ in 0..round.games {
            selfplay::play(&mut engine, round, &mut rng, &mut samples);
        }
        let unseen_error = curves.error(&samples[known..]);
        samples.drain(..samples.len().saturating_sub(round.window));
        curves.fit(&samples, &mut rng);
        weights = curves.encode();
        let out = &options.out;
        fs::write(out, &weights).with_context(|| format!("cannot write {}", out.display()))?;
        eprintln!(
            "round {}: off by {unseen_error:.2} discs on new games, then {:.2} on the {} positions fitted; {} bytes",
            number + 1,
            curves.error(&samples),
            samples.len(),
            weights.len(),
        );
    }
    Ok(())
}
