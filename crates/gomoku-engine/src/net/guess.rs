use crate::point::Point;

/// A move, and the log-odds of its being the best, up to a constant. The likelier is the greater.
///
/// Both are in one integer, so that SIMD can find the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Guess(i32);

impl Guess {
    /// Log-odds are counted in so many steps.
    pub const STEPS: f32 = 256.0;
    const POINT_BITS: u32 = 9;

    #[inline(always)]
    pub(super) const fn new(point: Point, steps: i32) -> Self {
        Self(steps << Self::POINT_BITS | point.index() as i32)
    }

    #[inline(always)]
    pub const fn point(self) -> Point {
        Point::with_index(self.0 as usize)
    }

    #[inline(always)]
    pub fn odds(self) -> f32 {
        (self.0 >> Self::POINT_BITS) as f32 / Self::STEPS
    }

    /// Takes the likeliest out of those from `start` on.
    #[inline(always)]
    pub fn take_likeliest(guesses: &mut Vec<Self>, start: usize) -> Option<Self> {
        let most = guesses[start..].iter().fold(i32::MIN, |most, guess| most.max(guess.0));
        let place = guesses[start..].iter().position(|guess| guess.0 == most)?;
        Some(guesses.swap_remove(start + place))
    }

    #[inline(always)]
    pub const fn raised_by(self, steps: i32) -> Self {
        Self(self.0.wrapping_add(steps << Self::POINT_BITS))
    }
}
