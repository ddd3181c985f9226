//! Writes the Generic Game Format of the Othello servers: `(;GM[Othello]BO[8 …]B[F5]W[D6];)`.

use game::{Game, PerSeat, Record};

use crate::{BLACK, Position, Squares, WHITE};

/// The game with its passes and, if it is over, its result. It ends before an illegal move.
pub fn write_ggf(record: &Record<Position>) -> String {
    write_named_ggf(record, PerSeat::new("Black", "White"))
}

/// [`write_ggf`], with the names of the `players`.
pub fn write_named_ggf(record: &Record<Position>, players: PerSeat<&str>) -> String {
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
    let margin = position.margin(BLACK);
    let result = if position.status().is_over() { format!("{margin:+}.000") } else { "?".into() };

    let mut board = String::new();
    for (square, symbol) in Squares::ALL.zip(record.setup.to_string().replace('X', "*").chars()) {
        board.push(symbol);
        board.extend((square.column() == 7).then_some(' '));
    }
    let turn = if record.setup.turn() == BLACK { '*' } else { 'O' };
    // GGF has no escapes, so a name must not hold what would end its value.
    let [black, white] = [BLACK, WHITE]
        .map(|seat| players[seat].replace('[', "(").replace(']', ")").replace('\\', "/"));
    format!(
        "(;GM[Othello]PC[Parlour]PB[{black}]PW[{white}]RE[{result}]TY[8]BO[8 {board}{turn}]{moves};)"
    )
}
