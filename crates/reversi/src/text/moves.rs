//! Tells the moves of a line from the words before and after them.

use super::draft::Draft;
use super::symbols::is_symbol;
use super::token::{Token, offset};
use super::{Fault, excerpt};

/// Where the moves of a line start, unless it is prose, which may well mention "table a1".
pub fn first_move(tokens: &[Token], unfinished: Option<&Draft>) -> Result<Option<usize>, Fault> {
    let is_word = |token: &Token| matches!(token, Token::Word(_));
    let is_move = |token: &Token| matches!(token, Token::Move(_));
    let goes_on = |token: &Token| matches!((token, unfinished), (Token::Move(name), Some(open)) if open.allows(name));
    if !tokens.iter().any(is_word) {
        return Ok((tokens.iter().any(|token| token.is_square())
            || unfinished.is_some() && !tokens.is_empty())
        .then_some(0));
    }
    let is_run =
        |pair: &[Token]| pair.iter().all(is_move) && pair.iter().any(|token| token.is_square());
    let opens = |token: &Token| matches!(token, Token::Move(name) if Draft::STANDARD.allows(name));
    if tokens.first().is_some_and(|first| opens(first) || goes_on(first)) {
        return Ok(Some(0));
    } else if let Some(run) = tokens.windows(2).position(is_run) {
        // A move before the run is no part of a label.
        return Ok(tokens
            .iter()
            .position(|token| opens(token) || goes_on(token))
            .map_or(Some(run), |first| Some(first.min(run))));
    }
    // Under a board, `X: 2` counts its discs.
    let is_count = |word: &str, open: &Draft| {
        open.moves() == 0 && word.len() == 1 && word.starts_with(is_symbol)
    };
    let is_slip = |word: &str| {
        tokens.len() == 1 && word.len() <= 2 && unfinished.is_some_and(|open| !is_count(word, open))
    };
    match tokens.iter().find(|token| is_word(token)) {
        Some(Token::Word(word)) if tokens.iter().any(goes_on) || is_slip(word) => {
            Err(Fault::Stray(excerpt(word)))
        }
        _ => Ok(None),
    }
}

/// Plays these `tokens` of `line`, and returns the remark after the last move, if there is one.
pub fn play<'a>(draft: &mut Draft, line: &'a str, tokens: &[Token]) -> Result<&'a str, Fault> {
    // What stands between the last two moves, and where the last one ends.
    let (mut usual_gap, mut end) = ("", None);
    let gap_before = |part: &str, end: Option<usize>| &line[end.unwrap_or(0)..offset(line, part)];
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            Token::Move(name) => {
                draft.play(name)?;
                usual_gap = end.map_or("", |_| gap_before(name, end));
                end = Some(offset(line, name) + name.len());
            }
            // Two dashes may also set a remark apart.
            Token::Pass if matches!(tokens.get(index + 1), Some(Token::Word(_))) => {}
            Token::Pass => draft.pass()?,
            Token::Word(word) => {
                let gap = gap_before(word, end);
                if !is_remark(draft, word, &tokens[index + 1..], gap, usual_gap) {
                    return Err(Fault::Stray(excerpt(word)));
                }
                let labelled = gap.trim_start_matches(|letter: char| !letter.is_alphabetic());
                return Ok(&line[offset(line, labelled)..]);
            }
        }
    }
    Ok("")
}

/// Whether `word` starts a remark, rather than being a mistyped move or standing among the moves.
fn is_remark(draft: &Draft, word: &str, rest: &[Token], gap: &str, usual_gap: &str) -> bool {
    let is_long = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_apart = !["", " ", usual_gap].contains(&gap) && !gap.contains(char::is_numeric);
    let could_be_a_move = word.starts_with(|it: char| matches!(it, 'a'..='h' | 'A'..='H'));
    let goes_on_in_words = rest.iter().any(|it| matches!(it, Token::Word(word) if is_long(word)));
    // As `ok` after moves that are written without spaces.
    let is_set_off = usual_gap.is_empty() && draft.moves() > 1 && gap == " ";
    let is_prose = is_long(word)
        || is_set_off && !could_be_a_move && word.chars().all(char::is_alphabetic)
        || !gap.is_empty() && goes_on_in_words
        || is_apart && (word.len() > 2 || !could_be_a_move);
    match rest.iter().position(|token| token.is_square()) {
        None => is_prose || draft.is_over(),
        Some(square) => is_prose && is_apart && square > 0,
    }
}
