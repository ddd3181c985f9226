//! Boards: on one line, in eight groups, or as eight rows.

use game::Seat;

use super::token::{strip, take};
use crate::{BLACK, InvalidPosition, Position, Square, Squares, WHITE};

/// With fewer squares than this, a word is no attempt at a board.
const LEAST_SQUARES: usize = 32;

const LEADS: [&str; 4] = ["side to move:", "to move:", "turn:", "next:"];

pub type Cells = Vec<Option<Seat>>;

fn cell(symbol: char) -> Option<Option<Seat>> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '●' => Some(Some(BLACK)),
        'O' | 'o' | 'W' | 'w' | '○' => Some(Some(WHITE)),
        '-' | '.' | '_' | '·' => Some(None),
        _ => None,
    }
}

fn is_spacing(letter: char) -> bool {
    letter.is_whitespace() || "|/,;:~\"'`".contains(letter)
}

/// A line of dashes or stars is no board.
pub fn is_ornament(cells: &[Option<Seat>]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

/// The eight squares of a line that holds nothing else but its row's number.
pub fn row(line: &str) -> Option<Cells> {
    let squares = line.trim_matches(|letter: char| is_spacing(letter) || letter.is_ascii_digit());
    let cells = squares.chars().filter(|&letter| !is_spacing(letter)).map(cell);
    cells.collect::<Option<Cells>>().filter(|cells| cells.len() == 8)
}

/// The text before a board that is all on this `line`, its squares, and the text after it.
pub fn find(line: &str) -> Result<Option<(&str, Cells, &str)>, InvalidPosition> {
    let (mut cells, mut before, mut rest) = (Cells::new(), "", line);
    while cells.len() < 64 && !rest.is_empty() {
        let start = rest.trim_start_matches(is_spacing);
        let (word, after) = take(start, |letter| !is_spacing(letter));
        let squares: Cells = word.chars().filter_map(cell).collect();
        let length = word.chars().count();
        if length >= LEAST_SQUARES && 4 * squares.len() > 3 * length && !is_ornament(&squares) {
            // A whole board in one word, perhaps with the side to move joined on.
            let before = &line[..line.len() - start.len()];
            let (symbols, _) = take(word, |letter| cell(letter).is_some());
            return match symbols.chars().count() {
                64 => Ok(Some((before, squares[..64].to_vec(), &start[symbols.len()..]))),
                65 if side(after).is_none() && squares[64].is_some() => {
                    let end = symbols.char_indices().last().map_or(0, |(at, _)| at);
                    Ok(Some((before, squares[..64].to_vec(), &start[end..])))
                }
                count => Err(word[symbols.len()..]
                    .chars()
                    .next()
                    .filter(|_| count < 64)
                    .map_or(InvalidPosition::Length(count), InvalidPosition::Disc)),
            };
        }
        if squares.len() == length {
            cells.extend(squares);
        } else if cells.len() < LEAST_SQUARES {
            (cells, before) = (Cells::new(), &line[..line.len() - after.len()]);
        } else {
            break;
        }
        rest = after;
    }
    match cells.len() {
        64 if !is_ornament(&cells) || side(rest).is_some() => Ok(Some((before, cells, rest))),
        count if count < LEAST_SQUARES || is_ornament(&cells) => Ok(None),
        count => Err(InvalidPosition::Length(count)),
    }
}

/// The side to move that `text` starts with, and the text after it.
pub fn side(text: &str) -> Option<(Seat, &str)> {
    let text = text.trim_start_matches(is_spacing);
    let text = LEADS.iter().find_map(|lead| strip(text, lead)).unwrap_or(text).trim_start();
    let (word, rest) = take(text, |letter| letter.is_alphabetic() || "*●○".contains(letter));
    let seat = match word.to_ascii_lowercase().as_str() {
        // Neither the square `b3`, nor a count or a name as in `Black: 2`.
        _ if rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == ':') => {
            return None;
        }
        "x" | "*" | "b" | "●" | "black" => BLACK,
        "o" | "w" | "○" | "white" => WHITE,
        _ => return None,
    };
    Some((seat, [" to move", " to play"].iter().find_map(|tail| strip(rest, tail)).unwrap_or(rest)))
}

pub fn position(cells: &[Option<Seat>], turn: Seat) -> Result<Position, InvalidPosition> {
    if cells.len() != 64 {
        return Err(InvalidPosition::Length(cells.len()));
    }
    let discs =
        |seat| Squares::ALL.filter(|&at: &Square| cells[at.index()] == Some(seat)).collect();
    Position::new(discs(BLACK), discs(WHITE), turn)
}

/// A board and the side to move that make up the whole of `text`.
pub fn whole(text: &str) -> Result<(Position, Seat), InvalidPosition> {
    let symbols = text.chars().filter(|letter| !letter.is_whitespace());
    let mut cells = symbols
        .map(|symbol| cell(symbol).ok_or(InvalidPosition::Disc(symbol)))
        .collect::<Result<Cells, _>>()?;
    let turn = cells.pop().flatten().ok_or(InvalidPosition::Turn)?;
    Ok((position(&cells, turn)?, turn))
}
