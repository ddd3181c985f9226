//! Backpropagation of the cross-entropy, in batches drawn from the latest samples, with Adam.

use std::collections::VecDeque;
use std::iter::{once, zip};

use backgammon::Board;
use backgammon::engine::Chances;
use backgammon::engine::net::{Layer, Net, Row, Term, sigmoid};
use fastrand::Rng;

const BATCH: usize = 256;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.01;

pub struct Sample {
    pub board: Board,
    pub target: Chances,
}

type Encode = fn(&Board, &mut Vec<Term>);

pub struct Learner<const WIDE: usize, const NARROW: usize> {
    encode: Encode,
    samples: VecDeque<Sample>,
    most_samples: usize,
    /// How many samples have come since it last learnt.
    fresh: usize,
    /// Each holds one number for each weight.
    mean: Net<WIDE, NARROW>,
    variance: Net<WIDE, NARROW>,
    steps: i32,
    /// For each layer and each sample of a batch, what the layer takes.
    terms: [Vec<Vec<Term>>; 3],
    /// For each unit that a layer takes, its value in each sample of a batch.
    by_unit: Vec<Vec<Term>>,
}

impl<const WIDE: usize, const NARROW: usize> Learner<WIDE, NARROW> {
    pub fn new(encode: Encode, most_samples: usize) -> Self {
        Self {
            encode,
            samples: VecDeque::new(),
            most_samples,
            fresh: 0,
            mean: Net::zeroed(),
            variance: Net::zeroed(),
            steps: 0,
            terms: std::array::from_fn(|_| vec![Vec::new(); BATCH]),
            by_unit: Vec::new(),
        }
    }

    pub fn add(&mut self, sample: Sample) {
        if self.samples.len() == self.most_samples {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
        self.fresh += 1;
    }

    /// Draws `reuse` samples for each fresh one. Returns their mean squared error in equity.
    pub fn learn(
        &mut self,
        net: &mut Net<WIDE, NARROW>,
        reuse: usize,
        rate: f32,
        rng: &mut Rng,
    ) -> f32 {
        let batches = std::mem::take(&mut self.fresh) * reuse / BATCH;
        (0..batches).map(|_| self.step(net, rate, rng)).sum::<f32>() / batches.max(1) as f32
    }

    fn step(&mut self, net: &mut Net<WIDE, NARROW>, rate: f32, rng: &mut Rng) -> f32 {
        let [inputs, wide, narrow] = &mut self.terms;
        let mut targets = Vec::with_capacity(BATCH);
        for (inputs, wide) in zip(&mut *inputs, &mut *wide) {
            let sample = &self.samples[rng.usize(..self.samples.len())];
            targets.push(sample.target);
            (self.encode)(&sample.board, inputs);
            net.wide.sums(inputs).rectify_into(wide);
        }
        let (mut errors, mut squares) = (Vec::with_capacity(BATCH), 0.0);
        for ((wide, narrow), target) in zip(zip(&*wide, &mut *narrow), targets) {
            net.narrow.sums(wide).rectify_into(narrow);
            let found = Chances::from_array(net.output.sums(narrow).0.map(sigmoid));
            squares += (found.equity() - target.equity()).powi(2);
            errors.push(Row(found.plus(-1.0, target).to_array()));
        }
        let narrow_errors = errors_below::<NARROW, _>(&net.output, narrow, &errors);
        let wide_errors = errors_below::<WIDE, _>(&net.narrow, wide, &narrow_errors);

        self.steps = self.steps.saturating_add(1);
        // The variance starts at zero, which would make the first steps far too long.
        let rate = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps));
        let Self { mean, variance, by_unit, .. } = self;
        let layers = [&mut net.output, &mut mean.output, &mut variance.output];
        descend(layers, narrow, &errors, by_unit, rate);
        let layers = [&mut net.narrow, &mut mean.narrow, &mut variance.narrow];
        descend(layers, wide, &narrow_errors, by_unit, rate);
        let layers = [&mut net.wide, &mut mean.wide, &mut variance.wide];
        descend(layers, inputs, &wide_errors, by_unit, rate);
        squares / BATCH as f32
    }
}

/// For each sample, the errors of the rectified units that `layer` takes.
fn errors_below<const M: usize, const N: usize>(
    layer: &Layer<N>,
    taken: &[Vec<Term>],
    errors: &[Row<N>],
) -> Vec<Row<M>> {
    let column = |unit: usize| Row::<M>(std::array::from_fn(|row| layer.rows[row].0[unit]));
    let columns: Vec<_> = (0..N).map(column).collect();
    let (mut below, mut terms) = (vec![Row::ZERO; errors.len()], [(0, 0.0); N]);
    for (below, (taken, error)) in zip(&mut below, zip(taken, errors)) {
        let mut count = 0;
        for term in zip(0.., error.0) {
            terms[count] = term;
            count += usize::from(term.1 != 0.0);
        }
        let mut sums = Row::ZERO;
        sums.add_rows(&columns, &terms[..count]);
        taken.iter().for_each(|&(unit, _)| below.0[unit as usize] = sums.0[unit as usize]);
    }
    below
}

/// One step of a layer's weights, with their means and variances.
fn descend<const N: usize>(
    layers: [&mut Layer<N>; 3],
    taken: &[Vec<Term>],
    errors: &[Row<N>],
    by_unit: &mut Vec<Vec<Term>>,
    rate: f32,
) {
    // The bias is a unit that is always 1, and comes first.
    by_unit.resize(by_unit.len().max(layers[0].rows.len() + 1), Vec::new());
    by_unit.iter_mut().for_each(Vec::clear);
    for (sample, terms) in zip(0.., taken) {
        by_unit[0].push((sample, 1.0));
        terms.iter().for_each(|&(unit, value)| by_unit[unit as usize + 1].push((sample, value)));
    }
    let [weights, means, variances] = layers.map(|it| once(&mut it.bias).chain(&mut it.rows));
    for ((weights, terms), (means, variances)) in zip(zip(weights, by_unit), zip(means, variances))
    {
        // A unit that no sample has would decay to numbers so small that they are slow.
        if terms.is_empty() {
            continue;
        }
        let mut gradients = Row::ZERO;
        gradients.add_rows(errors, terms);
        for unit in 0..N {
            let (weight, gradient) = (&mut weights.0[unit], gradients.0[unit] + 1e-12);
            let (mean, variance) = (&mut means.0[unit], &mut variances.0[unit]);
            *mean += (1.0 - MOMENTUM) * (gradient - *mean);
            *variance += (1.0 - VARIANCE_MEMORY) * (gradient * gradient - *variance);
            *weight -= rate * (*mean / (variance.sqrt() + 1e-5) + WEIGHT_DECAY * *weight);
        }
    }
}

#[cfg(test)]
mod tests {
    use backgammon::engine::inputs;

    use super::*;

    #[test]
    fn a_net_learns_the_chances_that_it_is_shown() {
        let (target, mut rng) = ([0.7, 0.3, 0.1, 0.2, 0.05], Rng::with_seed(1));
        let (mut net, mut learner) = (Net::<32, 32>::zeroed(), Learner::new(inputs::all, 1));
        net.weights_mut().for_each(|weight| *weight = 0.3 * (rng.f32() - 0.5));
        learner.add(Sample { board: Board::START, target: Chances::from_array(target) });
        learner.learn(&mut net, 100 * BATCH, 0.01, &mut rng);
        let mut terms = Vec::new();
        inputs::all(&Board::START, &mut terms);
        for (got, wanted) in net.evaluate(&mut terms).into_iter().zip(target) {
            assert!((got - wanted).abs() < 0.02, "{got} for {wanted}");
        }
    }
}
