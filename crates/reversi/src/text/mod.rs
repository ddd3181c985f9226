//! Games as text, in the forms that players have them.

mod diagram;
mod draft;
mod ggf;
mod plain;
#[cfg(test)]
mod tests;
mod token;

use std::fmt;

use game::{Record, Seat};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{BLACK, InvalidPosition, InvalidSquare, Position, Refusal, Square};
use draft::Draft;
pub use ggf::write_ggf;

const MAX_MEGABYTES: usize = 8;
pub const MAX_TEXT_BYTES: usize = MAX_MEGABYTES << 20;
pub const MAX_GAMES: usize = 100_000;
const MAX_TITLE_CHARS: usize = 120;

/// A legal game that was found in a text.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadGame {
    /// The players and the event, or the line above the game. It may be empty.
    pub title: String,
    pub record: Record<Position>,
    /// The position after the last move.
    pub end: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub struct ReadError {
    /// Counted from 1. A fault of the whole text has none.
    pub line: Option<usize>,
    pub fault: Fault,
}

/// Moves are numbered from 1, and passes are not counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    #[error("the text is larger than the limit of {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("the text has more games than the limit of {MAX_GAMES}")]
    TooManyGames,
    #[error("no game was found: expected moves such as f5 d6 c3, PGN, GGF or a board")]
    NoGame,
    #[error("move {0}: {1}")]
    Illegal(usize, Refusal),
    #[error("move {0}: {1}")]
    OffTheBoard(usize, InvalidSquare),
    #[error("move {0}: a pass is written, but there is a move to play")]
    NeedlessPass(usize),
    #[error("move {0}: {1} is given to {2}, whose turn it is not")]
    WrongColour(usize, Square, #[serde(deserialize_with = "known_word")] Word),
    #[error("\"{0}\" stands among the moves, and is not one")]
    Stray(String),
    #[error("the closing {0} is missing")]
    Unclosed(#[serde(deserialize_with = "known_word")] Word),
    #[error("{0} is not Reversi on 8 by 8 squares")]
    OtherGame(String),
    #[error("the FEN tag must hold 64 of X, O and -, and the side to move")]
    Fen,
    #[error(transparent)]
    Board(#[from] InvalidPosition),
}

/// One of [`WORDS`]. Without the alias, serde would borrow it from the input.
type Word = &'static str;

/// The colours and the closing brackets that a [`Fault`] can name.
const WORDS: [Word; 6] = ["black", "white", "}", ")", ";)", "]"];

fn known_word<'de, D: Deserializer<'de>>(input: D) -> Result<Word, D::Error> {
    let text = String::deserialize(input)?;
    WORDS.into_iter().find(|&word| word == text).ok_or_else(|| de::Error::custom("unknown word"))
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

/// Every game in `text`, which has at least one: transcripts, PGN, GGF and boards, in any mix.
///
/// ```
/// let games = reversi::read("Club night\n1. F5 d6  2. C3")?;
/// assert_eq!(games[0].title, "Club night");
/// assert_eq!(reversi::write_transcript(&games[0].record), "f5d6c3");
/// # Ok::<(), reversi::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Vec<ReadGame>, ReadError> {
    let whole = |fault| ReadError { line: None, fault };
    if text.len() > MAX_TEXT_BYTES {
        return Err(whole(Fault::TooLarge));
    }
    let text: String = text.replace("\r\n", "\n").chars().map(plain_char).collect();
    let mut reader = plain::Reader::default();
    let read = reader.read(&text);
    read.map_err(|fault| ReadError { line: Some(reader.line), fault })?;
    Some(reader.games).filter(|games| !games.is_empty()).ok_or(whole(Fault::NoGame))
}

/// The moves without passes, after the first board unless it is the usual one.
pub fn write_transcript(record: &Record<Position>) -> String {
    let moves: String = record.events.iter().map(Square::to_string).collect();
    if record.setup == Position::START && !moves.is_empty() {
        moves
    } else {
        format!("{} {moves}", record.setup).trim_end().into()
    }
}

/// The transcript in characters that an address may hold.
pub fn write_link(record: &Record<Position>) -> String {
    write_transcript(record).replace(' ', "~")
}

/// Undoes what word processors and East Asian keyboards do to ASCII.
fn plain_char(letter: char) -> char {
    match letter {
        '\r' | '\u{2028}' => '\n',
        '\u{feff}' | '\u{200b}' => ' ',
        '“' | '”' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

/// Text that comes back in a title or a message, cut to a length that a page can show.
fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|letter| !letter.is_control()).take(MAX_TITLE_CHARS).collect()
}

fn colour_name(seat: Seat) -> &'static str {
    if seat == BLACK { "black" } else { "white" }
}

/// What PGN and GGF say about a game.
#[derive(Default)]
struct Heading {
    black: String,
    white: String,
    event: String,
    date: String,
    /// The first board and the side to move, if they are not the usual ones.
    setup: Option<(Position, Seat)>,
}

impl Heading {
    fn draft(&self) -> Draft {
        self.setup.map_or_else(Draft::standard, |(setup, turn)| Draft::new(setup, turn))
    }

    fn title(&self) -> String {
        let join = |parts: &[&str], joint| {
            let known = parts.iter().filter(|part| !part.trim_matches(['?', '.', ' ']).is_empty());
            known.copied().collect::<Vec<_>>().join(joint)
        };
        excerpt(&join(&[&join(&[&self.black, &self.white], " – "), &self.event, &self.date], ", "))
    }
}
