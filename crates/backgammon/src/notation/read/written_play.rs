//! A play as people and programs write it: in any order, and with or without its stops.

use crate::{BAR, Board, IllegalMove, OFF, Play, Turn};

const MOST_MOVES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenPlay {
    pub play: Play,
    /// How many hits are marked. Many writers mark none.
    hits: u8,
}

impl WrittenPlay {
    /// None if the play has too many moves with it.
    pub fn add_move(&mut self, from: u8, to: u8) -> Option<()> {
        (self.play.0.len() < MOST_MOVES).then(|| self.play.0.push((from, to)))
    }

    /// Adds a word such as `13/7`, `bar/22*/16`, `6/off(2)` or `24-18`. None if it is no such word.
    pub fn add(&mut self, word: &str) -> Option<()> {
        let hits = word.matches('*').count();
        let word = word.replace('*', "");
        let (path, times) = match word.strip_suffix(')').and_then(|it| it.split_once('(')) {
            Some((path, times)) => (path, times.parse().ok().filter(|&times: &u8| times > 0)?),
            None => (word.as_str(), 1),
        };
        let places: Vec<u8> = path.split(['/', '-']).map(place).collect::<Option<_>>()?;
        self.hits = self.hits.saturating_add(hits.try_into().ok()?);
        let mut moves = (0..times).flat_map(|_| places.windows(2));
        moves.try_for_each(|pair| self.add_move(pair[0], pair[1])).filter(|()| places.len() > 1)
    }

    /// The finished turn. A checker hits on its way only if it must, or if a mark says so.
    pub fn made(&self, turn: &Turn) -> Result<Turn, IllegalMove> {
        let hits = |board: &Board| board.opponent()[BAR] - turn.board().opponent()[BAR];
        let as_written = turn.finished(&self.play);
        if as_written.as_ref().is_ok_and(|made| hits(made.board()) >= self.hits) {
            return as_written;
        }
        let mut moves = self.play.0.clone();
        moves.sort_by(|one, other| other.cmp(one));
        let side = moves.iter().try_fold(*turn.board().mover(), |side, &(from, to)| {
            side.shifted(from, to).filter(|_| to < from)
        });
        let hits_where_it_stops =
            |board: &Board| moves.iter().all(|&(_, to)| board.opposing(to) == 0);
        let fitting = turn.board().plays(turn.dice()).into_iter();
        let fitting = fitting.filter(|it| Some(*it.mover()) == side && hits_where_it_stops(it));
        let nearest = fitting.min_by_key(|board| hits(board).abs_diff(self.hits));
        nearest.and_then(|board| turn.reaching(&board)).map_or(as_written, Ok)
    }
}

fn place(word: &str) -> Option<u8> {
    match word.to_ascii_lowercase().as_str() {
        "bar" | "b" => Some(BAR),
        "off" | "o" => Some(OFF),
        number => number.parse().ok().filter(|&place| place <= BAR),
    }
}
