//! Tic-tac-toe's refusals, levels and reasons in words.

use tictactoe::{InvalidSetup, Level, Merit, Refusal, Setup};

use crate::text::{Worded, case};

impl Worded for Merit {
    fn words(&self) -> String {
        match self {
            Self::Wins => t!(tictactoe_completes_line).into(),
            Self::BlocksWin => t!(tictactoe_blocks_win).into(),
            Self::MakesTwoThreats => t!(tictactoe_two_threats).into(),
            Self::BlocksOpenThree => t!(tictactoe_blocks_open_three).into(),
            Self::PreventsTwoThreats => t!(tictactoe_prevents_two_threats).into(),
            Self::Threatens => t!(tictactoe_threatens).into(),
            Self::OnOpenLines(lines) => t!(tictactoe_open_lines, lines),
        }
    }
}

impl Worded for Level {
    fn words(&self) -> String {
        t!(tictactoe_level, level = case(self))
    }
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match self {
            Self::GameOver(square) => t!(game_is_over, square),
            Self::Taken(square) => t!(square_taken, square),
            Self::OffTheBoard(square) => t!(off_the_board, square),
            Self::NotYourTurn => t!(not_your_turn).into(),
        }
    }
}

impl Worded for InvalidSetup {
    fn words(&self) -> String {
        match self {
            Self::Size => t!(tictactoe_bad_size, least = Setup::MIN_SIZE, most = Setup::MAX_SIZE),
            Self::Line { size } => t!(tictactoe_bad_line, least = Setup::MIN_LINE, size),
        }
    }
}
