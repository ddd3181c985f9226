//! The nets play each other without a cube, and learn to predict their own next judgement.

mod learner;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use backgammon::engine::{Chances, Evaluator, Phase};
use backgammon::{Board, Dice};
use fastrand::Rng;

use learner::{Learner, Sample};

/// Games whose positions are shuffled together, so that a batch is not all of one game.
const GAMES_A_ROUND: u32 = 250;
const ROUNDS_A_CHECKPOINT: u32 = 80;
/// How often a random play is made, to show the nets what people will show them.
const EXPLORATION: f32 = 0.01;

#[derive(clap::Args)]
pub struct Options {
    /// Where the weights go, at every checkpoint
    out: PathBuf,
    /// Weights to start from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long)]
    games: u32,
    /// Stop after this many of the games, with the learning rate not yet at its end
    #[arg(long)]
    until: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The learning rate at the start; it falls in a straight line
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    #[arg(long, default_value_t = 0.0)]
    final_rate: f32,
    /// The λ of TD(λ): how much of a target comes from beyond the next position
    #[arg(long, default_value_t = 0.0)]
    lambda: f32,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        let mut evaluator = match &self.from {
            Some(path) => Evaluator::from_bytes(
                &fs::read(path).with_context(|| format!("cannot read {}", path.display()))?,
            )?,
            None => Evaluator::new(std::array::from_fn(|_| learner::random_net(&mut rng))),
        };
        let mut learners = [Learner::new(), Learner::new()];
        let rounds = self.games.div_ceil(GAMES_A_ROUND);
        let last = self.until.map_or(rounds, |games| games.div_ceil(GAMES_A_ROUND).min(rounds));
        for round in 1..=last {
            let mut samples = [Vec::new(), Vec::new()];
            for _ in 0..GAMES_A_ROUND {
                self_play(&evaluator, self.lambda, &mut rng, &mut samples);
            }
            let rate = self.rate + (self.final_rate - self.rate) * round as f32 / rounds as f32;
            for ((learner, net), samples) in
                learners.iter_mut().zip(&mut evaluator.nets).zip(&mut samples)
            {
                rng.shuffle(samples);
                learner.learn(net, samples, rate);
            }
            if round % ROUNDS_A_CHECKPOINT == 0 || round == last {
                fs::write(&self.out, evaluator.to_bytes())
                    .with_context(|| format!("cannot write {}", self.out.display()))?;
                let start = evaluator.chances(&Board::START).to_array();
                eprintln!("{} games; chances at the start {start:.3?}", round * GAMES_A_ROUND);
            }
        }
        Ok(())
    }
}

/// Plays one game as far as the nets are needed, and adds its positions to `samples` by phase.
fn self_play(evaluator: &Evaluator, lambda: f32, rng: &mut Rng, samples: &mut [Vec<Sample>; 2]) {
    let mut path = Vec::new();
    let mut board = Board::START;
    while let Some(phase) = Phase::of(&board) {
        let mut plays = board.plays(Dice::roll(rng));
        if plays.is_empty() {
            plays.push(board);
        }
        let Some((best, chances)) = evaluator.best(&plays, Chances::equity) else { break };
        let played = if rng.f32() < EXPLORATION { plays[rng.usize(..plays.len())] } else { best };
        path.push((phase, board, chances, played == best));
        board = played.flipped();
    }
    let mut later = evaluator.chances(&board);
    for (phase, board, next, on_course) in path.into_iter().rev() {
        let share = if on_course { lambda } else { 0.0 };
        later = Chances::default().plus(1.0 - share, next).plus(share, later.flipped());
        samples[phase as usize].push(Sample { board, target: later });
    }
}
