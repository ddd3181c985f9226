//! Alpha-beta search. The net's guesses order the moves, and say how far each is followed.

mod moves;
mod node;
mod table;

use std::time::Duration;

use moves::History;
use node::Node;
pub use table::Table;

use crate::board::Board;
use crate::net::{Features, Guess, Net};
use crate::point::{Point, PointSet};
use crate::score::{self, INFINITE, WIN};
use crate::threat::Threat;

const MAX_DEPTH: u8 = 60;
const NODES_BETWEEN_CLOCK_READINGS: u64 = 512;

/// The time since the search began. The engine has no clock of its own.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub nodes: u64,
    pub time: Duration,
}

impl Limits {
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, time: Duration::MAX }
    }

    pub const fn time(time: Duration) -> Self {
        Self { nodes: u64::MAX, time }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub point: Point,
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

/// The limits were reached.
pub struct Stopped;

pub struct Search<'a> {
    net: &'a Net,
    table: &'a mut Table,
    pub board: Board,
    limits: Limits,
    clock: Clock<'a>,
    pub nodes: u64,
    next_reading: u64,
    /// The moves of every node on the way to this one.
    guesses: Vec<Guess>,
    history: History,
    best_at_root: Option<(Point, i32)>,
}

impl<'a> Search<'a> {
    pub fn new(
        net: &'a Net,
        table: &'a mut Table,
        board: Board,
        limits: Limits,
        clock: Clock<'a>,
    ) -> Self {
        table.begin_search();
        let (guesses, history) = (Vec::new(), History::new());
        Self {
            net,
            table,
            board,
            limits,
            clock,
            nodes: 0,
            next_reading: 0,
            guesses,
            history,
            best_at_root: None,
        }
    }

    /// Searches ever deeper until the limits. None on a full board.
    pub fn best(&mut self) -> Option<Best> {
        let sum = self.net.sum(&self.board);
        let mut best = self.best_at_a_glance(&sum)?;
        while best.depth < MAX_DEPTH && !score::is_proven(best.score) {
            let finished = self.deepen(&sum, best);
            if let Some((point, score)) = self.best_at_root.take() {
                best = Best { point, score, ..best };
            }
            let Ok(score) = finished else { break };
            (best.score, best.depth) = (score, best.depth + 1);
        }
        Some(Best { nodes: self.nodes, ..best })
    }

    /// The mover's score if they play `point`.
    pub fn score_of(&mut self, point: Point, depth: f32) -> Result<i32, Stopped> {
        if self.board.threat(point, self.board.mover()) == Threat::Five {
            return Ok(WIN - 1);
        }
        let (sum, node) =
            (self.net.sum(&self.board), Node { alpha: -INFINITE, beta: INFINITE, depth, ply: 0 });
        self.play(point, &sum, node.child(1.0))
    }

    fn best_at_a_glance(&mut self, sum: &Features) -> Option<Best> {
        let found = |point, score| Some(Best { point, score, depth: 0, nodes: 0 });
        if let Some(win) = self.board.win_by_fours(&mut 1000) {
            return found(win.first, WIN - win.plies);
        }
        let judgement = self.net.judge(sum, self.board.mover());
        let mut guesses = Vec::new();
        self.net.guess(&self.board, &judgement, self.moves_at_root(), &mut guesses);
        found(guesses.iter().max()?.point(), judgement.score)
    }

    /// Even where all is lost, there has to be a move.
    fn moves_at_root(&self) -> PointSet {
        let threats = || self.board.points(self.board.mover().other(), Threat::OpenFour);
        match self.board.forced_block() {
            Some(block) => PointSet::from_iter([block]),
            None => {
                Some(self.board.candidates()).filter(|it| !it.is_empty()).unwrap_or_else(threats)
            }
        }
    }

    /// One ply deeper than `last`, in a window around its score that widens until the new one fits.
    fn deepen(&mut self, sum: &Features, last: Best) -> Result<i32, Stopped> {
        let (depth, mut margin) = (f32::from(last.depth + 1), 30);
        let (mut alpha, mut beta) = (last.score - margin, last.score + margin);
        let mut first = last.point;
        loop {
            let node =
                Node { alpha: alpha.max(-INFINITE), beta: beta.min(INFINITE), depth, ply: 0 };
            let judgement = self.net.judge(sum, self.board.mover());
            let score = self.try_moves(sum, &judgement, Some(first), node)?;
            first = self.best_at_root.map_or(first, |(point, _)| point);
            margin = if score::is_decisive(score) { 2 * INFINITE } else { 2 * margin };
            match score {
                _ if score <= node.alpha => alpha = score - margin,
                _ if score >= node.beta => beta = score + margin,
                _ => return Ok(score),
            }
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_reading {
            if self.nodes >= self.limits.nodes || (self.clock)() >= self.limits.time {
                return Err(Stopped);
            }
            self.next_reading = self.limits.nodes.min(self.nodes + NODES_BETWEEN_CLOCK_READINGS);
        }
        Ok(())
    }
}
