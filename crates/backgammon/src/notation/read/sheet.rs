//! A match as it is written down, not yet held against the rules.

use game::{PerSeat, Seat};

use super::written_play::WrittenPlay;
use super::{Remark, excerpt};
use crate::{Cube, Dice, Side};

#[derive(Default)]
pub struct Sheet<'a> {
    pub heading: Heading,
    pub games: Vec<WrittenGame<'a>>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Default)]
pub struct Heading {
    /// 0 for a money session.
    pub length: Option<u32>,
    pub jacoby: Option<bool>,
    pub lacks_crawford: bool,
    pub title: Vec<String>,
    pub date: Option<String>,
}

#[derive(Default)]
pub struct WrittenGame<'a> {
    pub number: u32,
    pub names: PerSeat<String>,
    /// Before the game.
    pub score: Option<PerSeat<u32>>,
    pub is_crawford: Option<bool>,
    pub entries: Vec<Entry<'a>>,
    pub result: Option<WrittenResult>,
}

pub struct Entry<'a> {
    pub turn: u32,
    pub text: &'a str,
    /// None where the file does not show it.
    pub seat: Option<Seat>,
    pub act: Act,
}

#[derive(Clone, PartialEq)]
pub enum Act {
    /// With None for a play that is marked as unrecorded.
    Roll(Dice, Option<WrittenPlay>),
    /// In answer to a double, it is a beaver.
    Double,
    Take,
    Drop,
    /// The checkers and the cube are set, with the entry's seat to roll.
    Set(PerSeat<Side>, Cube),
}

#[derive(Clone, Copy)]
pub struct WrittenResult {
    pub winner: Option<Seat>,
    pub points: u32,
    pub ends_match: bool,
}

impl Heading {
    pub fn add_to_title(&mut self, part: &str) {
        let part = excerpt(part);
        if !part.is_empty() && self.title.len() < 3 && !self.title.contains(&part) {
            self.title.push(part);
        }
    }

    /// Takes a date with the year first, as `2026.12.31`.
    pub fn set_date(&mut self, text: &str) {
        let mut numbers = text.split(['.', '-', '/', ' ']).map(|it| it.parse::<u16>().ok());
        if let [Some(year @ 1970..=9999), Some(month @ 1..=12), Some(day @ 1..=31)] =
            std::array::from_fn(|_| numbers.next().flatten())
        {
            self.date = Some(format!("{year}-{month:02}-{day:02}"));
        }
    }
}

impl Sheet<'_> {
    /// Some writers change the players' columns from game to game.
    pub fn keep_players_in_their_seats(&mut self) {
        let Some((first, later)) = self.games.split_first_mut() else { return };
        let swapped = first.names.clone().swapped();
        let later = later.iter_mut().filter(|game| game.names == swapped && swapped != first.names);
        later.for_each(WrittenGame::swap_seats);
    }
}

impl WrittenGame<'_> {
    fn swap_seats(&mut self) {
        self.names = std::mem::take(&mut self.names).swapped();
        self.score = self.score.map(PerSeat::swapped);
        let winner = self.result.iter_mut().map(|result| &mut result.winner);
        for seat in self.entries.iter_mut().map(|entry| &mut entry.seat).chain(winner) {
            *seat = seat.map(Seat::other);
        }
    }
}
