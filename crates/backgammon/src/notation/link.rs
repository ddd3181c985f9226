//! A whole session in letters that an address can hold: `7~31ifgf42yuyw…`.
//!
//! Before the `~` is the length, with any score and rule as `7_6_2_1`, or else an XGID. After it,
//! a roll is two digits, a play two small letters for each move, and any other event a capital.

use game::{History, PerSeat, Record, Seat};

use super::xgid;
use crate::setup::match_format;
use crate::{Dice, Event, Exception, Format, Play, Session, Setup, Stage, Stakes, Win};

const MAX_BYTES: usize = 1 << 20;
const LETTERS: [(char, Event); 10] = [
    ('D', Event::Double),
    ('T', Event::Take),
    ('P', Event::Drop),
    ('S', Event::Resign(Win::Single)),
    ('G', Event::Resign(Win::Gammon)),
    ('K', Event::Resign(Win::Backgammon)),
    ('A', Event::Accept),
    ('N', Event::Refuse),
    ('X', Event::Exception(Exception::Double)),
    ('V', Event::Exception(Exception::Beaver)),
];
/// A concession is a dash, its points, and the loser's letter.
const LOSERS: PerSeat<char> = PerSeat::new('W', 'B');

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the link was cut short or changed")]
pub struct InvalidLink;

pub fn write_link(Record { setup, events }: &Record<Session>) -> String {
    let Stakes { format, score, .. } = *setup.0.stakes();
    let (length, rule) = match format {
        Format::Money { jacoby } => (0, jacoby),
        Format::Match { length, crawford } => (length, crawford),
    };
    let start = match (setup.0.stage(), [score[Seat::First], score[Seat::Second], rule.into()]) {
        (Stage::Opening, [0, 0, 0]) => length.to_string(),
        (Stage::Opening, [first, second, rule]) => format!("{length}_{first}_{second}_{rule}"),
        _ => xgid(&setup.0).replace("XGID=", "").replace(':', "_"),
    };
    let events: String = events.iter().map(write_event).collect();
    format!("{start}~{events}")
}

fn write_event(event: &Event) -> String {
    match event {
        &Event::Roll(dice) => u8::from(dice).to_string(),
        Event::Play(Play(moves)) => {
            let places = moves.iter().flat_map(|&(from, to)| [from, to]);
            places.map(|place| char::from(place.saturating_add(b'a'))).collect()
        }
        &Event::Exception(Exception::Concession { loser, points }) => {
            format!("-{points}{}", LOSERS[loser])
        }
        _ => LETTERS.iter().filter(|it| it.1 == *event).map(|it| it.0).collect(),
    }
}

pub fn read_link(link: &str) -> Result<History<Session>, InvalidLink> {
    // A messenger may take the punctuation after a link for a part of it.
    let link = link.trim_end_matches(['.', ',', ')', '!', '?']);
    let (start, mut rest) =
        link.split_once('~').filter(|_| link.len() <= MAX_BYTES).ok_or(InvalidLink)?;
    let mut history = History::new(read_setup(start).ok_or(InvalidLink)?);
    while !rest.is_empty() {
        let (event, length) = read_event(rest).ok_or(InvalidLink)?;
        history.play(event).map_err(|_| InvalidLink)?;
        rest = &rest[length..];
    }
    Ok(history)
}

fn read_setup(text: &str) -> Option<Setup> {
    let numbers: Option<Vec<u32>> = text.split('_').map(|it| it.parse().ok()).collect();
    let [length, first, second, rule] = match numbers.as_deref() {
        Some(&[length]) => [length, 0, 0, 0],
        Some(numbers) => numbers.try_into().ok()?,
        None => return text.replace('_', ":").parse().ok(),
    };
    let format = match length {
        0 => Format::Money { jacoby: rule == 1 },
        _ => match_format(length, rule == 1).ok()?,
    };
    Setup::at_score(format, PerSeat::new(first, second)).ok()
}

/// The first event of `text`, and how many bytes it takes.
fn read_event(text: &str) -> Option<(Event, usize)> {
    Some(match text.chars().next()? {
        '1'..='6' => (Event::Roll(text.get(..2)?.parse::<Dice>().ok()?), 2),
        'a'..='z' => {
            let length = text.bytes().take_while(u8::is_ascii_lowercase).count();
            let (pairs, []) = text.as_bytes()[..length].as_chunks() else { return None };
            let moves = pairs.iter().map(|[from, to]| (from - b'a', to - b'a'));
            (Event::Play(Play(moves.collect())), length)
        }
        '-' => {
            let end = text.find(|letter: char| letter.is_ascii_uppercase())?;
            let loser = LOSERS.find(|&letter| text[end..].starts_with(letter))?;
            let points = text[1..end].parse().ok()?;
            (Event::Exception(Exception::Concession { loser, points }), end + 1)
        }
        letter => (LETTERS.into_iter().find(|it| it.0 == letter)?.1, 1),
    })
}
