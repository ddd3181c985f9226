use std::cmp::Reverse;

use fastrand::Rng;
use gomoku::Cell;

use crate::forced_win;
use crate::net::{Guess, Net, Weights, WrongWeights};
use crate::search::{Search, Table};
use crate::valuation::Deepening;
use crate::{Best, Board, Clock, Limits, Point, PointSet};

const TABLE_BYTES: usize = 16 << 20;

/// The net, and what its searches have found.
pub struct Engine {
    pub(crate) net: Net,
    pub(crate) table: Table,
    pub(crate) deepening: Option<Deepening>,
}

impl Engine {
    pub fn from_bytes(weights: &[u8]) -> Result<Self, WrongWeights> {
        Ok(Self::new(&Weights::from_bytes(weights)?, TABLE_BYTES))
    }

    pub fn new(weights: &Weights, table_bytes: usize) -> Self {
        Self { net: Net::new(weights), table: Table::new(table_bytes), deepening: None }
    }

    /// Forgets all that it has searched.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// None on a full board.
    pub fn best(&mut self, board: &Board, limits: Limits, clock: Clock) -> Option<Best> {
        Search::new(&self.net, &mut self.table, board.clone(), limits, clock).best()
    }

    /// A certain win for the mover, with the moves of both sides, if one is found within so many nodes.
    pub fn forced_win(&self, board: &Board, nodes: u64) -> Option<Vec<Cell>> {
        forced_win::find(&self.net, board, nodes)
    }

    /// One of `points` without any search, by the net's odds. A higher `temperature` levels them.
    pub fn draw_move(
        &self,
        board: &Board,
        points: PointSet,
        temperature: f32,
        rng: &mut Rng,
    ) -> Option<Point> {
        // The greatest of the odds plus Gumbel noise is a draw from their softmax.
        let noisy =
            |guess: Guess| (guess.odds() - temperature * (-rng.f32().ln()).ln(), guess.point());
        let drawn = self.guesses(board, points).into_iter().map(noisy);
        drawn.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, point)| point)
    }

    /// The likeliest first.
    pub(crate) fn guesses(&self, board: &Board, points: PointSet) -> Vec<Guess> {
        let (judgement, mut guesses) =
            (self.net.judge(&self.net.sum(board), board.mover()), Vec::new());
        self.net.guess(board, &judgement, points, &mut guesses);
        guesses.sort_unstable_by_key(|&guess| Reverse(guess));
        guesses
    }
}
