//! Whose turn a text says it is, and whose it must be if the text does not say.

use game::{Game, Seat};

use super::symbols::{Discs, content, is_spacing};
use super::token::{strip, take};
use super::{Fault, Note};
use crate::{BLACK, Position, WHITE};

const BEFORE_THE_SIDE: [&str; 6] =
    ["side to move:", "to move:", "to play:", "turn:", "next:", "current player:"];
const AFTER_THE_SIDE: [&str; 4] = [" to move", " to play", "'s turn", "'s move"];

fn named(word: &str) -> Option<Seat> {
    let mut letters = word.chars();
    match (letters.next(), letters.next()) {
        (Some(symbol), None) => content(symbol).flatten(),
        _ if word.eq_ignore_ascii_case("black") => Some(BLACK),
        _ => word.eq_ignore_ascii_case("white").then_some(WHITE),
    }
}

/// The side that `text` starts with, and the text after it.
pub fn leading(text: &str) -> Option<(Seat, &str)> {
    let text = text.trim_start_matches(is_spacing);
    let lead = BEFORE_THE_SIDE.iter().find_map(|lead| strip(text, lead));
    let text = lead.unwrap_or(text).trim_start();
    let (word, rest) = match take(text, char::is_alphabetic) {
        ("", _) => take(text, |letter| !is_spacing(letter)),
        split => split,
    };
    // Neither the square `b3`, nor a count or a name as in `Black: 2`.
    let seat =
        named(word).filter(|_| !rest.starts_with(|it: char| it.is_ascii_digit() || it == ':'))?;
    Some((seat, AFTER_THE_SIDE.iter().find_map(|tail| strip(rest, tail)).unwrap_or(rest)))
}

/// The side that some phrase in `text` says is to move.
pub fn stated(text: &str) -> Option<Seat> {
    let text = text.to_ascii_lowercase().replace('’', "'");
    let before = AFTER_THE_SIDE.iter().find_map(|tail| {
        let start = text.split_once(tail)?.0;
        start.split_whitespace().rev().take(2).find_map(|it| named(it.trim_matches(['(', ')'])))
    });
    before
        .or_else(|| BEFORE_THE_SIDE.iter().find_map(|it| Some(leading(text.split_once(it)?.1)?.0)))
}

/// The side to move by the `notes` beside a board. Zebra puts only that side's sign in brackets.
pub fn noted(notes: &str) -> Option<Seat> {
    stated(notes).or(match (notes.contains("(*)"), notes.contains("(O)")) {
        (true, false) => Some(BLACK),
        (false, true) => Some(WHITE),
        _ => None,
    })
}

/// The position, the side to move even if it has to pass, and a note if that side is assumed.
pub fn position(discs: Discs, turn: Option<Seat>) -> Result<(Position, Seat, Option<Note>), Fault> {
    let with = |turn| Position::new(discs[BLACK], discs[WHITE], turn);
    if let Some(turn) = turn {
        return Ok((with(turn)?, turn, None));
    }
    let count = discs[BLACK].len() + discs[WHITE].len();
    let position = with(if count.is_multiple_of(2) { BLACK } else { WHITE })?;
    let note = position.status().turn().map(|seat| match position.board().pass().moves().len() {
        0 => Note::OnlySideThatCanMove(seat),
        _ => Note::TurnByParity(seat),
    });
    Ok((position, position.turn(), note))
}
