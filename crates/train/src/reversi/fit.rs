//! Least squares by stochastic gradient descent.

use std::array;

use fastrand::Rng;
use reversi::Board;
use reversi_engine::model::{self, KNOTS, Model, PARAMETERS, Terms};

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub discs: f32,
}

/// How much of a step each knot takes, by its distance from the sample's phase in half knots.
/// A pattern that is rare in one phase so learns from its neighbours.
const SPREAD: [f32; 2 * KNOTS] =
    [1.0, 0.85, 0.62, 0.5, 0.4, 0.33, 0.27, 0.23, 0.2, 0.18, 0.16, 0.15, 0.14, 0.13];
/// A parameter that is seen more often than this takes smaller steps.
const COMMON: f32 = 300.0;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Curve {
    knots: [f32; KNOTS],
    pace: f32,
}

pub struct Curves {
    model: Model,
    curves: Vec<Curve>,
}

impl Default for Curves {
    fn default() -> Self {
        Self { model: Model::default(), curves: vec![Curve::default(); PARAMETERS] }
    }
}

impl Curves {
    pub fn encode(&self) -> Vec<u8> {
        model::encode(|parameter| self.curves[parameter].knots)
    }

    /// The root mean square error in discs, over an even selection of `samples`.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let chosen = samples.iter().step_by(samples.len() / 200_000 + 1);
        let miss = |sample: &Sample| sample.discs - self.predict(&self.model.terms(sample.board));
        (chosen.clone().map(|sample| miss(sample).powi(2)).sum::<f32>() / chosen.len() as f32)
            .sqrt()
    }

    /// One pass over `samples`, in random order.
    pub fn fit(&mut self, samples: &[Sample], rate: f32, rng: &mut Rng) {
        self.set_paces(samples);
        let mut samples = samples.to_vec();
        rng.shuffle(&mut samples);
        for sample in &samples {
            let terms = self.model.terms(sample.board);
            let step = rate * (sample.discs - self.predict(&terms)).clamp(-16.0, 16.0);
            let phase = terms.knots[0] + terms.knots[1];
            let steps: [f32; KNOTS] =
                array::from_fn(|knot| step * SPREAD[phase.abs_diff(2 * knot)]);
            for parameter in terms.parameters {
                let Curve { knots, pace } = &mut self.curves[parameter as usize];
                *knots = array::from_fn(|knot| knots[knot] + *pace * steps[knot]);
            }
        }
    }

    fn set_paces(&mut self, samples: &[Sample]) {
        const STRIDE: usize = 11;
        let mut counts = vec![0; PARAMETERS];
        for sample in samples.iter().step_by(STRIDE) {
            for parameter in self.model.terms(sample.board).parameters {
                counts[parameter as usize] += STRIDE;
            }
        }
        for (curve, count) in self.curves.iter_mut().zip(counts) {
            curve.pace = 4.0 / (1.0 + count as f32 / COMMON).sqrt();
        }
    }

    fn predict(&self, &Terms { ref parameters, knots: [before, after] }: &Terms) -> f32 {
        let curves = parameters.iter().map(|&parameter| &self.curves[parameter as usize].knots);
        curves.map(|knots| knots[before] + knots[after]).sum::<f32>() / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_learns_a_rule_that_holds_for_unseen_boards() {
        let mut rng = Rng::with_seed(1);
        let mut sample = || {
            let (filled, mine) = (rng.u64(..), rng.u64(..));
            let board = Board { mover: filled & mine, opponent: filled & !mine };
            Sample {
                board,
                discs: board.mover.count_ones() as f32 - board.opponent.count_ones() as f32,
            }
        };
        let samples: Vec<_> = (0..11_000).map(|_| sample()).collect();
        let (unseen, seen) = samples.split_at(1000);
        let mut curves = Curves::default();
        let before = curves.error(unseen);
        curves.fit(seen, 0.01, &mut rng);
        assert!(curves.error(unseen) < before / 2.0);
    }
}
