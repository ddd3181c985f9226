//! A board as Edax writes it after the manner of chess: `8/8/8/3pP3/3Pp3/8/8/8`.

use std::iter::repeat_n;

/// The symbols from a1 to h8. The eighth row comes first, `p` is black and a number counts empties.
pub fn symbols(word: &str) -> Option<Vec<char>> {
    let mut symbols = Vec::new();
    for (rows, row) in (1..).zip(word.rsplit('/')) {
        for letter in row.chars().take(9) {
            symbols.extend(match letter {
                'p' => repeat_n('X', 1),
                'P' => repeat_n('O', 1),
                _ => repeat_n('-', letter.to_digit(9)? as usize),
            });
        }
        if symbols.len() != 8 * rows {
            return None;
        }
    }
    (symbols.len() == 64).then_some(symbols)
}
