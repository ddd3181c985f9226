//! The computer player: nets that judge a board, a model of the cube, and a search over rolls.

mod advice;
mod analysis;
mod assessment;
mod bearoff;
mod chances;
mod evaluator;
pub mod inputs;
mod level;
mod match_equity;
pub mod net;
mod review;
mod search;
mod worth;

pub use advice::{CubeAdvice, Hint, RankedPlay};
pub use analysis::{Analysis, Choices, Effort, ValuedPlay, position_to_analyse};
pub use assessment::{Assessment, Losses, Performance, Subject};
pub use chances::Chances;
pub use evaluator::{Evaluator, InvalidWeights, Nets, Phase};
pub use level::Level;
pub use review::Mistake;

#[cfg(test)]
fn shipped() -> Evaluator {
    Evaluator::from_bytes(include_bytes!("../../../../weights/backgammon.bin")).unwrap()
}

#[cfg(test)]
fn position(id: &str) -> crate::Session {
    game::Game::start(&id.parse().unwrap())
}
