//! Which moves of a position are tried, in which order and how deeply.
//!
//! A move's doubt is how far its log-odds are below the likeliest move's.

use gomoku::Colour;

use super::node::Node;
use super::table::{Bound, Entry};
use super::{Search, Stopped};
use crate::net::{Features, Guess, Judgement};
use crate::point::{PerPoint, Point, PointSet};
use crate::score::{self, WIN};
use crate::threat::Threat;

// These were tuned by self-play. Of a pair, the second is for each ply that is left.
const MOST_DOUBT: (f32, f32) = (1.5, 0.62);
const MOST_MOVES: (f32, f32) = (1.0, 1.9);
/// While every move so far loses.
const MOST_DEFENCES: (f32, f32) = (19.0, 1.9);
/// In plies. A move that leaves the opponent little choice is cheap to follow.
const COST_OF_A_FOUR: f32 = 0.55;
const COST_OF_A_DEFENCE: f32 = 0.1;
const REDUCTION_FOR_DOUBT: f32 = 0.68;
const REDUCTION_FOR_LATENESS: f32 = 0.5;
/// A move that was reduced by less is not searched again.
const SLIGHT_REDUCTION: f32 = 0.85;
const MOST_HISTORY: f32 = 1.4 * Guess::STEPS;

/// What each move gains in odds for having lately refuted others.
pub struct History(PerPoint<[i32; 2]>);

impl History {
    pub fn new() -> Self {
        Self(PerPoint::from_fn(|_| [0; 2]))
    }

    fn add_refutation(&mut self, mover: Colour, point: Point, failed: PointSet, depth: f32) {
        let rate = (0.02 * depth).min(0.25);
        let aims = failed.into_iter().map(|it| (it, -MOST_HISTORY)).chain([(point, MOST_HISTORY)]);
        for (point, aim) in aims {
            let history = &mut self.0[point][mover as usize];
            *history += (rate * (aim - *history as f32)) as i32;
        }
    }
}

/// Gives the move from the table, and asks the net only if another is wanted.
struct Picker<'a> {
    first: Option<Point>,
    others: PointSet,
    judgement: &'a Judgement,
    /// Where this position's guesses begin in the search's list.
    start: usize,
    greatest_odds: Option<f32>,
}

impl Picker<'_> {
    /// The next move, and its doubt.
    #[inline(always)]
    fn next(&mut self, search: &mut Search) -> Option<(Point, f32)> {
        if let Some(first) = self.first.take().filter(|&it| self.others.contains(it)) {
            self.others.toggle(first);
            return Some((first, 0.0));
        }
        let Search { net, board, guesses, history, .. } = search;
        if self.greatest_odds.is_none() {
            net.guess(board, self.judgement, self.others, guesses);
            for guess in &mut guesses[self.start..] {
                *guess = guess.raised_by(history.0[guess.point()][board.mover() as usize]);
            }
        }
        // Few are ever taken, so they are not sorted.
        let guess = Guess::take_likeliest(guesses, self.start)?;
        Some((guess.point(), *self.greatest_odds.get_or_insert(guess.odds()) - guess.odds()))
    }
}

impl Search<'_> {
    /// Tries `first`, and then the others from the likeliest down. It stores what it finds.
    pub(super) fn try_moves(
        &mut self,
        sum: &Features,
        judgement: &Judgement,
        first: Option<Point>,
        node: Node,
    ) -> Result<i32, Stopped> {
        let others = if node.ply == 0 { self.moves_at_root() } else { self.board.candidates() };
        let start = self.guesses.len();
        let found = self.best_of(
            Picker { first, others, judgement, start, greatest_odds: None },
            sum,
            node,
        );
        self.guesses.truncate(start);
        let (score, best) = found?;
        let bound = match score {
            _ if score >= node.beta => Bound::AtLeast,
            _ if score > node.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let stored = score::seen_earlier(score, -node.ply) as i16;
        let entry = Entry { best: best.or(first), score: stored, depth: node.depth, bound };
        self.table.store(self.board.hash(), entry);
        Ok(score)
    }

    /// The best score, and the move for it if that beats `alpha`.
    #[inline(always)]
    fn best_of(
        &mut self,
        mut picker: Picker,
        sum: &Features,
        mut node: Node,
    ) -> Result<(i32, Option<Point>), Stopped> {
        let (mover, is_root, is_threatened) =
            (self.board.mover(), node.ply == 0, self.board.is_threatened());
        let (mut best, mut best_point) = (if is_root { -WIN } else { node.ply + 4 - WIN }, None);
        let (mut tried, mut count) = (PointSet::default(), 0.0_f32);
        // Only against an open three are the candidates all the moves that could hold.
        let mut is_complete = is_threatened;
        while let Some((point, doubt)) = picker.next(self) {
            let most = |(base, a_ply): (f32, f32)| base + a_ply * node.depth;
            let is_unlikely = match best < -score::MOST {
                true => !is_threatened && count > most(MOST_DEFENCES),
                false => doubt > most(MOST_DOUBT) || count > most(MOST_MOVES),
            };
            if is_unlikely && !is_root {
                is_complete = false;
                break;
            }
            let cost = match self.board.threat(point, mover) {
                threat if threat >= Threat::Four => COST_OF_A_FOUR,
                _ if is_threatened => COST_OF_A_DEFENCE,
                _ => 1.0,
            };
            let score = if count == 0.0 {
                self.play(point, sum, node.child(cost))?
            } else {
                let lateness = (count + 1.0).ln() * node.depth.max(1.0).ln();
                let reduction = REDUCTION_FOR_DOUBT * doubt + REDUCTION_FOR_LATENESS * lateness;
                self.try_later_move(point, sum, node, cost, reduction)?
            };
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_point) = (score, Some(point));
                if is_root {
                    self.best_at_root = Some((point, score::unproven(score)));
                }
            }
            if score >= node.beta {
                self.history.add_refutation(mover, point, tried, node.depth);
                is_complete = false;
                break;
            }
            tried.insert(point);
            count += 1.0;
        }
        Ok((if is_complete { best } else { score::unproven(best) }, best_point))
    }

    /// It has to beat `alpha` at less depth before it is searched in full.
    #[inline(always)]
    fn try_later_move(
        &mut self,
        point: Point,
        sum: &Features,
        node: Node,
        cost: f32,
        reduction: f32,
    ) -> Result<i32, Stopped> {
        let reduction = if node.is_principal() { reduction / 2.0 } else { reduction };
        let mut score = self.play(point, sum, node.narrowed().child(cost + reduction))?;
        if score > node.alpha && reduction > SLIGHT_REDUCTION && node.depth > cost {
            score = self.play(point, sum, node.narrowed().child(cost))?;
        }
        if score > node.alpha && node.is_principal() {
            score = self.play(point, sum, node.child(cost))?;
        }
        Ok(score)
    }
}
