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
    /// How many rounds to play
    #[arg(long, default_value_t = 36)]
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
    rate: f32,
}

impl Round {
    /// Many quick games teach more than a few good ones, so the search stays shallow. It then
    /// prunes nothing unsound either, and tuning the search does not change the weights.
    fn numbered(number: usize) -> Self {
        let (games, depth, solve_from, hindsight) = match number {
            ..=5 => (15_000, 1, 8, 0.9),
            6..=12 => (25_000, 2, 9, 0.8),
            13..=28 => (40_000, 2, 10, 0.7),
            _ => (30_000, 3, 12, 0.7),
        };
        let (window, rate) = (400_000 * number, 0.04 / (4 + number) as f32);
        Self { games, depth, solve_from, hindsight, window, rate }
    }
}

pub fn train(Options { seed, rounds, out }: &Options) -> Result<()> {
    let mut rng = Rng::with_seed(*seed);
    let mut curves = Curves::default();
    let mut weights = curves.encode();
    let mut samples = Vec::new();
    for number in 1..=*rounds {
        let round = Round::numbered(number);
        let mut engine = Engine::with_table(&weights, 1)?;
        let known = samples.len();
        for _ in 0..round.games {
            selfplay::play(&mut engine, round, &mut rng, &mut samples);
        }
        let error = curves.error(&samples[known..]);
        samples.drain(..samples.len().saturating_sub(round.window));
        curves.fit(&samples, round.rate, &mut rng);
        weights = curves.encode();
        fs::write(out, &weights).with_context(|| format!("cannot write {}", out.display()))?;
        eprintln!("round {number}: off by {error:.2} discs on its new games");
    }
    Ok(())
}
