//! Matches and money sessions from other programs' files.
//!
//! Each format's reader only says what is written, as a [`Sheet`](sheet::Sheet). One replay then
//! holds that against the rules.

mod fault;
mod mat;
mod mat_row;
mod replay;
mod sgf;
mod sheet;
#[cfg(test)]
mod tests;
mod written_play;

use game::{History, PerSeat};

pub use fault::{Fault, Place, ReadError, Remark};

use crate::Session;

/// A longer money session is read as several, so that each is quick to go through.
pub const GAMES_A_PART: usize = 100;
const MAX_EXCERPT_CHARS: usize = 60;

/// A match, or as much of one as follows game by game from its own start.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadMatch {
    pub history: History<Session>,
    /// Empty where they are not given.
    pub names: PerSeat<String>,
    /// The event, the round and the site, as far as they are given.
    pub title: String,
    /// As `2026-12-31`.
    pub date: Option<String>,
    /// After each game of the file, and never above the match's length.
    pub scores: Vec<PerSeat<u32>>,
    /// What was assumed or left out.
    pub remarks: Vec<Remark>,
}

/// Reads `.mat`, which some sites call `.txt`, or GNU Backgammon's SGF. It gives at least one match,
/// and refuses more than `most_games` before it replays any.
///
/// ```
/// let text = "3 point match\n Game 1\n Ann : 0   Bo : 0\n 1) 31: 8/5 6/5   Doubles => 2\n 2) Drops";
/// let read = backgammon::notation::read_matches(text, 10)?;
/// assert_eq!(read[0].scores, [game::PerSeat::new(0, 1)]);
/// # Ok::<(), backgammon::notation::ReadError>(())
/// ```
pub fn read_matches(text: &str, most_games: usize) -> Result<Vec<ReadMatch>, ReadError> {
    if text.starts_with("RGMH") {
        return Err(Fault::XgFile.into());
    }
    let sheets = match game::sgf::find(text) {
        Some(start) => sgf::read(&text[start..])?,
        None => mat::read(text)?,
    };
    match sheets.iter().map(|sheet| sheet.games.len()).sum() {
        0 => return Err(Fault::NoMatch.into()),
        games if games > most_games => return Err(Fault::TooManyGames(most_games).into()),
        _ => {}
    }
    let mut matches = Vec::new();
    for mut sheet in sheets {
        sheet.keep_players_in_their_seats();
        matches.extend(replay::replay(&sheet)?);
    }
    Ok(matches)
}

/// Text that comes back in a title or a message, on one line that a page can show.
fn excerpt(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let letters =
        words.filter(|word| !word.is_empty()).flat_map(|word| " ".chars().chain(word.chars()));
    letters.skip(1).take(MAX_EXCERPT_CHARS).collect()
}
