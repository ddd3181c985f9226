//! The value of every move, for the review. It is searched in short turns, ever deeper.

use std::cmp::Reverse;
use std::ops::Neg;
use std::time::Duration;

use gomoku::{Cell, Event};
use serde::{Deserialize, Serialize};

use crate::search::{Search, Stopped};
use crate::{Board, Clock, Engine, Limits, Point, Threat, forced_win, score};

const PROOF_NODES: u64 = 60_000;
const VERDICT_NODES: u64 = 120_000;
const FINAL_NODES: u64 = 30_000_000;
const MAX_DEPTH: u8 = 40;
const LONGEST_LINE: usize = 8;
/// A move is searched a ply less deeply for each so many points that it is behind the best.
const POINTS_A_PLY: i32 = 70;
const MOST_PLIES_LESS: i32 = 8;

/// How a player stands. The better value is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    /// The opponent has a forced win.
    Lost,
    /// The chance of winning in thousandths, with a draw as a half.
    #[serde(rename = "c")]
    Chance(u16),
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reach {
    Rough,
    /// Deep enough to judge a move by.
    Verdict,
    /// It is searched no further.
    Final,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Valuation {
    /// For the colour that places the next stone. The best comes first.
    pub moves: Vec<(Cell, Value)>,
    /// The best move and the play that follows it.
    pub line: Vec<Event>,
    /// Whether that line is a forced win, to the five.
    pub is_forced_win: bool,
    pub depth: u8,
    pub reach: Reach,
}

/// The search of one position between two turns.
pub struct Deepening {
    board: Board,
    /// Each with its score and the depth of that. The best of the last finished depth is first.
    moves: Vec<(Point, i32, Option<u8>)>,
    nodes: u64,
    forced_win: Option<Vec<Cell>>,
    /// As of the last finished depth.
    found: Valuation,
}

impl Value {
    fn of(score: i32) -> Self {
        match score {
            1.. if score::is_proven(score) => Self::Won,
            _ if score::is_proven(score) => Self::Lost,
            _ => Self::Chance((1000.0 * score::chance(score)).round() as u16),
        }
    }

    pub const fn thousandths(self) -> u16 {
        match self {
            Self::Lost => 0,
            Self::Chance(chance) => chance,
            Self::Won => 1000,
        }
    }

    pub const fn is_certain(self) -> bool {
        !matches!(self, Self::Chance(_))
    }
}

/// The same for the opponent.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Lost => Self::Won,
            Self::Chance(chance) => Self::Chance(1000_u16.saturating_sub(chance)),
            Self::Won => Self::Lost,
        }
    }
}

impl Valuation {
    pub fn best(&self) -> Option<(Cell, Value)> {
        self.moves.first().copied()
    }

    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|it| it.0 == cell).map(|it| it.1)
    }
}

impl Engine {
    /// Searches on from where it was, for about `time` or until it reaches `aim`.
    pub fn deepen(
        &mut self,
        board: Board,
        aim: Reach,
        time: Duration,
        clock: Clock,
    ) -> Option<Valuation> {
        board.empty().first()?;
        let begun = self.deepening.take().filter(|it| it.board.hash() == board.hash());
        let mut deepening = begun.unwrap_or_else(|| {
            let forced_win = self.forced_win(&board, PROOF_NODES);
            let (moves, line) = Default::default();
            let found =
                Valuation { moves, line, is_forced_win: false, depth: 0, reach: Reach::Rough };
            let moves = board.empty().into_iter().map(|point| (point, 0, None)).collect();
            Deepening { board, moves, nodes: 0, forced_win, found }
        });
        while deepening.found.moves.is_empty() || deepening.found.reach < aim {
            // There has to be some answer, so the first depth is never stopped.
            let limits =
                Limits::time(if deepening.found.moves.is_empty() { Duration::MAX } else { time });
            let mut search =
                Search::new(&self.net, &mut self.table, deepening.board.clone(), limits, clock);
            let searched = deepening.search_deeper(&mut search);
            deepening.nodes += search.nodes;
            if searched.is_err() {
                break;
            }
            deepening.finish_depth();
            self.find_line(&mut deepening);
        }
        Some(self.deepening.insert(deepening).found.clone())
    }

    fn find_line(&self, deepening: &mut Deepening) {
        let Deepening { board, moves, forced_win, found, .. } = deepening;
        let Some(&(best, score, _)) = moves.first() else { return };
        // The main search may prove a win whose first move the threat search had passed over.
        if forced_win.is_none() && Value::of(score) == Value::Won {
            *forced_win = forced_win::starting_with(&self.net, board, best, PROOF_NODES);
        }
        let line = forced_win.clone().unwrap_or_else(|| self.expected_play(board.clone(), best));
        (found.line, found.is_forced_win) =
            (line.into_iter().map(Event::Stone).collect(), forced_win.is_some());
    }

    /// `first`, and what the table has of the moves after it.
    fn expected_play(&self, mut board: Board, first: Point) -> Vec<Cell> {
        let line = std::iter::successors(Some(first), |&point| {
            let has_won = board.threat(point, board.mover()) == Threat::Five;
            board.place(point);
            let known =
                || self.table.get(board.hash())?.best.filter(|&it| board.empty().contains(it));
            board
                .plain_win()
                .map(|win| win.first)
                .or(board.forced_block())
                .or_else(known)
                .filter(|_| !has_won)
        });
        line.take(LONGEST_LINE).filter_map(Point::cell).collect()
    }
}

impl Deepening {
    fn search_deeper(&mut self, search: &mut Search) -> Result<(), Stopped> {
        let depth = i32::from(self.found.depth) + 1;
        // A move that turns out better than was thought is due again, and deeper.
        loop {
            let standing = |score: i32| score.clamp(-score::MOST / 3, score::MOST / 3);
            let best = self.moves.iter().map(|it| standing(it.1)).max().unwrap_or(0);
            let mut due = self.moves.iter_mut().filter_map(|(point, score, searched)| {
                let is_lost = *score < -score::MOST;
                let less = if is_lost {
                    MOST_PLIES_LESS
                } else {
                    (best - standing(*score)) / POINTS_A_PLY
                };
                let depth = (depth - less.min(MOST_PLIES_LESS)).max(1) as u8;
                (*searched < Some(depth) && !score::is_proven(*score))
                    .then_some((point, score, searched, depth))
            });
            let Some((point, score, searched, depth)) = due.next() else { return Ok(()) };
            (*score, *searched) = (search.score_of(*point, depth.into())?, Some(depth));
        }
    }

    fn finish_depth(&mut self) {
        let winner = self.forced_win.as_ref().and_then(|line| Point::of(*line.first()?));
        self.moves.sort_by_key(|&(point, score, _)| Reverse((Some(point) == winner, score)));
        let value =
            |point, score| if Some(point) == winner { Value::Won } else { Value::of(score) };
        let moves = self
            .moves
            .iter()
            .filter_map(|&(point, score, _)| Some((point.cell()?, value(point, score))));
        let found = &mut self.found;
        (found.moves, found.depth) = (moves.collect(), found.depth + 1);
        let is_settled = self.moves.iter().all(|it| score::is_proven(it.1));
        found.reach = match self.nodes {
            _ if is_settled || found.depth == MAX_DEPTH => Reach::Final,
            FINAL_NODES.. => Reach::Final,
            VERDICT_NODES.. => Reach::Verdict,
            _ => Reach::Rough,
        };
    }
}
