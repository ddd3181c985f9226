//! The choice among the moves of one board, made again for each goal of a deepening search.

use reversi::{Board, Square};

use super::table::Key;
use super::{Goal, INFINITY, Search, Stopped};
use crate::eval::DISC;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    /// What the player likes about the move apart from its score. Solving ignores it.
    pub bias: i32,
}

pub struct Root {
    board: Board,
    /// Never empty, and the best comes first.
    candidates: Vec<Candidate>,
    /// The best move's score, and the last goal that was reached.
    pub score: i32,
    pub reached: Goal,
}

impl Root {
    /// A choice among these legal moves, unless there is none.
    pub fn new(board: Board, candidates: Vec<Candidate>) -> Option<Self> {
        let reached = Goal::estimate(0);
        (!candidates.is_empty()).then_some(Self { board, candidates, score: 0, reached })
    }

    pub fn unbiased(board: Board, moves: impl IntoIterator<Item = Square>) -> Option<Self> {
        Self::new(board, moves.into_iter().map(|square| Candidate { square, bias: 0 }).collect())
    }

    pub fn best(&self) -> Square {
        self.candidates[0].square
    }

    pub fn is_exact(&self) -> bool {
        self.reached.is_exact_for(self.board)
    }

    /// Searches to `goal`. If it is stopped, a move that has proved better already is kept.
    pub fn deepen(&mut self, search: &mut Search, goal: Goal) -> Result<(), Stopped> {
        let mut score = self.score_near(search, 0, self.score, goal)?;
        for index in 1..self.candidates.len() {
            let handicap = self.candidates[0].bias - self.candidates[index].bias;
            let to_beat = score + if goal.solves(self.board) { 0 } else { handicap };
            if to_beat >= 64 * DISC {
                continue;
            }
            let to_beat = to_beat.max(-INFINITY);
            let window = (to_beat, to_beat + goal.grain(self.board));
            let bound = self.score_in(search, index, window, goal)?;
            if bound > to_beat {
                self.candidates[..=index].rotate_right(1);
                let challenger = self.score_near(search, 0, bound, goal)?;
                // A selective search may think again.
                if challenger > to_beat {
                    score = challenger;
                } else {
                    self.candidates.swap(0, 1);
                }
            }
        }
        (self.score, self.reached) = (score, goal);
        Ok(())
    }

    fn score_in(
        &self,
        search: &mut Search,
        index: usize,
        (alpha, beta): (i32, i32),
        goal: Goal,
    ) -> Result<i32, Stopped> {
        let child = self.board.play(self.candidates[index].square);
        Ok(-search.score(child, (-beta, -alpha), goal.next())?)
    }

    /// A move's score, from a window around `guess` that widens until the score is inside.
    fn score_near(
        &self,
        search: &mut Search,
        index: usize,
        guess: i32,
        goal: Goal,
    ) -> Result<i32, Stopped> {
        let grain = goal.grain(self.board);
        let guess = (guess + grain / 2).div_euclid(grain) * grain;
        let mut step = if goal.depth < 4 { 2 * INFINITY } else { 2 * DISC };
        let (mut alpha, mut beta) = (guess - step, guess + step);
        loop {
            (alpha, beta) = (alpha.max(-INFINITY), beta.min(INFINITY));
            let score = self.score_in(search, index, (alpha, beta), goal)?;
            if alpha < score && score < beta {
                return Ok(score);
            } else if goal.is_exact_for(self.board) {
                // An exact bound holds for good, so the window may move on past it.
                (alpha, beta) = (score - step, score + step);
            } else if score <= alpha {
                alpha = score - step;
                step *= 2;
            } else {
                beta = score + step;
                step *= 2;
            }
        }
    }
}

impl Search<'_> {
    /// Whether this move wins for certain, which is cheaper to learn than by how much.
    pub fn wins(&mut self, board: Board, square: Square) -> Result<bool, Stopped> {
        let child = board.play(square);
        Ok(self.score(child, (-2 * DISC, 0), Goal::exact(child))? < 0)
    }

    /// A choice among all moves of `board` that starts from what the table knows.
    pub fn resume(&self, board: Board) -> Option<Root> {
        let mut root = Root::unbiased(board, board.moves())?;
        if let Some(known) = self.table.get(Key::of(board))
            && let Some(index) = board.moves().position(|square| Some(square) == known.best)
        {
            root.candidates.swap(0, index);
            root.score = known.lower.max(-64 * DISC);
        }
        Some(root)
    }
}
