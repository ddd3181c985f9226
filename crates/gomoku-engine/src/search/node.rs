//! What decides a position before any of its moves is tried.

use super::table::{Bound, Entry};
use super::{Search, Stopped};
use crate::net::Features;
use crate::point::Point;
use crate::score::{self, WIN};
use crate::tactics::Win;
use crate::threat::Threat;

// The margins are in points of score, and were tuned by self-play.
/// So far above `beta` for each ply left, the net's estimate is trusted.
const AHEAD_A_PLY: f32 = 88.0;
/// This much more while an open three has to be answered.
const AHEAD_IF_THREATENED: f32 = 195.0;
/// So far below `alpha`, and for each ply left, only a win by fours could help.
const BEHIND: f32 = 90.0;
const BEHIND_A_PLY: f32 = 135.0;
const MOST_FOURS: u32 = 30;

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub ply: i32,
}

impl Node {
    /// Whether it is on the line that is thought best.
    pub const fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, cost: f32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost, ply: self.ply + 1 }
    }

    /// The score that `entry` settles for it, if any.
    fn settled_by(self, entry: Entry) -> Option<i32> {
        let score = score::seen_earlier(entry.score.into(), self.ply);
        let is_high = score >= self.beta;
        let is_of_use = entry.bound != if is_high { Bound::AtMost } else { Bound::AtLeast };
        let is_deep =
            entry.depth >= self.depth || score::is_proven(score) && is_high == (score > 0);
        (is_of_use && is_deep && !self.is_principal()).then_some(score)
    }

    fn is_far_ahead(self, estimate: i32, is_threatened: bool) -> bool {
        let margin =
            AHEAD_A_PLY * self.depth + if is_threatened { AHEAD_IF_THREATENED } else { 0.0 };
        !self.is_principal()
            && !score::is_decisive(self.beta)
            && estimate - margin as i32 >= self.beta
    }

    fn is_far_behind(self, estimate: i32) -> bool {
        let margin = BEHIND + BEHIND_A_PLY * self.depth;
        !self.is_principal()
            && !score::is_decisive(self.alpha)
            && estimate + margin as i32 <= self.alpha
    }

    /// It asks only whether `alpha` can be beaten.
    pub const fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

impl Search<'_> {
    /// The score of `child`, which follows `point`, for the side that plays it.
    pub(super) fn play(
        &mut self,
        point: Point,
        sum: &Features,
        child: Node,
    ) -> Result<i32, Stopped> {
        self.board.place(point);
        let score = self.score(sum, child);
        self.board.take_back();
        Ok(-score?)
    }

    /// `before` is the net's sum without the last stone.
    fn score(&mut self, before: &Features, node: Node) -> Result<i32, Stopped> {
        self.count_node()?;
        let (mover, won) = (self.board.mover(), |win: Win| WIN - node.ply - win.plies);
        if let Some(win) = self.board.plain_win() {
            return Ok(won(win));
        } else if self.board.count(mover.other(), Threat::Five) > 1 {
            return Ok(node.ply + 2 - WIN);
        } else if self.board.stones().len() == gomoku::SIZE.pow(2) {
            return Ok(0);
        } else if let Some(block) = self.board.forced_block() {
            return self.play(block, &self.net.sum_after(before, &self.board), node.child(0.0));
        }

        let is_leaf = node.depth <= 0.0;
        let known = if is_leaf { None } else { self.table.get(self.board.hash()) };
        if let Some(score) = known.and_then(|entry| node.settled_by(entry)) {
            return Ok(score);
        }
        let sum = self.net.sum_after(before, &self.board);
        let judgement = self.net.judge(&sum, mover);
        let (estimate, is_threatened) = (judgement.score, self.board.is_threatened());
        if if is_leaf { estimate >= node.beta } else { node.is_far_ahead(estimate, is_threatened) }
        {
            return Ok(estimate);
        }
        if known.is_none()
            && let Some(win) = self.win_by_fours()
        {
            return Ok(won(win));
        }
        if is_leaf || node.is_far_behind(estimate) {
            return Ok(estimate);
        }
        // A position that no shallower search has found a move for is likely to matter less.
        let first = known.and_then(|entry| entry.best);
        let depth = if first.is_none() && node.depth > 3.0 { node.depth - 0.5 } else { node.depth };
        self.try_moves(&sum, &judgement, first, Node { depth, ..node })
    }

    #[inline(always)]
    fn win_by_fours(&mut self) -> Option<Win> {
        let can_make = |threat| self.board.can_make(self.board.mover(), threat);
        if !can_make(Threat::Four) && !can_make(Threat::FourAndOpenThree) {
            return None;
        }
        let mut budget = MOST_FOURS;
        let win = self.board.win_by_fours(&mut budget);
        self.nodes += u64::from(MOST_FOURS - budget);
        win
    }
}
