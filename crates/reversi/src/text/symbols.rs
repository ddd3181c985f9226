//! The letters and signs with which people and programs write the squares of a board.

use game::{PerSeat, Seat};

use crate::{BLACK, InvalidPosition, Square, Squares, WHITE};

pub type Discs = PerSeat<Squares>;

/// What a square with this symbol holds, unless it is no symbol.
pub fn content(symbol: char) -> Option<Option<Seat>> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '#' | '@' | '●' | '⬤' | '⚫' => Some(Some(BLACK)),
        'O' | 'o' | '0' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' => Some(Some(WHITE)),
        '-' | '.' | '_' | '+' | '·' | '・' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

pub fn is_symbol(letter: char) -> bool {
    content(letter).is_some()
}

pub fn is_spacing(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '|' | '/' | ',' | ';' | ':' | '~' | '"' | '\'' | '`' | '│' | '┃' | '║')
}

/// A line of dashes or stars is no board.
pub fn is_ornament(symbols: &[char]) -> bool {
    symbols.iter().all(|&it| it == symbols[0]) || symbols.iter().all(char::is_ascii_punctuation)
}

/// The discs of a board that is written from a1 to h8.
pub fn discs(symbols: &[char]) -> Result<Discs, InvalidPosition> {
    if symbols.len() != 64 {
        return Err(InvalidPosition::Length(symbols.len()));
    }
    let has_other = |sign, held| symbols.iter().any(|&it| it != sign && content(it) == Some(held));
    // Beside another sign for black, a star marks a legal move. A zero may be the sign for empty.
    let star_is_empty = has_other('*', Some(BLACK));
    let zero_is_empty = has_other('0', Some(WHITE)) && !has_other('0', None);
    let disc_at = |square: &Square| match symbols[square.index()] {
        '*' if star_is_empty => None,
        '0' if zero_is_empty => None,
        symbol => content(symbol).flatten(),
    };
    Ok(PerSeat::from_fn(|seat| Squares::ALL.filter(|at| disc_at(at) == Some(seat)).collect()))
}
