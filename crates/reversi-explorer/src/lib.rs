//! Finds the games that pass through a Reversi position, among hundreds of thousands.
//!
//! A [`Collection`] is a file's games as bytes that can be stored, and searched as they are.
//! A [`Base`] searches several. This crate is internal to the page.
//!
//! ```
//! use reversi_explorer::{Base, Collection, Filter};
//!
//! let games = reversi::read("f5 d6 c3\n\nc4 e3 f4")?;
//! let base = Base::new(vec![Collection::of(&games).into()], Default::default());
//! let found = base.explore(reversi::read("f5 d6")?[0].end, &Filter::default());
//! assert_eq!((found.games.len(), found.moves.len()), (2, 2));
//! # Ok::<(), reversi::ReadError>(())
//! ```

mod base;
mod collection;
mod distinct;
mod entry;
mod filter;
#[cfg(test)]
mod tests;

pub use base::{Base, Continuation, Exploration, Found, ListedGame, Tally};
pub use collection::{Collection, Names, WthorNames};
pub use filter::Filter;
