use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use game::{Game, Outcome, Playable, Record, Rng, Seat, Status};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{BLACK, Board, Square, Squares, Symmetry, WHITE};

/// The discs and the side to move. That side has a move unless the game is over: a forced pass
/// has already happened.
///
/// As text it is 64 of `X` (black), `O` and `-` from a1 to h8, a space, and `X` or `O` to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Position {
    board: Board,
    turn: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("The game is over, so {0} cannot be played.")]
    GameOver(Square),
    #[error("{0} is already taken.")]
    Taken(Square),
    #[error("{0} would turn no disc: a move must enclose at least one.")]
    EnclosesNothing(Square),
    #[error("It is not your turn.")]
    NotYourTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum InvalidPosition {
    #[error("a board has 64 squares, and this one has {0}")]
    Length(usize),
    #[error("{0:?} is none of X, O and -")]
    Disc(char),
    #[error("the board must be followed by a space and the side to move, X or O")]
    Turn,
    #[error("{0} holds both colours")]
    Overlap(Square),
}

impl Position {
    pub const START: Self = Self { board: Board::START, turn: BLACK };

    /// If only the other side can move, the turn passes to it.
    pub fn new(black: Squares, white: Squares, turn: Seat) -> Result<Self, InvalidPosition> {
        if let Some(square) = Squares(black.0 & white.0).next() {
            return Err(InvalidPosition::Overlap(square));
        }
        let board = Board { mover: black.0, opponent: white.0 };
        Ok(Self::passing_if_forced(if turn == BLACK { board } else { board.pass() }, turn))
    }

    fn passing_if_forced(board: Board, turn: Seat) -> Self {
        if board.moves().is_empty() && !board.pass().moves().is_empty() {
            Self { board: board.pass(), turn: turn.other() }
        } else {
            Self { board, turn }
        }
    }

    /// The discs, seen from [`turn`](Self::turn).
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side to move. In a finished game it is the side that would have been next.
    pub const fn turn(self) -> Seat {
        self.turn
    }

    pub fn discs(self, seat: Seat) -> Squares {
        Squares(if seat == self.turn { self.board.mover } else { self.board.opponent })
    }

    pub fn disc_at(self, square: Square) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.discs(seat).contains(square))
    }

    pub fn legal_moves(self) -> Squares {
        self.board.moves()
    }

    /// The lead of `seat` if the game ended here. Empty squares count for the winner.
    pub fn margin(self, seat: Seat) -> i8 {
        let lead = self.discs(seat).len() as i8 - self.discs(seat.other()).len() as i8;
        lead + lead.signum() * self.board.empties().len() as i8
    }

    /// The same position on a board that is turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self { board: symmetry.board(self.board), ..self }
    }

    /// The squares that are `square` in all but name, since the position is symmetrical.
    pub fn twins(self, square: Square) -> Squares {
        let keeping = Symmetry::ALL.into_iter().filter(|&it| self.transformed(it) == self);
        keeping.map(|symmetry| symmetry.square(square)).collect()
    }

    /// The side that had to pass between `previous` and this position, one move later.
    pub fn passer_since(self, previous: Self) -> Option<Seat> {
        (self.turn == previous.turn).then_some(self.turn.other())
    }
}

impl Game for Position {
    type Setup = Self;
    type Event = Square;
    type Refusal = Refusal;

    fn start(setup: &Self) -> Self {
        *setup
    }

    fn after(&self, &square: &Square) -> Result<Self, Refusal> {
        match self.legal_moves() {
            moves if moves.contains(square) => {
                Ok(Self::passing_if_forced(self.board.play(square), self.turn.other()))
            }
            Squares::NONE => Err(Refusal::GameOver(square)),
            _ if self.disc_at(square).is_some() => Err(Refusal::Taken(square)),
            _ => Err(Refusal::EnclosesNothing(square)),
        }
    }

    fn status(&self) -> Status {
        if !self.legal_moves().is_empty() {
            return Status::Turn(self.turn);
        }
        Status::Over(match self.discs(BLACK).len().cmp(&self.discs(WHITE).len()) {
            Ordering::Greater => Outcome::Win(BLACK),
            Ordering::Less => Outcome::Win(WHITE),
            Ordering::Equal => Outcome::Draw,
        })
    }
}

impl Playable for Position {
    type Decision = Square;
    type View = Record<Self>;

    fn event(&self, seat: Seat, square: Square, _: &mut Rng) -> Result<Square, Refusal> {
        if self.may_act(seat.other()) { Err(Refusal::NotYourTurn) } else { Ok(square) }
    }

    fn decision(&square: &Square) -> Option<Square> {
        Some(square)
    }

    fn view(&self, record: &Record<Self>, _: Option<Seat>) -> Record<Self> {
        record.clone()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |disc| match disc {
            Some(BLACK) => 'X',
            Some(WHITE) => 'O',
            None => '-',
        };
        let discs: String = Squares::ALL.map(|square| letter(self.disc_at(square))).collect();
        write!(f, "{discs} {}", letter(Some(self.turn)))
    }
}

impl FromStr for Position {
    type Err = InvalidPosition;

    fn from_str(text: &str) -> Result<Self, InvalidPosition> {
        let (discs, turn) = text.split_once(' ').unwrap_or((text, ""));
        if let Some(stray) = discs.chars().find(|letter| !"XO-".contains(*letter)) {
            return Err(InvalidPosition::Disc(stray));
        }
        if discs.len() != 64 {
            return Err(InvalidPosition::Length(discs.len()));
        }
        let turn = match turn {
            "X" => BLACK,
            "O" => WHITE,
            _ => return Err(InvalidPosition::Turn),
        };
        let marked = |letter| Squares::ALL.filter(move |at| discs.as_bytes()[at.index()] == letter);
        Self::new(marked(b'X').collect(), marked(b'O').collect(), turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn squares(names: &str) -> Squares {
        names.split(' ').map(square).collect()
    }

    fn after(moves: &str) -> Position {
        moves.split(' ').fold(Position::START, |at, name| at.after(&square(name)).unwrap())
    }

    #[test]
    fn black_opens_from_the_standard_position() {
        assert_eq!(Position::START.discs(BLACK), squares("e4 d5"));
        assert_eq!(Position::START.discs(WHITE), squares("d4 e5"));
        assert_eq!(Position::START.legal_moves(), squares("d3 c4 f5 e6"));
    }

    #[test]
    fn a_move_turns_discs_in_every_direction_that_it_encloses() {
        let (black, white) = (squares("d2 d3 c4 d4 e4 c5 d5 c6"), squares("e5 d6 e6 f6 d7"));
        let next = Position::new(black, white, WHITE).unwrap().after(&square("b5")).unwrap();
        assert_eq!(next.discs(BLACK), squares("d2 d3 c4 d4 e4"));
        assert_eq!(next.discs(WHITE), squares("e5 d6 e6 f6 d7 b5 c5 d5 c6"));
    }

    #[test]
    fn a_refused_move_says_why() {
        let (d4, a1) = (square("d4"), square("a1"));
        assert_eq!(Position::START.after(&d4), Err(Refusal::Taken(d4)));
        assert_eq!(Position::START.after(&a1), Err(Refusal::EnclosesNothing(a1)));
    }

    #[test]
    fn a_side_without_a_move_passes_by_itself() {
        let before = after("d3 c3 b3 b2 f5 a3 a1");
        let next = before.after(&square("c1")).unwrap();
        assert_eq!(next.passer_since(before), Some(BLACK));
        assert_eq!(next.status(), Status::Turn(WHITE));
    }

    #[test]
    fn a_game_can_end_before_the_board_is_full() {
        let end = after("d3 c3 b3 d2 e1 d6 d7 e3 f4");
        assert_eq!(end.status(), Status::Over(Outcome::Win(BLACK)));
        assert_eq!(end.after(&square("a1")), Err(Refusal::GameOver(square("a1"))));
    }

    #[test]
    fn a_position_survives_being_written_and_read() {
        let position = after("f5 d6 c3");
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!("XO- X".parse::<Position>(), Err(InvalidPosition::Length(3)));
    }
}
