//! How the mover stands, as the search counts it.
//!
//! Up to [`MOST`], a score is the log-odds of winning in units of [`UNIT`]. Beyond that it is
//! [`LIKELY`] or [`WIN`], less the plies until the five.

pub const UNIT: f32 = 200.0;
pub const MOST: i32 = 3000;
/// Every defence that was tried loses, but not all were tried.
pub const LIKELY: i32 = 20_000;
pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
const LONGEST_GAME: i32 = 500;

/// Whether a five is in sight for either side.
pub const fn is_decisive(score: i32) -> bool {
    score.abs() > MOST
}

pub const fn is_proven(score: i32) -> bool {
    score.abs() > WIN - LONGEST_GAME
}

/// `score` at a node where some moves were not tried.
pub const fn unproven(score: i32) -> i32 {
    if score < 0 && is_proven(score) { score + WIN - LIKELY } else { score }
}

/// The same score as it is seen so many `plies` earlier.
pub const fn seen_earlier(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}

/// From 0 to 1, with a draw as a half.
pub fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / UNIT).exp())
}
