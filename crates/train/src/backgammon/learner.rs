//! Backpropagation of the cross-entropy, in batches, with Adam.

use backgammon::Board;
use backgammon::engine::net::{Layer, Net, Row, sigmoid};
use backgammon::engine::{Chances, inputs};
use fastrand::Rng;

const BATCH: usize = 128;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.005;

pub struct Sample {
    pub board: Board,
    pub target: Chances,
}

/// Each field holds one number for each weight.
pub struct Learner {
    gradient: Net,
    mean: Net,
    variance: Net,
    steps: i32,
}

pub fn random_net(rng: &mut Rng) -> Net {
    let mut net = Net::zeroed();
    net.rows_mut().flatten().for_each(|weight| *weight = 0.3 * (rng.f32() - 0.5));
    net
}

impl Learner {
    pub fn new() -> Self {
        Self { gradient: Net::zeroed(), mean: Net::zeroed(), variance: Net::zeroed(), steps: 0 }
    }

    pub fn learn(&mut self, net: &mut Net, samples: &[Sample], rate: f32) {
        for batch in samples.chunks_exact(BATCH) {
            batch.iter().for_each(|sample| self.add_gradient(net, sample));
            self.step(net, rate);
        }
    }

    fn add_gradient(&mut self, net: &Net, sample: &Sample) {
        let inputs = inputs::encode(&sample.board);
        let wide = net.wide.sums(&inputs).rectified();
        let narrow = net.narrow.sums(&wide).rectified();
        let (sums, target) = (net.output.sums(&narrow).0, sample.target.to_array());

        let error = Row(std::array::from_fn(|unit| sigmoid(sums[unit]) - target[unit]));
        accumulate(&mut self.gradient.output, &narrow, &error);
        let error = error_below(&net.output, &narrow, &error);
        accumulate(&mut self.gradient.narrow, &wide, &error);
        let error = error_below(&net.narrow, &wide, &error);
        accumulate(&mut self.gradient.wide, &inputs, &error);
    }

    fn step(&mut self, net: &mut Net, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        // The variance starts at zero, which would make the first steps far too long.
        let rate = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps));
        let moments = self.mean.rows_mut().zip(self.variance.rows_mut());
        for ((weights, gradients), (means, variances)) in
            net.rows_mut().zip(self.gradient.rows_mut()).zip(moments)
        {
            let moments = means.iter_mut().zip(variances);
            for ((weight, gradient), (mean, variance)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                let gradient = std::mem::take(gradient);
                *mean += (1.0 - MOMENTUM) * (gradient - *mean);
                *variance += (1.0 - VARIANCE_MEMORY) * (gradient * gradient - *variance);
                *weight -= rate * (*mean / (variance.sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

fn accumulate<const M: usize, const N: usize>(
    gradient: &mut Layer<M, N>,
    inputs: &Row<M>,
    error: &Row<N>,
) {
    gradient.bias.add(1.0, error);
    inputs.for_active(|unit, value| gradient.rows[unit].add(value, error));
}

/// The error of the rectified units that feed `layer`.
fn error_below<const M: usize, const N: usize>(
    layer: &Layer<M, N>,
    inputs: &Row<M>,
    error: &Row<N>,
) -> Row<M> {
    let mut below = Row::ZERO;
    inputs.for_active(|unit, _| {
        below.0[unit] =
            layer.rows[unit].0.iter().zip(&error.0).map(|(weight, error)| weight * error).sum();
    });
    below
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_net_learns_the_chances_that_it_is_shown() {
        let target = [0.7, 0.3, 0.1, 0.2, 0.05];
        let sample = |_| Sample { board: Board::START, target: Chances::from_array(target) };
        let samples: Vec<_> = (0..BATCH).map(sample).collect();
        let (mut net, mut learner) = (random_net(&mut Rng::with_seed(1)), Learner::new());
        (0..100).for_each(|_| learner.learn(&mut net, &samples, 0.01));
        for (got, wanted) in net.evaluate(&inputs::encode(&Board::START)).into_iter().zip(target) {
            assert!((got - wanted).abs() < 0.02, "{got} for {wanted}");
        }
    }
}
