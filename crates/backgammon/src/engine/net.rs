//! A small network of three layers.
//!
//! Most inputs and most hidden units are zero, so a layer adds up the rows of weights of the others
//! only. A row is an aligned array of fixed length, which compiles to straight SIMD code on every
//! target: SSE2 or wider natively, SIMD128 in the browser.

use super::inputs::INPUTS;

const WIDE: usize = 160;
const NARROW: usize = 32;
const OUTPUTS: usize = 5;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

/// Takes `M` units to `N`.
#[derive(Clone)]
pub struct Layer<const M: usize, const N: usize> {
    pub bias: Row<N>,
    /// One for each of the `M`.
    pub rows: Vec<Row<N>>,
}

#[derive(Clone)]
pub struct Net {
    pub wide: Layer<INPUTS, WIDE>,
    pub narrow: Layer<WIDE, NARROW>,
    pub output: Layer<NARROW, OUTPUTS>,
}

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        for (sum, weight) in self.0.iter_mut().zip(&other.0) {
            *sum += factor * weight;
        }
    }

    #[inline(always)]
    #[must_use]
    pub fn rectified(mut self) -> Self {
        self.0.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        self
    }

    /// Visits the units that are not zero. A mask finds them: a branch could not be predicted.
    #[inline(always)]
    pub fn for_active(&self, mut visit: impl FnMut(usize, f32)) {
        for (chunk, values) in self.0.as_chunks::<32>().0.iter().enumerate() {
            let mut active =
                (0..32).fold(0, |mask, unit| mask | u32::from(values[unit] != 0.0) << unit);
            while active != 0 {
                let unit = active.trailing_zeros() as usize;
                visit(32 * chunk + unit, values[unit]);
                active &= active - 1;
            }
        }
    }
}

impl<const M: usize, const N: usize> Layer<M, N> {
    fn zeroed() -> Self {
        const { assert!(M.is_multiple_of(32), "`for_active` takes 32 units at a time") };
        Self { bias: Row::ZERO, rows: vec![Row::ZERO; M] }
    }

    #[inline(always)]
    pub fn sums(&self, inputs: &Row<M>) -> Row<N> {
        let mut sums = self.bias;
        inputs.for_active(|unit, value| sums.add(value, &self.rows[unit]));
        sums
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        std::iter::once(&mut self.bias).chain(&mut self.rows).map(|row| &mut row.0[..])
    }
}

impl Net {
    pub const WEIGHTS: usize = (INPUTS + 1) * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS;

    pub fn zeroed() -> Self {
        Self { wide: Layer::zeroed(), narrow: Layer::zeroed(), output: Layer::zeroed() }
    }

    pub fn evaluate(&self, inputs: &Row<INPUTS>) -> [f32; OUTPUTS] {
        let wide = self.wide.sums(inputs).rectified();
        let narrow = self.narrow.sums(&wide).rectified();
        self.output.sums(&narrow).0.map(sigmoid)
    }

    /// Every row of weights, in the order of the weights file.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.wide.rows_mut().chain(self.narrow.rows_mut()).chain(self.output.rows_mut())
    }
}

pub fn sigmoid(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}
