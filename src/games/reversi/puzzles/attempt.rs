//! Playing a puzzle out against the best defence.

use std::rc::Rc;

use game::{History, Seat};
use reversi::{Position, Refusal, Square};
use reversi_engine::Solution;
use yew::Reducible;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub history: Rc<History<Position>>,
    /// The person's last move, until the solver has said what it is worth.
    unjudged: bool,
    /// The move that gave the win away: its ply, and the person's margin after it.
    pub slip: Option<(usize, i8)>,
    pub hint: Hint,
    /// There has been neither a slip nor a hint.
    pub is_clean: bool,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    None,
    Wanted,
    Shown(Square),
}

pub enum Action {
    Play(Square),
    Solved(Position, Solution),
    /// Goes back to before the slip, or without one to the start.
    TryAgain,
    Reveal,
}

impl Attempt {
    pub fn new(position: Position) -> Self {
        let history = Rc::new(History::new(position));
        Self {
            history,
            unjudged: false,
            slip: None,
            hint: Hint::None,
            is_clean: true,
            refusal: None,
        }
    }

    pub fn person(&self) -> Seat {
        self.history.setup().turn()
    }

    pub fn may_move(&self) -> bool {
        !self.unjudged && self.history.status().turn() == Some(self.person())
    }

    pub fn is_won(&self) -> bool {
        self.history.status().is_over() && self.history.state().margin(self.person()) > 0
    }

    /// The position that has to be solved before it can go on, or for a hint.
    pub fn question(&self) -> Option<Position> {
        let is_waiting = !self.may_move() || self.hint == Hint::Wanted;
        (is_waiting && !self.history.status().is_over()).then(|| *self.history.state())
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(square) if self.may_move() => {
                self.refusal = Rc::make_mut(&mut self.history).play(square).err();
                if self.refusal.is_none() {
                    (self.unjudged, self.hint) = (true, Hint::None);
                }
                if self.history.status().is_over() {
                    self.judge(self.history.state().margin(self.person()));
                }
            }
            Action::Solved(position, Solution { best: Some(best), discs, .. })
                if self.question() == Some(position) =>
            {
                let is_own_turn = position.turn() == self.person();
                self.judge(if is_own_turn { discs } else { -discs });
                if !is_own_turn {
                    self.refusal = Rc::make_mut(&mut self.history).play(best).err();
                } else if self.hint == Hint::Wanted {
                    self.hint = Hint::Shown(best);
                }
            }
            Action::TryAgain => self.go_back(self.slip.map_or(0, |(ply, _)| ply)),
            Action::Reveal => {
                if let Some((ply, _)) = self.slip {
                    self.go_back(ply);
                }
                if self.may_move() {
                    (self.hint, self.is_clean) = (Hint::Wanted, false);
                }
            }
            Action::Play(_) | Action::Solved(..) => {}
        }
    }

    fn judge(&mut self, margin: i8) {
        if std::mem::take(&mut self.unjudged) && margin <= 0 && self.slip.is_none() {
            (self.slip, self.is_clean) = (Some((self.history.ply() - 1, margin)), false);
        }
    }

    fn go_back(&mut self, ply: usize) {
        Rc::make_mut(&mut self.history).go_to(ply);
        (self.unjudged, self.slip, self.hint, self.refusal) = (false, None, Hint::None, None);
    }
}

impl Reducible for Attempt {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action);
        next.into()
    }
}

#[cfg(test)]
mod tests {
    use game::Rng;
    use reversi_engine::Engine;

    use super::*;

    #[test]
    fn the_hints_win_every_puzzle_and_any_other_first_move_is_a_slip() {
        let mut engine =
            Engine::with_table(include_bytes!("../../../../weights/reversi.bin"), 1).unwrap();
        let mut rng = Rng::with_seed(1);
        for _ in 0..20 {
            let puzzle = engine.puzzle(rng.u8(1..4).into(), &mut rng);
            let mut attempt = Attempt::new(puzzle.position);
            let mut act = |attempt: &mut Attempt, action| {
                attempt.act(action);
                while let Some(position) = attempt.question() {
                    attempt.act(Action::Solved(position, engine.solve(position, 1, |_| ())));
                }
            };
            let wrong = puzzle.position.legal_moves().find(|it| *it != puzzle.winning[0]).unwrap();
            act(&mut attempt, Action::Play(wrong));
            assert!(matches!(attempt.slip, Some((0, ..=0))) && !attempt.is_clean);
            while !attempt.is_won() {
                act(&mut attempt, Action::Reveal);
                let Hint::Shown(square) = attempt.hint else { panic!("{attempt:?}") };
                act(&mut attempt, Action::Play(square));
                assert_eq!(attempt.slip, None);
            }
            assert_eq!(attempt.history.events()[0], puzzle.winning[0]);
        }
    }
}
