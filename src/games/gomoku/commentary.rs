//! A game of Gomoku in words, for every page that shows one.

use game::{Game, History, Outcome, PerSeat, Seat, Status};
use gomoku::{Event, Line, Phase, Position};

use super::piece;
use crate::table::TableGame;
use crate::text::{Worded, case};
use crate::ui::Score;

pub struct Commentary<'a> {
    pub history: &'a History<Position>,
    pub names: &'a PerSeat<String>,
}

impl Commentary<'_> {
    pub fn scores(&self) -> PerSeat<Score> {
        let position = self.history.state();
        PerSeat::from_fn(|seat| Score {
            name: self.names[seat].clone(),
            piece: position.pieces_now()[seat],
            points: if self.has_colours() { self.stones_of(seat) as u32 } else { 0 },
            note: t!(pieces_placed).into(),
        })
    }

    /// Whose turn it is, or the result.
    pub fn headline(&self) -> String {
        let position = self.history.state();
        match (position.status(), position.phase()) {
            (_, Phase::LayingOut(seat)) => {
                t!(gomoku_to_lay_out, player = self.who(seat), count = position.stones_to_lay_out())
            }
            (_, Phase::Choosing(seat)) => t!(gomoku_to_choose, player = self.who(seat)),
            (Status::Turn(seat), _) => t!(to_move, player = self.who(seat)),
            (Status::Over(Outcome::Win(seat)), _) => {
                t!(wins_in_moves, player = self.who(seat), moves = self.stones_of(seat))
            }
            (Status::Over(Outcome::Draw), _) => t!(draw).to_owned(),
        }
    }

    /// `is_asked` if somebody at this screen is to act.
    pub fn remark(&self, is_asked: bool) -> Option<String> {
        let (position, colour) = (self.history.state(), self.history.state().next_colour());
        let last = self.history.played().last();
        let is_overline = |cell| position.runs(cell, colour.other()).any(|run| run.length() > 5);
        match (position.phase(), last) {
            (Phase::LayingOut(_), _) => {
                is_asked.then(|| t!(gomoku_lay_out_help, colour = case(colour)))
            }
            (Phase::Choosing(_), _) => Some(t!(gomoku_choose_help).into()),
            (_, Some(Event::Take(_))) => Some(self.last_move()),
            (_, Some(&Event::Stone(cell))) if !position.status().is_over() && is_overline(cell) => {
                Some(t!(gomoku_overline).into())
            }
            _ => (position.stone_count() < 2)
                .then(|| t!(gomoku_goal, rule = case(position.setup().rule))),
        }
    }

    pub fn last_move(&self) -> String {
        let mover = self.history.previous().and_then(|before| before.status().turn());
        let Some((seat, event)) = mover.zip(self.history.played().last()) else {
            return String::new();
        };
        match (event, self.history.state().winning_line()) {
            (Event::Stone(cell), Some(Line { from, to })) => {
                t!(played_line, player = self.who(seat), cell, from, to)
            }
            (Event::Stone(choice), None) => t!(played, player = self.who(seat), choice),
            (choice, _) => t!(gomoku_chose, player = self.names[seat], choice),
        }
    }

    pub fn moves(&self) -> Vec<(String, &'static str)> {
        let entry = |(event, before): (&Event, &Position)| match *event {
            Event::Stone(_) => (event.words(), piece(before.next_colour())),
            Event::Take(_) | Event::AddTwo => (event.words(), before.pieces_now()[Seat::First]),
        };
        self.history.events().iter().zip(self.history.states()).map(entry).collect()
    }

    fn has_colours(&self) -> bool {
        matches!(self.history.state().phase(), Phase::Playing { .. })
    }

    fn stones_of(&self, seat: Seat) -> usize {
        self.history.state().stones_of(self.history.state().colour_of(seat)).count()
    }

    fn who(&self, seat: Seat) -> String {
        if self.has_colours() {
            self.history.state().side_with_name(seat, &self.names[seat])
        } else {
            self.names[seat].clone()
        }
    }
}
