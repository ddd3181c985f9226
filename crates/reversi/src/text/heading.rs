//! What the tags of PGN, GGF, SGF and JSON say about a game.

use std::cmp::Ordering;

use game::{Outcome, Seat};

use super::draft::Draft;
use super::{About, ReadGame, excerpt};
use crate::{BLACK, WHITE};

#[derive(Default)]
pub struct Heading {
    pub about: About,
    date: String,
    /// The words above or beside a game that has no tags.
    pub title: String,
}

impl Heading {
    pub fn set_player(&mut self, seat: Seat, name: &str) {
        self.about.players[seat] = known(name);
    }

    pub fn set_event(&mut self, event: &str) {
        self.about.event = known(event);
    }

    pub fn set_date(&mut self, date: &str) {
        let mut numbers = date.split(|letter: char| !letter.is_ascii_digit());
        self.about.year = numbers.find(|it| it.len() == 4).and_then(|year| year.parse().ok());
        self.date = known(date);
    }

    /// As `33-31` or `1-0` with Black first, as Black's lead, or as `B+2` or `W+R`.
    pub fn set_result(&mut self, result: &str) {
        let result = result.split(':').next().unwrap_or_default().trim();
        let number = |text: &str| text.trim().parse::<f32>().ok();
        let lead = match result.split_once(['-', '+']) {
            Some(("B", _)) => Some(1.0),
            Some(("W", _)) => Some(-1.0),
            Some(("1/2", _)) => Some(0.0),
            None | Some(("", _)) => number(result),
            Some((black, white)) => (number(black).zip(number(white)))
                .and_then(|(black, white)| (black + white > 0.0).then_some(black - white)),
        };
        self.about.stated_outcome = lead.and_then(|lead| lead.partial_cmp(&0.0)).map(outcome);
    }

    pub fn game(self, draft: &Draft) -> ReadGame {
        let join = |parts: &[&str], joint| {
            parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(joint)
        };
        let About { players, event, .. } = &self.about;
        let players = join(&[&players[BLACK], &players[WHITE]], " – ");
        let title = excerpt(&join(&[&self.title, &players, event, &self.date], ", "));
        ReadGame { title, record: draft.record(), end: draft.end, about: self.about }
    }
}

/// By how Black's discs compare with White's.
pub fn outcome(lead: Ordering) -> Outcome {
    match lead {
        Ordering::Greater => Outcome::Win(BLACK),
        Ordering::Less => Outcome::Win(WHITE),
        Ordering::Equal => Outcome::Draw,
    }
}

/// PGN writes question marks for what it does not know.
fn known(value: &str) -> String {
    if value.trim_matches(['?', '.', ' ']).is_empty() { String::new() } else { excerpt(value) }
}
