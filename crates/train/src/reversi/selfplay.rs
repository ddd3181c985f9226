//! One game of the engine against itself, as labelled positions.

use std::time::Duration;

use fastrand::Rng;
use game::Game;
use reversi::Position;
use reversi_engine::{Effort, Engine, Value};

use super::Round;
use super::fit::Sample;

const MOST_RANDOM_OPENING_MOVES: usize = 12;
/// A search mostly meets positions that follow a mistake, so the games hold some too.
const MISTAKE_RATE: f32 = 0.08;

struct Step {
    position: Position,
    value: Value,
    played_best: bool,
}

pub fn play(engine: &mut Engine, round: Round, rng: &mut Rng, samples: &mut Vec<Sample>) {
    let effort = Effort { depth: round.depth, solve_from: round.solve_from, time: Duration::MAX };
    let random_moves = rng.usize(4..=MOST_RANDOM_OPENING_MOVES);
    let mut steps = Vec::new();
    let mut position = Position::START;
    while position.board().empties().len() > 3
        && let Some(best) = engine.best_move(position, effort, &|| Duration::ZERO)
    {
        // Once the game is solved, only a mistake gives the next position a label of its own.
        let errs = steps.len() < random_moves
            || rng.f32() < if best.value.is_exact() { 0.4 } else { MISTAKE_RATE };
        let square =
            errs.then(|| rng.choice(position.legal_moves())).flatten().unwrap_or(best.square);
        steps.push(Step { position, value: best.value, played_best: square == best.square });
        let Ok(next) = position.after(&square) else { break };
        position = next;
    }

    // Temporal-difference labels, from the last move backward.
    let mut later = None;
    for Step { position, value, played_best } in steps.into_iter().rev() {
        let mut discs = value.tenths() as f32 / 10.0;
        if let Some((turn, label)) = later.filter(|_| played_best && !value.is_exact()) {
            let label: f32 = label;
            discs +=
                round.hindsight * (if turn == position.turn() { label } else { -label } - discs);
        }
        later = Some((position.turn(), discs));
        samples.push(Sample { board: position.board(), discs });
    }
}
