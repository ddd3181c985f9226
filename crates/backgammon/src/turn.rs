//! A play as a person makes it, one checker at a time.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::descending;
use crate::{BAR, Board, Dice, OFF};

/// The checkers moved in a turn, as `(from, to)` by the mover's count. Not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play(pub Vec<(u8, u8)>);

/// One checker moved by one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hop {
    pub from: u8,
    pub to: u8,
    pub die: u8,
    pub hit: bool,
}

/// A roll and the part of it played so far, which can always be finished legally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    start: Board,
    dice: Dice,
    board: Board,
    hops: Vec<Hop>,
    /// The higher first.
    unplayed: Vec<u8>,
    /// How many more dice must be played.
    owed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum IllegalMove {
    #[error("You have no checker there.")]
    NoChecker,
    #[error("Enter from the bar first.")]
    EnterFirst,
    #[error("Checkers move only towards their home.")]
    Backwards,
    #[error("The {0}-point is held by two or more opposing checkers.")]
    Held(u8),
    #[error("Not all your checkers are home, so none can be borne off.")]
    NotAllHome,
    #[error("No die fits that move.")]
    NoDieFits,
    #[error("No die fits: a higher die bears off only from your highest point.")]
    NotHighest,
    #[error("Both dice must be played, and after that move the other could not be.")]
    BothDice,
    #[error("Only one die can be played, so the larger die must be played.")]
    LargerDie,
    #[error("There is nothing left to play.")]
    NothingLeft,
    #[error("You can still move: try {0}.")]
    Unfinished(Hop),
}

impl Turn {
    pub fn new(board: Board, dice: Dice) -> Self {
        let unplayed = dice.to_play();
        let owed = playable(&board, &unplayed);
        Self { start: board, dice, board, hops: Vec::new(), unplayed, owed }
    }

    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The checkers as they stand now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    pub fn unplayed(&self) -> &[u8] {
        &self.unplayed
    }

    pub fn is_complete(&self) -> bool {
        self.owed == 0
    }

    pub fn play(&self) -> Play {
        Play(self.hops.iter().map(|hop| (hop.from, hop.to)).collect())
    }

    /// Each checker's way, which stops only where it hits and where it ends.
    pub fn journeys(&self) -> Vec<Vec<Hop>> {
        let mut journeys: Vec<Vec<Hop>> = Vec::new();
        for &hop in &self.hops {
            match journeys.iter_mut().find(|hops| hops[hops.len() - 1].to == hop.from) {
                Some(hops) => match hops.last_mut().filter(|last| !last.hit) {
                    Some(last) => *last = Hop { from: last.from, ..hop },
                    None => hops.push(hop),
                },
                None => journeys.push(vec![hop]),
            }
        }
        journeys
    }

    /// This turn after its first `hops` only.
    #[must_use]
    pub fn rewound(&self, hops: usize) -> Self {
        let start = Self::new(self.start, self.dice);
        self.hops.iter().take(hops).fold(start, |turn, hop| turn.hopped(hop.from, hop.die))
    }

    /// Moves one checker with as few dice as will take it there, and hits on the way only if it must.
    pub fn moved(&self, from: u8, to: u8) -> Result<Self, IllegalMove> {
        self.check_source(from)?;
        let cost = |turn: &Self| (turn.hops.len(), turn.board.opponent()[BAR]);
        let routes = self.routes(from).into_iter().filter(|turn| turn.landing() == Some(to));
        routes.min_by_key(cost).ok_or_else(|| self.obstacle(from, to))
    }

    /// Where the checker on `from` may go, with one die or several.
    pub fn targets(&self, from: u8) -> Vec<u8> {
        let routes = self.routes(from);
        let reached = |&to: &u8| routes.iter().any(|turn| turn.landing() == Some(to));
        (OFF..BAR).rev().filter(reached).collect()
    }

    /// Why the checker on `from` cannot move at all, if it cannot.
    pub fn check_movable(&self, from: u8) -> Result<(), IllegalMove> {
        self.check_source(from)?;
        if !self.routes(from).is_empty() {
            return Ok(());
        }
        let fitting = self.unplayed.iter().find(|&&die| self.board.sources(die) >> from & 1 == 1);
        Err(self.obstacle(from, from.saturating_sub(*fitting.unwrap_or(&self.unplayed[0]))))
    }

    /// Makes all of `play`, which must finish the turn.
    pub fn finished(&self, play: &Play) -> Result<Self, IllegalMove> {
        let turn =
            play.0.iter().try_fold(self.clone(), |turn, &(from, to)| turn.moved(from, to))?;
        let unmade = turn.continuations().next().and_then(|next| next.hops.last().copied());
        unmade.map_or(Ok(turn), |hop| Err(IllegalMove::Unfinished(hop)))
    }

    /// The finished turn that leads to one of [`Board::plays`].
    pub fn reaching(&self, goal: &Board) -> Option<Self> {
        if self.is_complete() {
            return (self.board == *goal).then(|| self.clone());
        }
        // Checkers never come back, so a side that is ahead of the goal anywhere has missed it.
        let mut spare = 0;
        let possible = (1..=BAR).rev().all(|place| {
            spare += i32::from(self.board.mover()[place]) - i32::from(goal.mover()[place]);
            spare >= 0
        });
        self.continuations().take_while(|_| possible).find_map(|next| next.reaching(goal))
    }

    fn landing(&self) -> Option<u8> {
        self.hops.last().map(|hop| hop.to)
    }

    fn continuations(&self) -> impl Iterator<Item = Self> {
        self.board.mover().places().flat_map(|from| self.single_hops(from))
    }

    /// The legal ways to play one die from `from`.
    fn single_hops(&self, from: u8) -> impl Iterator<Item = Self> {
        let fits = move |die: u8| from <= BAR && self.board.sources(die) >> from & 1 == 1;
        let only_one = self.owed == 1 && self.hops.is_empty();
        let too_small = move |die| {
            only_one && die < self.dice.high() && self.board.sources(self.dice.high()) != 0
        };
        distinct(&self.unplayed)
            .filter(move |&die| !self.is_complete() && fits(die) && !too_small(die))
            .map(move |die| self.hopped(from, die))
            .filter(|next| playable(&next.board, &next.unplayed) >= next.owed)
    }

    /// Every way to move the checker on `from`, with any number of dice.
    fn routes(&self, from: u8) -> Vec<Self> {
        let mut routes = Vec::new();
        for next in self.single_hops(from) {
            let further = next.landing().map(|to| next.routes(to)).unwrap_or_default();
            routes.push(next);
            routes.extend(further);
        }
        routes
    }

    fn hopped(&self, from: u8, die: u8) -> Self {
        let to = from.saturating_sub(die);
        let mut next = self.clone();
        next.hops.push(Hop { from, to, die, hit: self.board.opposing(to) == 1 });
        next.board = self.board.moved(from, die);
        next.unplayed = without(&self.unplayed, die).to_vec();
        next.owed = if next.board.mover().has_finished() { 0 } else { self.owed - 1 };
        next
    }

    fn check_source(&self, from: u8) -> Result<(), IllegalMove> {
        let mover = self.board.mover();
        if self.is_complete() {
            Err(IllegalMove::NothingLeft)
        } else if !(1..=BAR).contains(&from) || mover[from] == 0 {
            Err(IllegalMove::NoChecker)
        } else if from != BAR && mover[BAR] > 0 {
            Err(IllegalMove::EnterFirst)
        } else {
            Ok(())
        }
    }

    /// Why a checker that may move cannot go from `from` to `to`.
    fn obstacle(&self, from: u8, to: u8) -> IllegalMove {
        if to >= from {
            return IllegalMove::Backwards;
        }
        if self.board.opposing(to) > 1 {
            return IllegalMove::Held(to);
        }
        let mut fitting =
            distinct(&self.unplayed).filter(|&die| from.saturating_sub(die) == to).peekable();
        let any_fits = fitting.peek().is_some();
        if fitting.any(|die| self.board.sources(die) >> from & 1 == 1) {
            return if self.owed > 1 { IllegalMove::BothDice } else { IllegalMove::LargerDie };
        }
        if to == OFF {
            return match (self.board.mover().is_home(), any_fits) {
                (false, _) => IllegalMove::NotAllHome,
                (true, true) => IllegalMove::NotHighest,
                (true, false) => IllegalMove::NoDieFits,
            };
        }
        // If several dice add up to the distance, something stands in the way.
        let mut place = from;
        let mut stops = Vec::new();
        for &die in &self.unplayed {
            place = place.saturating_sub(die);
            stops.push(place);
        }
        let held = stops.iter().find(|&&stop| stop > to && self.board.opposing(stop) > 1);
        match (stops.contains(&to), held) {
            (false, _) => IllegalMove::NoDieFits,
            (true, Some(&stop)) => IllegalMove::Held(stop),
            (true, None) => IllegalMove::EnterFirst,
        }
    }
}

fn distinct(dice: &[u8]) -> impl Iterator<Item = u8> {
    dice.chunk_by(|a, b| a == b).map(|same| same[0])
}

/// `dice` are two different ones or all alike, so `die` is at one end.
fn without(dice: &[u8], die: u8) -> &[u8] {
    if dice[0] == die { &dice[1..] } else { &dice[..1] }
}

/// The most of `dice` that can be played. Bearing off the last checker uses up all of them.
fn playable(board: &Board, dice: &[u8]) -> usize {
    if board.mover().has_finished() {
        return dice.len();
    }
    let mut most = 0;
    for die in distinct(dice) {
        for from in descending(board.sources(die)) {
            most = most.max(1 + playable(&board.moved(from, die), without(dice, die)));
            if most == dice.len() {
                return most;
            }
        }
    }
    most
}

impl fmt::Display for Hop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.from {
            BAR => f.write_str("bar/")?,
            from => write!(f, "{from}/")?,
        }
        match self.to {
            OFF => f.write_str("off"),
            to => write!(f, "{to}{}", if self.hit { "*" } else { "" }),
        }
    }
}

/// As players write it: `bar/22 13/7*/5`, `8/5(2) 6/3(2)`.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut journeys = self.journeys();
        let ends = |hops: &[Hop]| (hops.len(), hops[0].from, hops[0].to, hops[hops.len() - 1].to);
        let mut gap = "";
        while let Some(hops) = journeys.first().cloned() {
            let before = journeys.len();
            journeys.retain(|other| ends(other) != ends(&hops));
            write!(f, "{gap}{}", hops[0])?;
            for hop in &hops[1..] {
                f.write_str(hop.to_string().trim_start_matches(|letter| letter != '/'))?;
            }
            if before - journeys.len() > 1 {
                write!(f, "({})", before - journeys.len())?;
            }
            gap = " ";
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
