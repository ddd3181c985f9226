//! Finds a board in a text, however it is written, and the side to move that goes with it.

use game::Seat;

use super::symbols::{self, Discs, content, is_ornament, is_spacing, is_symbol};
use super::token::{Token, offset, split_line, take, tokens};
use super::{Fault, drawing, fen, turn};
use crate::InvalidPosition;

/// With fewer squares than this, a word is no attempt at a board.
const LEAST_SQUARES: usize = 32;
/// How many lines of counts and the like may stand between a board and its side to move.
const MOST_NOTES_BELOW: usize = 3;

pub struct Diagram<'a> {
    /// What stands before it on its line.
    pub before: &'a str,
    pub discs: Discs,
    pub turn: Option<Seat>,
    /// What follows it, or its side to move, on the line.
    pub after: &'a str,
    /// How much of the text below its first line belongs to it.
    pub length: usize,
    pub is_drawn: bool,
}

/// The board that starts on `line`. `above` is the side to move by the words above it.
pub fn read<'a>(
    line: &'a str,
    below: &'a str,
    above: Option<Seat>,
) -> Result<Option<Diagram<'a>>, Fault> {
    let mut diagram = if let Some((before, symbols, after)) = in_line(line)? {
        let (discs, leading) = (symbols::discs(&symbols)?, turn::leading(after));
        let is_mistyped = after.split_whitespace().next().is_some_and(|word| word.len() == 1);
        if leading.is_none() && is_mistyped && after.trim().starts_with(char::is_alphabetic) {
            return Err(InvalidPosition::Turn.into());
        }
        let first = turn::leading(before).filter(|(_, rest)| rest.trim().is_empty());
        let turn = leading.or(first).map(|(seat, _)| seat);
        let turn = turn.or_else(|| turn::stated(after)).or_else(|| turn::stated(before));
        let (before, after) =
            (first.map_or(before, |_| ""), leading.map_or(after, |(_, rest)| rest));
        Diagram { before, discs, turn, after, length: 0, is_drawn: false }
    } else if let Some(drawing::Drawing { symbols, notes, length }) = drawing::read(line, below)? {
        let last = notes.last().and_then(|note| turn::leading(note));
        let last = last.filter(|_| notes.iter().filter(|it| !it.trim().is_empty()).count() == 1);
        let turn = turn::noted(&notes.concat()).or(last.map(|(seat, _)| seat));
        let (discs, after) = (symbols::discs(&symbols)?, last.map_or("", |(_, rest)| rest));
        Diagram { before: "", discs, turn, after, length, is_drawn: true }
    } else {
        return Ok(None);
    };
    if diagram.turn.is_none()
        && diagram.after.trim_matches(is_spacing).is_empty()
        && let Some((seat, after, length)) = turn_below(&below[diagram.length..], above)
    {
        (diagram.turn, diagram.after) = (Some(seat), after);
        diagram.length += length;
    }
    Ok(Some(Diagram { turn: diagram.turn.or(above), ..diagram }))
}

/// A board and the side to move that make up the whole of `text`, as in a tag.
pub fn whole(text: &str) -> Result<(Discs, Option<Seat>), InvalidPosition> {
    let (word, rest) = take(text.trim(), |letter| !letter.is_whitespace());
    if let Some(symbols) = fen::symbols(word) {
        return Ok((symbols::discs(&symbols)?, turn::leading(rest).map(|(seat, _)| seat)));
    }
    let mut symbols: Vec<_> = text.chars().filter(|&letter| !is_spacing(letter)).collect();
    if let Some(&stray) = symbols.iter().find(|&&letter| !is_symbol(letter)) {
        return Err(InvalidPosition::Disc(stray));
    }
    let turn = symbols.pop().and_then(content).flatten().ok_or(InvalidPosition::Turn)?;
    Ok((symbols::discs(&symbols)?, Some(turn)))
}

/// The text before a board that is all on one line, its squares, and the text after it.
type InLine<'a> = (&'a str, Vec<char>, &'a str);

fn in_line(line: &str) -> Result<Option<InLine<'_>>, InvalidPosition> {
    if let Some(found) = fen_in_line(line) {
        return Ok(Some(found));
    }
    let (mut symbols, mut before, mut rest) = (Vec::new(), "", line);
    while symbols.len() < 64 && !rest.is_empty() && line.len() >= LEAST_SQUARES {
        let start = rest.trim_start_matches(is_spacing);
        let (word, after) = take(start, |letter| !is_spacing(letter));
        let squares = || word.chars().filter(|&letter| is_symbol(letter));
        let (count, length) = (squares().count(), word.chars().count());
        if length >= LEAST_SQUARES
            && 4 * count > 3 * length
            && !is_ornament(&squares().collect::<Vec<_>>())
        {
            let (symbols, after) = in_word(start)?;
            return Ok(Some((&line[..offset(line, start)], symbols, after)));
        }
        if count == length {
            symbols.extend(squares());
        } else if symbols.len() < LEAST_SQUARES {
            symbols.clear();
            before = &line[..offset(line, after)];
        } else {
            break;
        }
        rest = after;
    }
    match symbols.len() {
        64 if !is_ornament(&symbols) || turn::leading(rest).is_some() => {
            Ok(Some((before, symbols, rest)))
        }
        count if count < LEAST_SQUARES || is_ornament(&symbols) => Ok(None),
        count => Err(InvalidPosition::Length(count)),
    }
}

/// A whole board in the first word of `text`, perhaps with the side to move joined on.
fn in_word(text: &str) -> Result<(Vec<char>, &str), InvalidPosition> {
    let (word, after) = take(text, is_symbol);
    let mut symbols: Vec<_> = word.chars().collect();
    match (symbols.len(), symbols.last().copied()) {
        (64, _) => Ok((symbols, after)),
        (65, Some(last)) if turn::leading(after).is_none() && content(last) != Some(None) => {
            symbols.pop();
            Ok((symbols, &text[word.len() - last.len_utf8()..]))
        }
        (count, _) => Err((after.chars().next().filter(|&it| count < 64 && !is_spacing(it)))
            .map_or(InvalidPosition::Length(count), InvalidPosition::Disc)),
    }
}

fn fen_in_line(line: &str) -> Option<InLine<'_>> {
    let mut words = line.contains('/').then(|| line.split([' ', '\t', '\n', '"']))?;
    let (word, symbols) = words.find_map(|word| Some((word, fen::symbols(word)?)))?;
    let start = offset(line, word);
    Some((&line[..start], symbols, &line[start + word.len()..]))
}

/// The side to move on a line below a board, the rest of that line, and where the line ends.
fn turn_below(text: &str, above: Option<Seat>) -> Option<(Seat, &str, usize)> {
    let starts_board = |line| drawing::starts(line) || !matches!(in_line(line), Ok(None));
    let mut lines = text.split_inclusive('\n').filter(|line| !drawing::is_frame(line));
    for line in lines.by_ref().take(MOST_NOTES_BELOW + 1).take_while(|line| !starts_board(line)) {
        let (start, end) = (offset(text, line), offset(text, line) + line.len());
        let leading = turn::leading(line);
        if let Some(seat) = turn::stated(line) {
            // Where such phrases stand above the boards, this one belongs to the next.
            let heads_next = start > 0 && starts_board(split_line(&text[end..]).0);
            let after = leading.map_or("", |(_, rest)| rest);
            return (above.is_none() && !heads_next).then_some((seat, after, end));
        }
        let tokens = tokens(line).ok()?;
        let has_moves = tokens.iter().any(|token| token.is_square());
        let has_numbers = line.contains(|letter: char| letter.is_ascii_digit());
        let is_count = |rest: &str| !has_moves && rest.contains(|it: char| it.is_ascii_digit());
        let is_prose = tokens.iter().filter(|it| matches!(it, Token::Word(_))).count() > 1;
        match leading {
            Some((seat, rest)) if !is_count(rest) && (has_moves || !is_prose) => {
                return Some((seat, rest, end));
            }
            _ if has_moves || !has_numbers || line.starts_with('[') => return None,
            _ => {}
        }
    }
    None
}
