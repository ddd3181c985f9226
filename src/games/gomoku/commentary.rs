//! A game of Gomoku in words, for every page that shows one.

use game::{Game, History, Outcome, PerSeat, Seat, Status};
use gomoku::{Event, Line, Phase, Position};

use super::piece;
use crate::table::TableGame;
use crate::text::{Worded, case, sentences};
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
            points: self.stones_of(seat) as u32,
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
                t!(
                    gomoku_wins,
                    player = self.who(seat),
                    length = position.winning_line().map_or(0, Line::length)
                )
            }
            (Status::Over(Outcome::Draw), _) => t!(draw).to_owned(),
        }
    }

    /// `is_asked` if somebody at this screen is to act.
    pub fn remark(&self, is_asked: bool) -> Option<String> {
        let (position, colour) = (self.history.state(), self.history.state().next_colour());
        let (last, recent) =
            (self.history.played().last(), self.history.played().iter().rev().take(2));
        let is_overline = |cell| position.runs(cell, colour.other()).any(|run| run.length() > 5);
        match (position.phase(), last) {
            (Phase::LayingOut(_), _) => {
                is_asked.then(|| t!(gomoku_lay_out_help, colour = case(colour)))
            }
            (Phase::Choosing(_), _) => Some(t!(gomoku_choose_help).into()),
            _ if recent.clone().any(|event| matches!(event, Event::Take(_))) => {
                let choice = last.filter(|it| it.cell().is_none()).map(|_| self.last_move());
                let mover = position.status().turn().filter(|_| is_asked);
                let side = mover.map(|seat| t!(gomoku_you_are, side = position.sides_now()[seat]));
                Some(sentences([choice, side]))
            }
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
            (choice, _) => t!(gomoku_chose, player = self.chooser(seat), choice),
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

    /// Those of its colour, or until it has one, those that it has laid out.
    fn stones_of(&self, seat: Seat) -> usize {
        let (position, laid_out) = (self.history.state(), self.history.state().stone_count());
        match seat {
            _ if self.has_colours() => position.stones_of(position.colour_of(seat)).count(),
            Seat::First => laid_out.min(3),
            Seat::Second => laid_out.saturating_sub(3),
        }
    }

    /// One who has no name goes by what they were called before they chose.
    fn chooser(&self, seat: Seat) -> &str {
        let is_nameless = self.names[seat] == self.history.state().sides_now()[seat];
        let before = self.history.previous().filter(|_| is_nameless);
        before.map_or(&self.names[seat], |it| it.sides_now()[seat])
    }

    fn who(&self, seat: Seat) -> String {
        if self.has_colours() {
            self.history.state().side_with_name(seat, &self.names[seat])
        } else {
            self.names[seat].clone()
        }
    }
}
