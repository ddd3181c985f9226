//! A list of positions to solve. Unlike a list of games, it holds nothing else.

use game::Seat;

use super::symbols::is_symbol;
use super::token::{split_line, take};
use super::{Fault, ReadError, ReadGame, Reading, diagram, drawing, plain_text, read_text, turn};
use crate::{InvalidPosition, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    /// The side that the text says is to move, which may have to pass.
    pub mover: Seat,
    /// Where it starts, counted from 1. The last board of a game has none.
    pub line: Option<usize>,
}

/// Every board in `text`, in any spelling that [`read`](super::read) takes. What follows a board's
/// side to move on its line is ignored, as is a line that starts with `#` or `%`. Of PGN, GGF, SGF
/// and JSON it gives each game's last board.
pub fn read_positions(text: &str) -> Result<Reading<Problem>, ReadError> {
    let text = plain_text(text)?;
    if text.trim_start().starts_with(['[', '{']) || game::sgf::find(text.trim_start()) == Some(0) {
        let Reading { found, remarks } = read_text(&text, &mut |_| ())?;
        let last =
            |game: ReadGame| Problem { position: game.end, mover: game.end.turn(), line: None };
        return Ok(Reading { found: found.into_iter().map(last).collect(), remarks });
    }
    let (mut reading, mut rest, mut number) = (Reading::default(), &*text, 0);
    // Words may stand around a drawn board. Elsewhere they may be a damaged position.
    let (mut above, mut words, mut follows_drawing) = (None, None, false);
    while !rest.is_empty() {
        let line;
        ((line, rest), number) = (split_line(rest), number + 1);
        let in_line = |fault| ReadError { line: Some(number), fault };
        if is_comment(line) {
            continue;
        }
        let Some(board) = diagram::read(line, rest, above).map_err(in_line)? else {
            if let Some(seat) = turn::stated(line) {
                above = Some(seat);
            } else if !drawing::is_frame(line) && !follows_drawing || line.trim().len() == 64 {
                let fault = line.trim().parse::<Position>().err().unwrap_or(InvalidPosition::Turn);
                words.get_or_insert(in_line(Fault::Board(fault)));
            }
            continue;
        };
        words.take().filter(|_| !board.is_drawn).map_or(Ok(()), Err)?;
        let (position, mover, note) = turn::position(board.discs, board.turn).map_err(in_line)?;
        note.map_or(Ok(()), |note| reading.remark(Some(number), note))?;
        reading.keep(Problem { position, mover, line: Some(number) })?;
        number += rest[..board.length].matches('\n').count();
        (rest, above, follows_drawing) = (&rest[board.length..], None, board.is_drawn);
    }
    words.map_or_else(|| reading.unless_empty(), Err)
}

/// A board that is written with `#` for black may start with one too.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let is_board = || take(line, is_symbol).0.chars().count() == 64;
    line.starts_with(['%', '`']) || line.starts_with('#') && !is_board()
}
