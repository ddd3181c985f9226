//! The engine plays itself, and its net learns what the search has found.

mod learner;
mod samples;
mod self_play;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku_engine::Engine;
use gomoku_engine::net::Weights;

use learner::Learner;
use self_play::self_play;

const TABLE_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Where the weights go, after every round
    out: PathBuf,
    /// Weights to start from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// A file of samples to start from, to which the new ones are added
    #[arg(long)]
    samples: PathBuf,
    #[arg(long)]
    rounds: u32,
    /// Games a round
    #[arg(long, default_value_t = 500)]
    games: u32,
    /// Nodes a move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// How many samples are learnt from in a round
    #[arg(long, default_value_t = 200_000)]
    draws: usize,
    /// How many of the latest samples they are drawn from
    #[arg(long, default_value_t = 1_000_000)]
    window: usize,
    /// The learning rate at the start; it falls in a straight line
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    #[arg(long, default_value_t = 1e-4)]
    final_rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let (mut rng, began) = (Rng::with_seed(self.seed), Instant::now());
        let mut learner = match &self.from {
            Some(path) => {
                let bytes =
                    fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
                Learner::new(Weights::from_bytes(&bytes)?)
            }
            None => Learner::random(&mut rng),
        };
        let mut all =
            if self.samples.exists() { samples::read(&self.samples)? } else { Vec::new() };
        for round in 1..=self.rounds {
            let mut engine = Engine::new(&learner.weights(), TABLE_BYTES);
            let new: Vec<_> = (0..self.games)
                .flat_map(|_| self_play(&mut engine, self.nodes, &mut rng))
                .collect();
            samples::append(&self.samples, &new)?;
            all.extend(new);
            let window = &all[all.len().saturating_sub(self.window)..];
            ensure!(!window.is_empty(), "there are no samples to learn from");
            let rate =
                self.rate + (self.final_rate - self.rate) * round as f32 / self.rounds as f32;
            let errors = learner.learn(window, self.draws, rate, &mut rng);
            fs::write(&self.out, learner.weights().to_bytes())
                .with_context(|| format!("cannot write {}", self.out.display()))?;
            eprintln!(
                "round {round}, {} samples, {:.0?}: {errors:.4?}",
                all.len(),
                began.elapsed()
            );
        }
        Ok(())
    }
}
