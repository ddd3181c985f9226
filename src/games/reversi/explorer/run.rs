//! One run through a line that is being learnt.

use std::rc::Rc;

use game::{Game, History, Seat};
use reversi::{Position, Refusal, Square, Symmetry};
use yew::Reducible;

use super::drills::Drill;

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    drill: Drill,
    /// The line's moves, turned as the person has chosen to play them.
    moves: Vec<Square>,
    pub history: Rc<History<Position>>,
    pub is_clean: bool,
    /// Whether the next move is shown.
    pub is_revealed: bool,
    /// The legal move that was just tried, and is not the line's.
    pub slip: Option<Square>,
    pub refusal: Option<Refusal>,
}

pub enum Action {
    Play(Square),
    /// The other side's move.
    Reply,
    Reveal,
    Restart,
}

impl Run {
    pub fn new(drill: Drill) -> Self {
        let (moves, history) = (drill.moves.clone(), Rc::new(History::new(Position::START)));
        Self {
            drill,
            moves,
            history,
            is_clean: true,
            is_revealed: false,
            slip: None,
            refusal: None,
        }
    }

    pub fn next_move(&self) -> Option<Square> {
        self.moves.get(self.history.ply()).copied()
    }

    /// None once the line has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.next_move().map(|_| self.history.state().turn())
    }

    fn act(&mut self, action: Action) {
        let (position, is_own_turn) = (*self.history.state(), self.turn() == Some(self.drill.side));
        match (action, self.next_move()) {
            (Action::Restart, _) => *self = Self::new(self.drill.clone()),
            (Action::Reply, Some(next)) if !is_own_turn => self.advance(next),
            (Action::Reveal, _) if is_own_turn => (self.is_revealed, self.is_clean) = (true, false),
            (Action::Play(square), Some(next)) if is_own_turn => {
                let makes_it_so = |it: &Symmetry| {
                    position.transformed(*it) == position && it.square(next) == square
                };
                self.refusal = position.after(&square).err();
                if let Some(symmetry) = Symmetry::ALL.into_iter().find(makes_it_so) {
                    self.moves.iter_mut().for_each(|it| *it = symmetry.square(*it));
                    self.advance(square);
                } else if self.refusal.is_none() {
                    (self.slip, self.is_revealed, self.is_clean) = (Some(square), true, false);
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self, square: Square) {
        self.refusal = Rc::make_mut(&mut self.history).play(square).err();
        (self.slip, self.is_revealed) = (None, false);
    }
}

impl Reducible for Run {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action);
        next.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(moves: &str) -> (String, bool) {
        let mut run = Run::new(Drill::parse("black-f5d6c3").unwrap());
        for name in moves.split(' ') {
            run.act(Action::Play(name.parse().unwrap()));
            run.act(Action::Reply);
        }
        assert_eq!(run.turn(), None);
        (reversi::write_transcript(&run.history.record()), run.is_clean)
    }

    #[test]
    fn a_line_may_be_played_in_any_orientation_and_only_another_legal_move_is_a_slip() {
        assert_eq!(run("f5 a1 c3"), ("f5d6c3".into(), true));
        assert_eq!(run("c4 f6"), ("c4e3f6".into(), true));
        assert_eq!(run("f5 c5 c3"), ("f5d6c3".into(), false));
    }
}
