use fastrand::Rng;

use super::*;
use crate::eval::final_discs;
use crate::kernel::Kernel;
use crate::tests::{WEIGHTS, random_position};

/// Every move of every board, with no pruning at all.
fn minimax(evaluator: &Evaluator, board: Board, depth: u8) -> i32 {
    if depth == 0 {
        return evaluator.score(Portable, board, &evaluator.patterns.read(board));
    }
    match board.moves().map(|square| -minimax(evaluator, board.play(square), depth - 1)).max() {
        Some(best) => best,
        None if board.pass().moves().is_empty() => final_discs(board) * DISC,
        None => -minimax(evaluator, board.pass(), depth),
    }
}

fn score_and_nodes(
    kernel: impl Kernel,
    evaluator: &Evaluator,
    board: Board,
    goal: Goal,
) -> (i32, u64) {
    let (table, mut cache) = (TranspositionTable::new(1), Cache::new());
    let mut search = Search::new(evaluator, &table, &mut cache, &|| false);
    (search.pvs(kernel, board, (-INFINITY, INFINITY), goal).unwrap(), search.nodes)
}

#[test]
fn a_careful_search_has_the_score_of_minimax() {
    let (evaluator, mut rng) = (Evaluator::new(WEIGHTS).unwrap(), Rng::with_seed(1));
    for empties in 6..56 {
        let board = random_position(empties, &mut rng).board();
        let goal = Goal { depth: 1 + empties as u8 % 5, care: Goal::CERTAIN };
        assert_eq!(
            score_and_nodes(Portable, &evaluator, board, goal).0,
            minimax(&evaluator, board, goal.depth)
        );
    }
}

#[test]
fn every_kernel_searches_the_same_tree() {
    let Some(tuned) = kernel::tuned() else { return };
    let (evaluator, mut rng) = (Evaluator::new(WEIGHTS).unwrap(), Rng::with_seed(2));
    for (empties, depth) in [(45, 8), (30, 8), (15, 15), (14, 14)] {
        let (board, goal) = (random_position(empties, &mut rng).board(), Goal::estimate(depth));
        assert_eq!(
            score_and_nodes(tuned, &evaluator, board, goal),
            score_and_nodes(Portable, &evaluator, board, goal)
        );
    }
}

#[test]
fn a_board_and_its_mirror_images_have_one_evaluation() {
    let (evaluator, mut rng) = (Evaluator::new(WEIGHTS).unwrap(), Rng::with_seed(3));
    let transpose = |bits: u64| (0..64).map(|at| (bits >> at & 1) << (at % 8 * 8 + at / 8)).sum();
    for empties in 1..60 {
        let board = random_position(empties, &mut rng).board();
        for reflect in [u64::swap_bytes, u64::reverse_bits, transpose] {
            let image = Board { mover: reflect(board.mover), opponent: reflect(board.opponent) };
            assert_eq!(minimax(&evaluator, image, 0), minimax(&evaluator, board, 0));
        }
    }
}
