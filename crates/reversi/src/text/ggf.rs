//! The Generic Game Format of the Othello servers: `(;GM[Othello]BO[8 …]B[F5]W[D6];)`.

use game::{Game, Record};

use super::draft::Draft;
use super::token::take;
use super::{Fault, Heading, ReadGame, diagram, excerpt};
use crate::{BLACK, Position, Squares, WHITE};

/// Where the next game of `text` opens.
pub fn find(text: &str) -> Option<usize> {
    let has_property = |&at: &usize| {
        let (key, rest) = take(text[at + 2..].trim_start(), |letter| letter.is_ascii_alphabetic());
        !key.is_empty() && rest.starts_with('[')
    };
    text.match_indices("(;").map(|(at, _)| at).find(has_property)
}

/// Reads the game at the start of `rest`, and leaves `rest` after it or at the fault.
pub fn read(rest: &mut &str) -> Result<ReadGame, Fault> {
    let (mut draft, mut heading) = (Draft::standard(), Heading::default());
    *rest = &rest[1..];
    loop {
        *rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ';');
        if let Some(after) = rest.strip_prefix(')') {
            *rest = after;
            return Ok(ReadGame { title: heading.title(), ..draft.game });
        }
        let (key, after) = take(rest, |letter| letter.is_ascii_alphabetic());
        let (value, after) = bracketed(after.strip_prefix('[').ok_or(Fault::Unclosed(";)"))?)?;
        match key.to_ascii_uppercase().as_str() {
            "GM" if !["othello", "reversi"].contains(&value.to_ascii_lowercase().as_str()) => {
                return Err(Fault::OtherGame(excerpt(&format!("GM[{value}]"))));
            }
            "BO" if draft.moves() > 0 => return Err(Fault::Stray("BO".into())),
            "BO" => match take(value, |letter| letter.is_ascii_digit()) {
                ("8", board) => {
                    draft = diagram::whole(board).map(|(setup, turn)| Draft::new(setup, turn))?
                }
                (size, _) => return Err(Fault::OtherGame(excerpt(&format!("BO[{size}]")))),
            },
            colour @ ("B" | "W") => {
                // An evaluation and a time may follow the square.
                let name = take(value, |letter| letter != '/').0.trim().to_ascii_lowercase();
                match name.as_str() {
                    "pa" | "pass" => draft.pass()?,
                    name => draft.play(name, Some(if colour == "B" { BLACK } else { WHITE }))?,
                }
            }
            "PB" => heading.black = excerpt(value),
            "PW" => heading.white = excerpt(value),
            "PC" => heading.event = excerpt(value),
            "DT" => heading.date = excerpt(take(value, |letter| letter != '_').0),
            _ => {}
        }
        *rest = after;
    }
}

/// The text up to the first `]` that is not escaped, and the text after it.
fn bracketed(text: &str) -> Result<(&str, &str), Fault> {
    let mut ends = text.match_indices(']').map(|(at, _)| at);
    let end = ends.find(|&at| !text[..at].ends_with('\\')).ok_or(Fault::Unclosed("]"))?;
    Ok((text[..end].trim(), &text[end + 1..]))
}

/// The game with its passes and, if it is over, its result. It ends before an illegal move.
pub fn write_ggf(record: &Record<Position>) -> String {
    let letter = |seat| if seat == BLACK { 'B' } else { 'W' };
    let (mut position, mut moves) = (record.setup, String::new());
    for square in &record.events {
        let Ok(next) = position.after(square) else { break };
        moves +=
            &format!("{}[{}]", letter(position.turn()), square.to_string().to_ascii_uppercase());
        if let Some(passer) = next.passer_since(position) {
            moves += &format!("{}[PA]", letter(passer));
        }
        position = next;
    }
    let [black, white] = [BLACK, WHITE].map(|seat| position.discs(seat).len() as i32);
    let margin = black - white + (black - white).signum() * (64 - black - white);
    let result = if position.status().is_over() { format!("{margin:+}.000") } else { "?".into() };

    let mut board = String::new();
    for (square, symbol) in Squares::ALL.zip(record.setup.to_string().replace('X', "*").chars()) {
        board.push(symbol);
        board.extend((square.column() == 7).then_some(' '));
    }
    let turn = if record.setup.turn() == BLACK { '*' } else { 'O' };
    format!(
        "(;GM[Othello]PC[Parlour]PB[Black]PW[White]RE[{result}]TY[8]BO[8 {board}{turn}]{moves};)"
    )
}
