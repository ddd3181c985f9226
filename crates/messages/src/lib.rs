//! The page's words, from Fluent files.
//!
//! A Fluent runtime would add a quarter to the first download. So a [`Catalogue`] is checked and
//! flattened when the site is built, and the page links only [`format`].
//!
//! A compiled message is one line: its variants with tabs between them, the most specific first.
//! A variant is its conditions as `0=one,1=Gammon`, a `\x1f`, and its text, in which `\x01` and a
//! digit stand for an argument. The last variant always applies, and is its text alone.

mod catalogue;
mod format;
mod rust;

pub use catalogue::{Catalogue, Error, Part};
pub use format::format;

const NEXT_VARIANT: char = '\t';
const END_OF_CONDITIONS: char = '\x1f';
const ARGUMENT: char = '\x01';

#[cfg(test)]
mod tests;
