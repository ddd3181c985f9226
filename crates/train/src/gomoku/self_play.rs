//! Games of the engine against itself, and what there is to learn from them.

use std::time::Duration;

use fastrand::Rng;
use gomoku::{Cell, Rule, SIZE};
use gomoku_engine::{Best, Board, Engine, Limits, Point, Threat, score};

/// How much of a position's target comes from the targets that follow it, and not from its search.
const HINDSIGHT: f32 = 0.7;
/// How often a move is drawn by the net's odds. A search meets worse positions than good games do.
const EXPLORATION: f32 = 0.08;
const LONGEST_GAME: usize = 120;

pub struct Sample {
    pub stones: Box<[Point]>,
    pub chance: f32,
    /// None where every move loses.
    pub best: Option<Point>,
}

pub fn self_play(engine: &mut Engine, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let (mut board, mut moves) = (opening(engine, rng), Vec::new());
    while board.plain_win().is_none() && board.stones().len() < LONGEST_GAME {
        let is_forced = board.forced_block().is_some();
        let Some(best) = search(engine, &board, if is_forced { nodes / 8 } else { nodes }) else {
            break;
        };
        let explores = !is_forced && rng.f32() < EXPLORATION;
        let drawn = explores.then(|| engine.draw_move(&board, board.candidates(), 1.5, rng));
        let played = drawn.flatten().unwrap_or(best.point);
        moves.push((best, played == best.point, is_forced));
        board.place(played);
    }

    let (mut samples, mut later) = (Vec::new(), None);
    for (best, was_played, is_forced) in moves.into_iter().rev() {
        board.take_back();
        let (searched, is_decisive) = (score::chance(best.score), score::is_decisive(best.score));
        let chance = match later.filter(|_| was_played && !is_decisive) {
            Some(later) if is_forced => 1.0 - later,
            Some(later) => searched + HINDSIGHT * (1.0 - later - searched),
            None => searched,
        };
        later = Some(chance);
        // The search never asks the net about a forced move.
        if !is_forced {
            let best = (!is_decisive || best.score > 0).then_some(best.point);
            samples.push(Sample { stones: board.stones().into(), chance, best });
        }
    }
    samples
}

fn search(engine: &mut Engine, board: &Board, nodes: u64) -> Option<Best> {
    engine.best(board, Limits::nodes(nodes), &Duration::default)
}

/// A few stones at random, anywhere on the board. Most are the most level of several such.
pub fn opening(engine: &mut Engine, rng: &mut Rng) -> Board {
    let tries = if rng.f32() < 0.15 { 1 } else { 6 };
    let boards = (0..tries).map(|_| scattered_stones(rng));
    let lead = |board: &Board| search(engine, board, 150).map(|best| best.score.abs());
    boards.min_by_key(lead).unwrap_or_else(|| Board::new(Rule::Freestyle))
}

fn scattered_stones(rng: &mut Rng) -> Board {
    let (mut board, count, width) =
        (Board::new(Rule::Freestyle), rng.usize(1..=9), rng.usize(4..=9));
    let [left, bottom] = [(); 2].map(|()| rng.usize(0..=SIZE - width));
    while board.stones().len() < count {
        let point =
            Cell::at(left + rng.usize(..width), bottom + rng.usize(..width)).and_then(Point::of);
        let is_quiet = |&point: &Point| board.threat(point, board.mover()) < Threat::Four;
        if let Some(point) = point.filter(|&it| board.empty().contains(it)).filter(is_quiet) {
            board.place(point);
        }
    }
    board
}
