//! A board that is drawn as eight rows, perhaps with coordinates, borders and notes beside it.

use std::iter::once;

use super::Fault;
use super::symbols::{content, is_ornament, is_spacing, is_symbol};
use super::token::{offset, take};
use crate::InvalidPosition;

pub struct Drawing<'a> {
    /// From a1 to h8.
    pub symbols: Vec<char>,
    /// What stands beside the rows.
    pub notes: Vec<&'a str>,
    /// How much of the text below the first line belongs to it.
    pub length: usize,
}

struct Row<'a> {
    number: Option<u32>,
    symbols: [char; 8],
    note: &'a str,
}

/// Where each column's letter stands, counted in characters.
type Columns = [usize; 8];

/// The board that starts with `first`, which is its column letters or its first row.
pub fn read<'a>(first: &'a str, below: &'a str) -> Result<Option<Drawing<'a>>, Fault> {
    if !starts(first) {
        return Ok(None);
    }
    let columns = columns(first);
    let lines = once(first).chain(below.split_inclusive('\n')).skip(columns.is_some().into());
    let lines: Vec<_> = lines.filter(|line| !is_border(line)).take(8).collect();
    let mut rows: Vec<_> = lines.iter().map_while(|line| spelled_row(line)).collect();
    let is_numbered = lines.first().is_some_and(|line| numbered(line).0.is_some());
    if let Some(columns) = columns.filter(|_| rows.len() < 8) {
        match lines.iter().map(|line| aligned_row(line, columns)).collect::<Option<Vec<_>>>() {
            Some(aligned) if aligned.len() == 8 => rows = aligned,
            _ if rows.is_empty() && is_numbered => return Err(Fault::Misaligned),
            _ => {}
        }
    }
    let notes = rows.iter().map(|row| row.note).collect();
    if rows.iter().all(|row| row.number.is_some()) {
        rows.sort_by_key(|row| row.number);
    }
    let symbols: Vec<_> = rows.iter().flat_map(|row| row.symbols).collect();
    let Some(last) = lines.get(7).filter(|_| rows.len() == 8) else {
        let is_no_board = is_ornament(&symbols) && !(is_numbered && columns.is_some());
        let length = InvalidPosition::Length(symbols.len());
        return if is_no_board { Ok(None) } else { Err(length.into()) };
    };
    let mut length = offset(below, last) + last.len();
    let mut next_lines = below[length..].split_inclusive('\n').peekable();
    if next_lines.peek().and_then(|line| spelled_row(line)).is_some_and(|it| it.number.is_none()) {
        let is_ninth_row = !is_numbered && !is_ornament(&symbols);
        return if is_ninth_row { Err(InvalidPosition::Length(72).into()) } else { Ok(None) };
    }
    // Column letters below the board are its own, unless they head the next one.
    while let Some(line) = next_lines.next_if(|it| !it.trim().is_empty() && is_frame(it)) {
        if next_lines.peek().is_some_and(|next| numbered(next).0.is_some() && starts(next)) {
            break;
        }
        length += line.len();
    }
    Ok(Some(Drawing { symbols, notes, length }))
}

/// Whether a drawn board may start with this line.
pub fn starts(line: &str) -> bool {
    columns(line).is_some() || spelled_row(line).is_some()
}

/// A blank line, a border or the column letters.
pub fn is_frame(line: &str) -> bool {
    is_border(line) || columns(line).is_some()
}

fn is_border(line: &str) -> bool {
    let is_stroke = |letter| matches!(letter, '-' | '+' | '=' | '_' | '─'..='╿');
    line.chars().all(|letter| is_stroke(letter) || is_spacing(letter))
        && (line.trim().is_empty() || line.contains(|it| is_stroke(it) && !is_spacing(it)))
        && spelled_row(line).is_none()
}

fn columns(line: &str) -> Option<Columns> {
    let mut letters = line.chars().enumerate().filter(|&(_, it)| it.is_alphanumeric());
    let mut columns = [0; 8];
    for (column, wanted) in columns.iter_mut().zip('a'..='h') {
        *column = letters.next().filter(|(_, it)| it.eq_ignore_ascii_case(&wanted))?.0;
    }
    letters.next().is_none_or(|(_, ninth)| !ninth.eq_ignore_ascii_case(&'i')).then_some(columns)
}

/// The row's number if `line` starts with one, and the rest.
fn numbered(line: &str) -> (Option<u32>, &str) {
    let line = line.trim_start_matches(is_spacing);
    match line.chars().next().and_then(|it| it.to_digit(9)).filter(|&number| number > 0) {
        Some(number) => (Some(number), &line[1..]),
        None => (None, line),
    }
}

/// A row that has a symbol for each of its squares.
fn spelled_row(line: &str) -> Option<Row<'_>> {
    let (number, mut note) = numbered(line);
    let mut symbols = ['-'; 8];
    for symbol in &mut symbols {
        let mut letters = note.trim_start_matches(is_spacing).chars();
        *symbol = letters.next().filter(|&it| is_symbol(it))?;
        note = letters.as_str();
    }
    let (word, _) = take(note.trim_start_matches(is_spacing), |letter| !is_spacing(letter));
    let mut letters = word.chars();
    let goes_on = match (letters.next(), letters.next()) {
        (None, _) => false,
        (Some('1'..='9'), _) => false,
        _ if !note.starts_with(is_spacing) => true,
        (Some(only), None) => content(only) == Some(None),
        _ => word.chars().all(is_symbol) && !word.starts_with("00"),
    };
    (!goes_on).then_some(Row { number, symbols, note })
}

/// A row whose empty squares may be blank, so that only the column letters place its discs.
fn aligned_row(line: &str, columns: Columns) -> Option<Row<'_>> {
    let number = numbered(line).0;
    let (mut symbols, mut note, mut has_edge) = (['-'; 8], "", false);
    for (place, (at, letter)) in line.char_indices().enumerate() {
        match columns.iter().position(|&column| column == place) {
            _ if place > columns[7] + 1 => {
                note = &line[at..];
                break;
            }
            _ if letter.is_whitespace() => {}
            Some(column) => symbols[column] = Some(letter).filter(|&it| is_symbol(it))?,
            None if is_symbol(letter) || !is_spacing(letter) && place > columns[0] => return None,
            None => has_edge = true,
        }
    }
    has_edge.then_some(Row { number, symbols, note })
}
