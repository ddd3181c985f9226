//! The nets play each other without a cube, and learn to predict their own later judgement.

mod learner;
mod self_play;
mod starts;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use backgammon::engine::{Evaluator, Nets, Phase, inputs};
use fastrand::Rng;

use learner::Learner;
use self_play::{Targets, self_play};

const GAMES_A_ROUND: u32 = 50;
const ROUNDS_A_CHECKPOINT: u32 = 100;
/// How often a sample is learnt from, and how many are kept. One with its luck in it is used once.
const WITH_LOOK_AHEAD: (usize, usize) = (12, 400_000);
const WITHOUT_LOOK_AHEAD: (usize, usize) = (1, 30_000);

#[derive(clap::Args)]
pub struct Options {
    /// Where the weights go, at every checkpoint
    out: PathBuf,
    /// Weights to start from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The learning rate at the start; it falls in a straight line
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    #[arg(long, default_value_t = 0.0)]
    final_rate: f32,
    #[command(flatten)]
    targets: Targets,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let (mut rng, began) = (Rng::with_seed(self.seed), Instant::now());
        let mut evaluator = self.first_evaluator(&mut rng)?;
        let (reuse, kept) =
            if self.targets.look_ahead { WITH_LOOK_AHEAD } else { WITHOUT_LOOK_AHEAD };
        let (mut contact, mut race) =
            (Learner::new(inputs::all, kept), Learner::new(inputs::all, kept / 4));
        let mut screen = Learner::new(inputs::checkers, kept);
        let (rounds, mut squares) = (self.games.div_ceil(GAMES_A_ROUND), [0.0; 3]);
        for round in 1..=rounds {
            for _ in 0..GAMES_A_ROUND {
                let samples = self_play(&evaluator, self.targets, &mut rng);
                samples.for_screen.into_iter().for_each(|sample| screen.add(sample));
                for (phase, sample) in samples.judged {
                    match phase {
                        Phase::Contact => contact.add(sample),
                        Phase::Race => race.add(sample),
                    }
                }
            }
            let rate = self.rate + (self.final_rate - self.rate) * round as f32 / rounds as f32;
            let nets = &mut evaluator.nets;
            squares[0] += contact.learn(&mut nets.contact, reuse, rate, &mut rng);
            squares[1] += race.learn(&mut nets.race, reuse, rate, &mut rng);
            squares[2] += screen.learn(&mut nets.screen, reuse.div_ceil(6), 2.0 * rate, &mut rng);
            if round % ROUNDS_A_CHECKPOINT == 0 || round == rounds {
                fs::write(&self.out, evaluator.to_bytes())
                    .with_context(|| format!("cannot write {}", self.out.display()))?;
                let summed = ((round - 1) % ROUNDS_A_CHECKPOINT + 1) as f32;
                let errors = std::mem::take(&mut squares).map(|sum| (sum / summed).sqrt());
                let (games, time) = (round * GAMES_A_ROUND, began.elapsed());
                eprintln!(
                    "{games} games in {time:.0?}; contact, race and screen err by {errors:.4?}"
                );
            }
        }
        Ok(())
    }

    fn first_evaluator(&self, rng: &mut Rng) -> Result<Evaluator> {
        let Some(path) = &self.from else {
            let mut nets = Nets::zeroed();
            nets.weights_mut().for_each(|weight| *weight = 0.2 * (rng.f32() - 0.5));
            return Ok(Evaluator::new(nets));
        };
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Evaluator::from_bytes(&bytes)?)
    }
}
