//! Games and positions, in the forms in which players have them and other programs write them.

mod diagram;
mod draft;
mod drawing;
mod fault;
mod fen;
mod ggf;
mod heading;
mod moves;
mod plain;
mod positions;
mod quest;
mod sgf;
mod symbols;
#[cfg(test)]
mod tests;
mod token;
mod turn;
mod wthor;

use std::borrow::Cow;

use game::{Game, Outcome, PerSeat, Record};

use crate::{Position, Square};
pub use fault::{Fault, Note, ReadError, Remark};
pub use ggf::{write_ggf, write_named_ggf};
pub use positions::{Problem, read_positions};
pub use wthor::WthorNumbers;

const MAX_MEGABYTES: usize = 128;
pub const MAX_TEXT_BYTES: usize = MAX_MEGABYTES << 20;
pub const MAX_GAMES: usize = 500_000;
const MAX_TITLE_CHARS: usize = 120;

/// A legal game that was found in a text.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadGame {
    /// The players and the event, or the words above or beside the game. It may be empty.
    pub title: String,
    pub record: Record<Position>,
    /// The position after the last move.
    pub end: Position,
    pub about: About,
}

/// What a file says of a game besides its moves. What it does not say is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub players: PerSeat<String>,
    pub event: String,
    pub year: Option<u16>,
    pub stated_outcome: Option<Outcome>,
    /// A game of the WTHOR base has numbers in place of names.
    pub wthor: Option<WthorNumbers>,
}

impl ReadGame {
    /// By the last board, or else as the file states it, since a game may be resigned.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.status().outcome().or(self.about.stated_outcome)
    }
}

/// What was found, which is at least one, and what its reader should be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T> {
    pub found: Vec<T>,
    pub remarks: Vec<Remark>,
}

impl<T> Default for Reading<T> {
    fn default() -> Self {
        Self { found: Vec::new(), remarks: Vec::new() }
    }
}

impl<T> Reading<T> {
    fn keep(&mut self, item: T) -> Result<(), Fault> {
        self.found.push(item);
        if self.found.len() > MAX_GAMES { Err(Fault::TooManyGames) } else { Ok(()) }
    }

    fn remark(&mut self, line: Option<usize>, note: Note) -> Result<(), Fault> {
        self.remarks.push(Remark { line, note });
        if self.remarks.len() > MAX_GAMES { Err(Fault::TooManyGames) } else { Ok(()) }
    }

    /// With nothing found, a game that was left out is the cause.
    fn unless_empty(self) -> Result<Self, ReadError> {
        match self.remarks.first() {
            _ if !self.found.is_empty() => Ok(self),
            Some(Remark { line, note: Note::LeftOut(kind) }) => {
                Err(ReadError { line: *line, fault: Fault::OtherGame(kind.clone()) })
            }
            _ => Err(Fault::NoGame.into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Games(Reading<ReadGame>),
    /// The names that [`WthorNumbers`] stand for, from `WTHOR.JOU` and `WTHOR.TRN`.
    Players(Vec<String>),
    Tournaments(Vec<String>),
}

/// Hears how much of a file has been read, from 0 to 1.
type Progress<'a> = &'a mut dyn FnMut(f32);

/// Every game in `text`, which has at least one: transcripts, PGN, GGF, SGF and boards in any mix,
/// or Othello Quest's JSON. [`read_file`] also says what was left out or assumed.
///
/// ```
/// let games = reversi::read("Club night\n1. F5 d6  2. C3")?;
/// assert_eq!(games[0].title, "Club night");
/// assert_eq!(reversi::write_transcript(&games[0].record), "f5d6c3");
/// # Ok::<(), reversi::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Vec<ReadGame>, ReadError> {
    Ok(read_text(text, &mut |_| ())?.found)
}

/// A file of the WTHOR base, or else a text as for [`read`], which `decode` makes of the bytes.
/// `progress` hears how much has been read, from 0 to 1.
pub fn read_file(
    bytes: Vec<u8>,
    decode: impl FnOnce(Vec<u8>) -> String,
    progress: &mut dyn FnMut(f32),
) -> Result<Contents, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLarge.into());
    }
    match wthor::read(&bytes, progress) {
        Some(contents) => Ok(contents?),
        None => {
            let text = decode(bytes);
            let cause = |error| if text.contains('\0') { Fault::NotText.into() } else { error };
            read_text(&text, progress).map(Contents::Games).map_err(cause)
        }
    }
}

fn read_text(text: &str, progress: Progress) -> Result<Reading<ReadGame>, ReadError> {
    let text = plain_text(text)?;
    quest::read(&text, progress).unwrap_or_else(|| plain::read(&text, progress))?.unless_empty()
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

/// Undoes what Windows, word processors and East Asian keyboards do to ASCII.
fn plain_text(text: &str) -> Result<Cow<'_, str>, Fault> {
    let plain_char = |letter| match letter {
        '\r' | '\u{2028}' => '\n',
        '\u{feff}' | '\u{200b}' | '\u{fe0f}' => ' ',
        '“' | '”' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    };
    if text.len() > MAX_TEXT_BYTES {
        Err(Fault::TooLarge)
    } else if text.is_ascii() && !text.contains('\r') {
        Ok(text.into())
    } else {
        let lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
        let lines = lines.map(|line| line.strip_suffix("\r\n").map_or([line, ""], |it| [it, "\n"]));
        let mut plain = String::with_capacity(text.len());
        lines.flatten().for_each(|part| plain.extend(part.chars().map(plain_char)));
        Ok(plain.into())
    }
}

/// Text that comes back in a title or a message, cut to a length that a page can show.
fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|letter| !letter.is_control()).take(MAX_TITLE_CHARS).collect()
}
