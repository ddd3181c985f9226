//! Threat-space search: wins in which every move of the attacker's is a four or an open three.
//!
//! Every defence is tried, so a win that it finds is certain. It may miss one.

use std::cmp::Reverse;

use fnv::FnvHashMap;
use gomoku::Cell;

use crate::board::Board;
use crate::net::{Judgement, Net};
use crate::point::{Point, PointSet};
use crate::threat::Threat;

/// Of the attacker's threats, only so many of the likeliest are tried.
const BREADTH: usize = 7;
const MAX_THREATS: u8 = 16;

/// The moves of both sides up to the five, last first.
type Line = Vec<Point>;

struct OutOfNodes;

struct Prover<'a> {
    net: &'a Net,
    /// Of the first position. It serves to order the threats in all.
    judgement: Judgement,
    board: Board,
    nodes_left: u64,
    /// The most threats with which the attacker has failed in a position.
    failures: FnvHashMap<u64, u8>,
}

/// The mover's shortest such win against the longest defence, to the five.
pub fn find(net: &Net, board: &Board, nodes: u64) -> Option<Vec<Cell>> {
    in_order(Prover::new(net, board, nodes).shortest_attack(MAX_THREATS).ok()??)
}

/// The same, with a given first move.
pub fn starting_with(net: &Net, board: &Board, first: Point, nodes: u64) -> Option<Vec<Cell>> {
    let mut prover = Prover::new(net, board, nodes);
    in_order(
        (0..MAX_THREATS).find_map(|threats| prover.threaten(first, threats).transpose())?.ok()?,
    )
}

fn in_order(line: Line) -> Option<Vec<Cell>> {
    line.into_iter().rev().map(Point::cell).collect()
}

impl<'a> Prover<'a> {
    fn new(net: &'a Net, board: &Board, nodes: u64) -> Self {
        let judgement = net.judge(&net.sum(board), board.mover());
        Self {
            net,
            judgement,
            board: board.clone(),
            nodes_left: nodes,
            failures: FnvHashMap::default(),
        }
    }

    fn shortest_attack(&mut self, most_threats: u8) -> Result<Option<Line>, OutOfNodes> {
        (0..=most_threats).find_map(|threats| self.attack(threats).transpose()).transpose()
    }

    /// `threats` is how many the attacker may make before the open four.
    fn attack(&mut self, threats: u8) -> Result<Option<Line>, OutOfNodes> {
        let (board, attacker) = (&self.board, self.board.mover());
        if let Some(five) = board.points(attacker, Threat::Five).first() {
            return Ok(Some(vec![five]));
        }
        let open_four = board.points(attacker, Threat::OpenFour).first();
        if let Some(point) = board.forced_block().or(open_four) {
            return self.threaten(point, threats);
        }
        let hash = board.hash();
        if threats <= self.failures.get(&hash).copied().unwrap_or(0) {
            return Ok(None);
        }
        for point in self.likeliest_threats() {
            if let Some(line) = self.threaten(point, threats - 1)? {
                return Ok(Some(line));
            }
        }
        self.failures.insert(hash, threats);
        Ok(None)
    }

    fn likeliest_threats(&self) -> Vec<Point> {
        let (board, attacker, mut guesses) = (&self.board, self.board.mover(), Vec::new());
        let threes = board.points(attacker, Threat::OpenThree)
            | board.points(attacker, Threat::TwoOpenThrees);
        let points = (board.fours(attacker) | threes) & board.defences().unwrap_or(*board.empty());
        self.net.guess(board, &self.judgement, points, &mut guesses);
        guesses.sort_unstable_by_key(|&guess| Reverse(guess));
        guesses.iter().take(BREADTH).map(|guess| guess.point()).collect()
    }

    fn threaten(&mut self, point: Point, threats: u8) -> Result<Option<Line>, OutOfNodes> {
        self.after(point, |this| this.defend(threats))
    }

    /// None if the defender holds.
    fn defend(&mut self, threats: u8) -> Result<Option<Line>, OutOfNodes> {
        let (board, defender) = (&self.board, self.board.mover());
        let defences = match (board.forced_block(), board.defences()) {
            _ if board.can_make(defender, Threat::Five) => return Ok(None),
            (Some(block), _) => {
                return self.after(block, |this| this.attack(threats));
            }
            (None, Some(defences)) if !board.can_make(defender, Threat::OpenFour) => defences,
            (None, _) => return Ok(None),
        };
        // With no defence at all, the line shows a try at one.
        let any_try = board.points(defender.other(), Threat::OpenFour).first();
        let blocks = Some(defences & !board.fours(defender)).filter(|it| !it.is_empty());
        let blocks = blocks.unwrap_or_else(|| PointSet::from_iter(any_try));
        let mut longest: Option<Line> = None;
        for point in blocks.into_iter().chain(defences & !blocks) {
            let Some(line) = self.after(point, |this| this.shortest_attack(threats))? else {
                return Ok(None);
            };
            // A four that only puts the end off makes a line longer and no clearer.
            if blocks.contains(point) && longest.as_ref().is_none_or(|it| it.len() < line.len()) {
                longest = Some(line);
            }
        }
        Ok(longest)
    }

    /// The line that `search` finds after `point`, with that move.
    fn after(
        &mut self,
        point: Point,
        search: impl FnOnce(&mut Self) -> Result<Option<Line>, OutOfNodes>,
    ) -> Result<Option<Line>, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        self.board.place(point);
        let line = search(self);
        self.board.take_back();
        Ok(line?.map(|mut line| {
            line.push(point);
            line
        }))
    }
}
