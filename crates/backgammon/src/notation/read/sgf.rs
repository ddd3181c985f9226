//! GNU Backgammon's SGF, with a tree for each game: `(;GM[6]MI[length:7]PW[Ann];W[31hefe])`.
//!
//! White is named first. The letters `a` to `x` are White's points 1 to 24, `y` is the bar and
//! `z` is off.

use game::sgf::{self, Property};
use game::{PerSeat, Seat};

use super::sheet::{Act, Entry, Heading, Sheet, WrittenGame, WrittenResult};
use super::written_play::WrittenPlay;
use super::{Fault, ReadError, excerpt};
use crate::{BAR, Board, Cube, Dice, OFF, Side};

#[derive(Default)]
struct Reader<'a> {
    heading: Heading,
    game: WrittenGame<'a>,
    /// What has been set since the last move.
    sides: Option<PerSeat<Side>>,
    cube: Option<Cube>,
    on_roll: Option<Seat>,
    dice: Option<Dice>,
}

pub fn read(mut rest: &str) -> Result<Vec<Sheet<'_>>, ReadError> {
    let (mut sheets, mut last_number) = (Vec::<Sheet>::new(), 0);
    while let Some(start) = sgf::find(rest) {
        rest = &rest[start..];
        let mut reader = Reader::default();
        reader.game.number = last_number + 1;
        let properties = sgf::main_line(&mut rest);
        for property in properties.map_err(|_| Fault::Unclosed.in_game(last_number + 1))? {
            reader.read(&property)?;
        }
        let (heading, game) = reader.finish();
        let is_later = game.number > std::mem::replace(&mut last_number, game.number);
        match sheets.last_mut().filter(|sheet| is_later && sheet.heading.length == heading.length) {
            Some(sheet) => sheet.games.push(game),
            None => sheets.push(Sheet { heading, games: vec![game], remarks: Vec::new() }),
        }
    }
    Ok(sheets)
}

impl<'a> Reader<'a> {
    fn read(&mut self, property: &Property<'a>) -> Result<(), ReadError> {
        let Property { key, value, .. } = *property;
        match key {
            "GM" if value != "6" => {
                return Err(Fault::OtherGame(excerpt(&format!("GM[{value}]"))).into());
            }
            "RU" => self.read_rules(value)?,
            "PW" => self.game.names[Seat::First] = excerpt(&property.text()),
            "PB" => self.game.names[Seat::Second] = excerpt(&property.text()),
            "EV" | "RO" | "PC" => self.heading.add_to_title(&property.text()),
            "DT" => self.heading.set_date(value),
            _ => self.read_play(key, value).ok_or_else(|| {
                Fault::Unreadable.at(self.game.number, self.turn(), &format!("{key}[{value}]"))
            })?,
        }
        Ok(())
    }

    fn read_rules(&mut self, value: &str) -> Result<(), ReadError> {
        let has = |wanted| value.split(':').any(|rule| rule == wanted);
        let is_variant = |rule: &&str| rule.contains("ackgammon") || rule.starts_with("Hyper");
        if let Some(variant) = value.split(':').find(|it| is_variant(it) && *it != "Backgammon") {
            return Err(Fault::OtherGame(excerpt(variant)).into());
        }
        (self.heading.jacoby, self.heading.lacks_crawford) =
            (Some(has("Jacoby")), !has("Crawford"));
        self.game.is_crawford = Some(has("CrawfordGame"));
        Ok(())
    }

    /// None if `value` cannot be read. Analyses and comments are not needed.
    fn read_play(&mut self, key: &str, value: &'a str) -> Option<()> {
        let cube = self.cube.unwrap_or(Cube::CENTRED);
        match (key, value.split_once([':', '+'])) {
            ("MI", Some(("length", length))) => self.heading.length = Some(length.parse().ok()?),
            ("MI", Some(("game", index))) => {
                self.game.number = u32::from(index.parse::<u16>().ok()?) + 1
            }
            ("MI", Some((side @ ("ws" | "bs"), points))) => {
                self.game.score.get_or_insert_default()[seat(&side[..1])?] = points.parse().ok()?;
            }
            ("RE", Some((side, points))) => {
                let points = points.trim_end_matches(char::is_alphabetic).parse().unwrap_or(0);
                self.game.result =
                    Some(WrittenResult { winner: seat(side), points, ends_match: false });
            }
            ("W" | "B", _) => {
                let seat = seat(key)?;
                let act = act(value, seat)?;
                self.dice = None;
                self.add(value, Some(seat), act);
            }
            ("AE", Some(("a", "y"))) => self.sides = Some(PerSeat::new(Side::EMPTY, Side::EMPTY)),
            ("AW" | "AB", None) => {
                let seat = seat(&key[1..])?;
                let side = &mut self.sides.as_mut()?[seat];
                *side = side.shifted(OFF, place(*value.as_bytes().first()?, seat)?)?;
            }
            ("AE" | "AW" | "AB", _) => return None,
            ("PL", _) => self.on_roll = Some(seat(value)?),
            ("DI", _) => self.dice = value.parse().ok(),
            ("CV", _) => self.cube = Some(Cube::new(value.parse().ok()?, cube.owner)?),
            ("CP", _) => self.cube = Some(Cube { owner: seat(value), ..cube }),
            _ => {}
        }
        Some(())
    }

    /// As a `.mat` file would number it.
    fn turn(&self) -> u32 {
        let last = self.game.entries.last();
        last.map_or(1, |last| last.turn + u32::from(last.seat == Some(Seat::Second)))
    }

    fn add(&mut self, text: &'a str, seat: Option<Seat>, act: Act) {
        let turn = self.turn();
        self.add_what_was_set(seat);
        self.game.entries.push(Entry { turn, text, seat, act });
    }

    fn add_what_was_set(&mut self, seat: Option<Seat>) {
        let start = *Board::START.mover();
        let is_at_start = self.game.entries.is_empty() && self.cube.is_some();
        if let Some(sides) = self.sides.take().or(is_at_start.then(|| PerSeat::new(start, start))) {
            let act = Act::Set(sides, self.cube.take().unwrap_or(Cube::CENTRED));
            self.game.entries.push(Entry { turn: self.turn(), text: "AE", seat, act });
        }
    }

    fn finish(mut self) -> (Heading, WrittenGame<'a>) {
        match self.dice {
            Some(dice) => self.add("DI", self.on_roll, Act::Roll(dice, None)),
            None => self.add_what_was_set(self.on_roll),
        }
        (self.heading, self.game)
    }
}

fn seat(colour: &str) -> Option<Seat> {
    PerSeat::new("W", "B").find(|letter| colour.eq_ignore_ascii_case(letter))
}

fn act(value: &str, seat: Seat) -> Option<Act> {
    Some(match value {
        "double" => Act::Double,
        "take" => Act::Take,
        "drop" => Act::Drop,
        _ => {
            let (dice, letters) = value.split_at_checked(2)?;
            let (pairs, []) = letters.as_bytes().as_chunks() else { return None };
            let mut play = WrittenPlay::default();
            for &[from, to] in pairs {
                play.add_move(place(from, seat)?, place(to, seat)?)?;
            }
            Act::Roll(dice.parse().ok()?, Some(play))
        }
    })
}

fn place(letter: u8, seat: Seat) -> Option<u8> {
    match (letter, seat) {
        (b'y', _) => Some(BAR),
        (b'z', _) => Some(OFF),
        (b'a'..=b'x', Seat::First) => Some(letter - b'a' + 1),
        (b'a'..=b'x', Seat::Second) => Some(b'x' - letter + 1),
        _ => None,
    }
}
