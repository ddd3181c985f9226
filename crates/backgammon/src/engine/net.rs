//! A network of three layers.
//!
//! Most inputs and most hidden units are zero, so a layer adds up the rows of weights of the others
//! only. A row is an aligned array of fixed length, which compiles to straight SIMD code on every
//! target: SSE2 or wider natively, SIMD128 in the browser.

use super::inputs::INPUTS;

pub const OUTPUTS: usize = 5;
/// How many sums fit in eight SIMD registers. It changes the speed, and never a result.
const TILE: usize = if cfg!(target_feature = "avx512f") {
    128
} else if cfg!(target_feature = "avx") {
    64
} else {
    32
};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

/// A unit that is not zero, and its value.
pub type Term = (u32, f32);

/// Takes some number of units to `N`.
#[derive(Clone)]
pub struct Layer<const N: usize> {
    pub bias: Row<N>,
    /// One for each unit that it takes.
    pub rows: Vec<Row<N>>,
}

#[derive(Clone)]
pub struct Net<const WIDE: usize, const NARROW: usize> {
    pub wide: Layer<WIDE>,
    pub narrow: Layer<NARROW>,
    pub output: Layer<OUTPUTS>,
}

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    /// Adds the row of each term's unit, times its value.
    #[inline(always)]
    pub fn add_rows(&mut self, rows: &[Self], terms: &[Term]) {
        const { assert!(N < TILE || N.is_multiple_of(TILE)) };
        if N < TILE {
            self.add_part::<N>(0, rows, terms);
        } else {
            (0..N / TILE).for_each(|tile| self.add_part::<TILE>(tile, rows, terms));
        }
    }

    /// The part stays in registers until all its terms are added.
    #[inline(always)]
    fn add_part<const PART: usize>(&mut self, index: usize, rows: &[Self], terms: &[Term]) {
        let part = &mut self.0.as_chunks_mut::<PART>().0[index];
        let mut sums = *part;
        for &(unit, value) in terms {
            let weights = &rows[unit as usize].0.as_chunks::<PART>().0[index];
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
        }
        *part = sums;
    }

    /// Makes `terms` the units above zero. A mask finds them: a branch could not be predicted.
    #[inline(always)]
    pub fn rectify_into(&self, terms: &mut Vec<Term>) {
        const { assert!(N.is_multiple_of(32)) };
        terms.clear();
        for (first, values) in (0..).step_by(32).zip(self.0.as_chunks::<32>().0) {
            let mut active =
                (0..32).fold(0, |mask, unit| mask | u32::from(values[unit] > 0.0) << unit);
            terms.extend((0..active.count_ones()).map(|_| {
                let unit = active.trailing_zeros() % 32;
                active &= active - 1;
                (first + unit, values[unit as usize])
            }));
        }
    }
}

impl<const N: usize> Layer<N> {
    fn zeroed(units: usize) -> Self {
        Self { bias: Row::ZERO, rows: vec![Row::ZERO; units] }
    }

    #[inline(always)]
    pub fn sums(&self, terms: &[Term]) -> Row<N> {
        let mut sums = self.bias;
        sums.add_rows(&self.rows, terms);
        sums
    }

    fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        std::iter::once(&mut self.bias).chain(&mut self.rows).flat_map(|row| &mut row.0)
    }
}

impl<const WIDE: usize, const NARROW: usize> Net<WIDE, NARROW> {
    pub fn zeroed() -> Self {
        let (wide, narrow) = (Layer::zeroed(INPUTS), Layer::zeroed(WIDE));
        Self { wide, narrow, output: Layer::zeroed(NARROW) }
    }

    /// `terms` are the inputs, and then serve each layer in turn.
    pub fn evaluate(&self, terms: &mut Vec<Term>) -> [f32; OUTPUTS] {
        self.wide.sums(terms).rectify_into(terms);
        self.narrow.sums(terms).rectify_into(terms);
        self.output.sums(terms).0.map(sigmoid)
    }

    /// In the order of the weights file.
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.wide.weights_mut().chain(self.narrow.weights_mut()).chain(self.output.weights_mut())
    }
}

pub fn sigmoid(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}
