//! Going through a game with the computer as coach, for any game that is a [`ReviewGame`].

mod analyser;
mod bookmark;
mod caption;
mod graph;
mod judgement;
mod page;
mod panels;
mod report;
mod retry;
mod retry_view;
mod review_game;
mod study;
#[cfg(test)]
mod tests;
mod tree;
pub mod variations;

pub use analyser::{Wanted, use_analyser};
pub use caption::Caption;
pub use page::ReviewPage;
pub use review_game::{Grade, Lead, ReviewGame, Stage, Verdict};
