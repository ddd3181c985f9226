//! A row of a `.mat` file, with an entry for each player: ` 12) 64: 13/7 13/9     Doubles => 2`.

use game::Seat;

use super::sheet::{Act, Entry, WrittenGame, WrittenResult};
use super::written_play::WrittenPlay;
use super::{Fault, ReadError};
use crate::Dice;

/// An entry that is alone in its row is the right player's from this column on.
const RIGHT_COLUMN: usize = 18;
const TAB_WIDTH: usize = 8;
/// What writers put after an entry's first word, or in place of a move.
const FILLERS: &str = "=> -> to point points pt pts and the a game single gammon backgammon normal \
    by on time resign resignation resigned cannot can't cant no move moves play";

/// What the first word of an entry says.
#[derive(Clone, Copy, PartialEq)]
enum Head {
    Roll(Dice),
    Double,
    Take,
    Drop,
    Resigns,
    Wins,
    Loses,
}

struct Cell<'a> {
    head: Head,
    /// Where it starts in the line.
    start: usize,
    words: Vec<&'a str>,
}

pub fn is_row(line: &str) -> bool {
    row_number(line).is_some() || line.split_whitespace().next().and_then(head).is_some()
}

pub fn read<'a>(
    line: &'a str,
    has_columns: bool,
    game: &mut WrittenGame<'a>,
) -> Result<(), ReadError> {
    let last_turn = game.entries.last().map_or(1, |entry| entry.turn);
    let (turn, from) = row_number(line).unwrap_or((last_turn, 0));
    let number = game.number;
    let cells =
        cells(line, from).ok_or_else(|| Fault::Unreadable.at(number, turn, &line[from..]))?;
    for (index, cell) in cells.iter().enumerate() {
        let text = line[cell.start..cells.get(index + 1).map_or(line.len(), |it| it.start)].trim();
        let seat = match cells.len() {
            1 => has_columns.then(|| column(&line[..cell.start])),
            _ => Some(if index == 0 { Seat::First } else { Seat::Second }),
        };
        cell.add_to(game, turn, text, seat)
            .ok_or_else(|| Fault::Unreadable.at(number, turn, text))?;
    }
    Ok(())
}

/// The number before `)`, and where the rest of the line starts.
fn row_number(line: &str) -> Option<(u32, usize)> {
    let end = line.find(')')?;
    Some((line[..end].trim().parse().ok()?, end + 1))
}

fn column(before: &str) -> Seat {
    let width: usize = before.chars().map(|it| if it == '\t' { TAB_WIDTH } else { 1 }).sum();
    if width < RIGHT_COLUMN { Seat::First } else { Seat::Second }
}

/// None if the row begins with what no entry begins with.
fn cells(line: &str, from: usize) -> Option<Vec<Cell<'_>>> {
    let (mut cells, mut start) = (Vec::<Cell>::new(), from);
    for piece in line[from..].split_inclusive(char::is_whitespace) {
        let word = piece.trim();
        match (head(word), cells.last_mut()) {
            (Some((head, rest)), _) => cells.push(Cell { head, start, words: vec![rest] }),
            // One site numbers a row again before the result.
            (None, _) if row_number(word).is_some() => {}
            (None, Some(cell)) => cell.words.push(word),
            (None, None) if is_filler(word) => {}
            (None, None) => return None,
        }
        start += piece.len();
    }
    Some(cells)
}

/// With the rest of the word, since a move may follow its dice without a space.
fn head(word: &str) -> Option<(Head, &str)> {
    if let Some((dice, rest)) = word.split_once(':') {
        return Some((Head::Roll(dice.parse().ok()?), rest));
    }
    let head = match word.to_ascii_lowercase().trim_end_matches('s') {
        "double" | "redouble" | "beaver" | "raccoon" => Head::Double,
        "take" | "accept" => Head::Take,
        "drop" | "pa" | "passe" | "reject" | "refuse" => Head::Drop,
        "resign" if word.ends_with(['s', 'S']) => Head::Resigns,
        "win" => Head::Wins,
        "losse" | "lose" => Head::Loses,
        _ => return None,
    };
    Some((head, ""))
}

fn is_filler(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '.', ',', '!']);
    word.is_empty() || FILLERS.split(' ').any(|filler| word.eq_ignore_ascii_case(filler))
}

impl<'a> Cell<'a> {
    /// None if it cannot be read.
    fn add_to(
        &self,
        game: &mut WrittenGame<'a>,
        turn: u32,
        text: &'a str,
        seat: Option<Seat>,
    ) -> Option<()> {
        let words = self.words.iter().copied().filter(|word| !is_filler(word));
        let act = match self.head {
            Head::Roll(dice) if text.contains('?') && !text.contains('/') => Act::Roll(dice, None),
            Head::Roll(dice) => Act::Roll(dice, Some(play(words)?)),
            Head::Wins | Head::Loses | Head::Resigns => return self.set_result(game, seat),
            // This answers a resignation.
            Head::Take | Head::Drop if game.result.is_some() => return Some(()),
            _ if words.clone().any(|word| word.parse::<u32>().is_err()) => return None,
            Head::Double => Act::Double,
            Head::Take => Act::Take,
            Head::Drop => Act::Drop,
        };
        // A game that goes on after a resignation has refused it.
        game.result.take_if(|result| result.points == 0);
        // Whoever is alone in the first row, with the game going on below, stands on the right.
        if let [first] = &mut game.entries[..]
            && first.turn < turn
        {
            first.seat = Some(Seat::Second);
        }
        game.entries.push(Entry { turn, text, seat, act });
        Some(())
    }

    /// One site writes the loser's entry in either column, so the winner's counts first.
    fn set_result(&self, game: &mut WrittenGame, seat: Option<Seat>) -> Option<()> {
        let points = self.words.iter().find_map(|word| word.parse().ok());
        let ends_match =
            self.words.iter().any(|word| word.to_ascii_lowercase().starts_with("match"));
        if self.head == Head::Wins {
            game.result = Some(WrittenResult { winner: seat, points: points?, ends_match });
        } else {
            let (winner, points) = (seat.map(Seat::other), points.unwrap_or(0));
            game.result.get_or_insert(WrittenResult { winner, points, ends_match });
        }
        Some(())
    }
}

fn play<'a>(words: impl Iterator<Item = &'a str>) -> Option<WrittenPlay> {
    let (mut play, joined) = (WrittenPlay::default(), words.collect::<Vec<_>>().join(" "));
    let joined = joined.replace(" (", "(");
    joined.split([' ', ',']).filter(|word| !word.is_empty()).try_for_each(|word| play.add(word))?;
    Some(play)
}
