//! The net's numbers, and their file.

use crate::line::LineKey;

/// The features of a point. Half are the mover's and half the opponent's.
pub const FEATURES: usize = 64;
pub const HIDDEN: usize = 32;
/// A feature runs from 0 to 1 in so many steps, so that the board's sum fits 16 bits.
pub const STEPS: f32 = 255.0;

const MAGIC: &[u8] = b"parlour gomoku 1\n";

#[derive(Clone)]
pub struct Weights {
    /// What a line adds to a point's features, by how the mover sees it. How the opponent sees it
    /// adds the same with the halves changed over.
    pub lines: Vec<[f32; FEATURES]>,
    pub head: Head,
}

/// From the sum of all points' features to a value, and to what makes a point a good move.
#[derive(Clone)]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; FEATURES],
    pub hidden_bias: [f32; HIDDEN],
    pub value: [f32; HIDDEN],
    pub value_bias: [f32; 1],
    pub policy: [[f32; FEATURES]; HIDDEN],
    pub policy_bias: [f32; FEATURES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these are not the Gomoku weights of this build")]
pub struct WrongWeights;

impl Weights {
    pub fn zeroed() -> Self {
        let head = Head {
            hidden: [[0.0; HIDDEN]; FEATURES],
            hidden_bias: [0.0; HIDDEN],
            value: [0.0; HIDDEN],
            value_bias: [0.0],
            policy: [[0.0; FEATURES]; HIDDEN],
            policy_bias: [0.0; FEATURES],
        };
        Self { lines: vec![[0.0; FEATURES]; LineKey::VIEWS], head }
    }

    /// All the numbers, in the order of the file.
    pub fn parts_mut(&mut self) -> [&mut [f32]; 7] {
        let Head { hidden, hidden_bias, value, value_bias, policy, policy_bias } = &mut self.head;
        [
            self.lines.as_flattened_mut(),
            hidden.as_flattened_mut(),
            hidden_bias,
            value,
            value_bias,
            policy.as_flattened_mut(),
            policy_bias,
        ]
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WrongWeights> {
        let (mut weights, bytes) = (Self::zeroed(), bytes.strip_prefix(MAGIC).ok_or(WrongWeights)?);
        let (numbers, rest) = bytes.as_chunks();
        let mut numbers = numbers.iter().map(|&bytes| f32::from_le_bytes(bytes));
        for weight in weights.parts_mut().into_iter().flatten() {
            *weight = numbers.next().ok_or(WrongWeights)?;
        }
        (numbers.len() + rest.len() == 0).then_some(weights).ok_or(WrongWeights)
    }

    pub fn to_bytes(mut self) -> Vec<u8> {
        let numbers = self.parts_mut().into_iter().flatten().flat_map(|it| it.to_le_bytes());
        MAGIC.iter().copied().chain(numbers).collect()
    }
}

impl Head {
    /// `sums` are of features from 0 to 1.
    #[inline(always)]
    pub fn hidden(&self, sums: &[f32; FEATURES]) -> [f32; HIDDEN] {
        // Two running totals, so that an addition need not wait for the one before it.
        let [mut even, mut odd] = [self.hidden_bias, [0.0; HIDDEN]];
        for (sums, rows) in sums.as_chunks::<2>().0.iter().zip(self.hidden.as_chunks::<2>().0) {
            add_scaled(&mut even, &rows[0], sums[0]);
            add_scaled(&mut odd, &rows[1], sums[1]);
        }
        std::array::from_fn(|unit| (even[unit] + odd[unit]).max(0.0))
    }

    /// The log-odds that the mover wins.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        self.value_bias[0] + dot(hidden, &self.value)
    }

    /// What each feature of a point adds to the log-odds of its being the best move.
    #[inline(always)]
    pub fn policy(&self, hidden: &[f32; HIDDEN]) -> [f32; FEATURES] {
        let mut worth = self.policy_bias;
        hidden.iter().zip(&self.policy).for_each(|(&unit, row)| add_scaled(&mut worth, row, unit));
        worth
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

/// In eight lanes, since the compiler may not reorder one running total into SIMD.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

/// With the mover's and the opponent's halves changed over.
#[inline(always)]
pub fn swapped<T: Copy>(features: &[T; FEATURES]) -> [T; FEATURES] {
    let (mut swapped, half) = (*features, FEATURES / 2);
    swapped[..half].copy_from_slice(&features[half..]);
    swapped[half..].copy_from_slice(&features[..half]);
    swapped
}
