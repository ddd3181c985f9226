//! The pieces of a line of a transcript. Whatever is neither a letter nor a digit separates them.

use super::Fault;
use crate::Square;

const PASSES: [&str; 3] = ["pass", "pa", "ps"];
/// Words that may label a move.
const LABELS: [&str; 6] = ["black", "white", "move", "moves", "b", "w"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// One letter and a number, whether on the board or not.
    Move(&'a str),
    Pass,
    Word(&'a str),
}

impl Token<'_> {
    pub fn is_square(self) -> bool {
        matches!(self, Self::Move(name) if name.parse::<Square>().is_ok())
    }
}

/// Splits `text` after the characters at its start that pass `test`.
pub fn take(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
}

/// The first line of `text` with its line break, and the lines below it.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').map_or(text.len(), |at| at + 1))
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Move numbers, scores, labels, and a variation or a comment after a move leave no token.
pub fn tokens(line: &str) -> Result<Vec<Token<'_>>, Fault> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    let mut moves = 0;
    while let Some(first) = rest.chars().next() {
        if first.is_alphabetic() {
            let (mut letters, after_letters) = take(rest, char::is_alphabetic);
            let (digits, after) = take(after_letters, |letter| letter.is_ascii_digit());
            // In a transcript without spaces, a pass runs into the next square's letter.
            let mut passes = 0;
            while let Some(shorter) = PASSES.iter().find_map(|pass| strip(letters, pass)) {
                (letters, passes) = (shorter, passes + 1);
            }
            let word = &rest[..rest.len() - after.len()];
            if letters.is_empty() {
                tokens.extend([Token::Pass].repeat(passes));
            } else if letters.len() == 1 && !digits.is_empty() {
                tokens.extend([Token::Pass].repeat(passes));
                tokens.push(Token::Move(&word[word.len() - digits.len() - 1..]));
                moves += 1;
            } else if moves > 0 && word.len() == 1 && after.trim_start().is_empty()
                || !LABELS.iter().any(|label| word.eq_ignore_ascii_case(label))
            {
                tokens.push(Token::Word(word));
            }
            rest = after;
        } else if first == '-' {
            let (dashes, after) = take(rest, |letter| letter == '-');
            tokens.extend((dashes.len() == 2).then_some(Token::Pass));
            rest = after;
        } else if first.is_whitespace() && moves > 0 && starts_comment(&rest[first.len_utf8()..]) {
            break;
        } else if first == '(' && moves > 0 {
            rest = after_brackets(rest).ok_or(Fault::Unclosed(")"))?;
        } else {
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(tokens)
}

/// `text` without `prefix`, in either letter case.
pub fn strip<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// `#3` numbers a move, and starts no comment.
fn starts_comment(text: &str) -> bool {
    let comment = ["#", "%", "//"].iter().find_map(|sign| text.strip_prefix(sign));
    comment.is_some_and(|it| !it.starts_with(|letter: char| letter.is_ascii_digit()))
}

fn after_brackets(text: &str) -> Option<&str> {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some(&text[end + 1..])
}
