//! Why a file is refused, and what is said of one that is not.

use std::fmt;

use game::Seat;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{MAX_GAMES, MAX_MEGABYTES};
use crate::{BLACK, InvalidPosition, InvalidSquare, Refusal, Square};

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
    #[error("no game was found: expected moves such as f5 d6 c3, PGN, GGF, SGF or a board")]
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
    #[error("the FEN tag must hold a board of 8 by 8 squares, and the side to move")]
    Fen,
    #[error(transparent)]
    Board(#[from] InvalidPosition),
    #[error("the board's eight rows do not line up under its column letters")]
    Misaligned,
    #[error("the JSON is damaged, or is not a game of Othello Quest")]
    Json,
    #[error("the WTHOR file is damaged: its size does not fit the {0} entries that it announces")]
    WthorSize(usize),
    #[error("the file holds no text, and is not of the WTHOR base")]
    NotText,
    /// In a file that has no lines to go by. Games are numbered from 1.
    #[error("game {0}: {1}")]
    InGame(usize, Box<Self>),
}

/// One of [`WORDS`]. Without the alias, serde would borrow it from the input.
type Word = &'static str;

/// The colours and the closing brackets that a [`Fault`] can name.
pub const WORDS: [Word; 6] = ["black", "white", "}", ")", ";)", "]"];

fn known_word<'de, D: Deserializer<'de>>(input: D) -> Result<Word, D::Error> {
    let text = String::deserialize(input)?;
    WORDS.into_iter().find(|&word| word == text).ok_or_else(|| de::Error::custom("unknown word"))
}

pub fn colour_name(seat: Seat) -> Word {
    if seat == BLACK { "black" } else { "white" }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_in_line(f, self.line, &self.fault)
    }
}

/// Something that was left out or assumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// Counted from 1.
    pub line: Option<usize>,
    pub note: Note,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    /// A game of another kind, as the file names that kind.
    LeftOut(String),
    /// A board has no side to move, and only this one can.
    OnlySideThatCanMove(Seat),
    /// A board has no side to move, and it is this one's turn unless somebody has passed.
    TurnByParity(Seat),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let assumed = |seat: &Seat, why| {
            format!("no side to move is given: taking {}, {why}", colour_name(*seat))
        };
        let note = match &self.note {
            Note::LeftOut(kind) => {
                format!("a game is left out: {}", Fault::OtherGame(kind.clone()))
            }
            Note::OnlySideThatCanMove(seat) => assumed(seat, "the only side that can move"),
            Note::TurnByParity(seat) => assumed(seat, "by the number of discs"),
        };
        write_in_line(f, self.line, &note)
    }
}

fn write_in_line(
    f: &mut fmt::Formatter<'_>,
    line: Option<usize>,
    text: &dyn fmt::Display,
) -> fmt::Result {
    if let Some(line) = line {
        write!(f, "line {line}: ")?;
    }
    text.fmt(f)
}
