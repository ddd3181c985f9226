use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::square::SQUARES;
use crate::{Kind, Piece, Square, Squares};

/// How a piece's turn is spelled where an address must hold it.
const TURNS: [char; 4] = ['n', 'e', 's', 'w'];

/// What stands on each square.
///
/// Its text goes row by row: a number for so many empty squares, and for a piece its letter and
/// the compass point that it faces.
///
/// ```
/// let board: laser::Board = "Le2De9Tn11".parse()?;
/// assert_eq!(board["d3".parse()?], Some(laser::Piece::new(laser::Kind::Target, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Board([Option<Piece>; SQUARES]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a board of 25 squares")]
pub struct InvalidBoard;

impl Board {
    /// Row by row.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        Square::all().filter_map(|square| Some((square, self[square]?)))
    }

    /// Where the pieces of the `wanted` kinds stand.
    pub fn squares_of(&self, wanted: impl Fn(Kind) -> bool) -> Squares {
        self.pieces().filter(|(_, piece)| wanted(piece.kind())).map(|(square, _)| square).collect()
    }

    pub fn empty_squares(&self) -> Squares {
        Square::all().filter(|&square| self[square].is_none()).collect()
    }

    pub fn laser(&self) -> Option<(Square, Piece)> {
        self.pieces().find(|(_, piece)| piece.kind() == Kind::Laser)
    }

    /// Its text, with the letters of the `loose` pieces in lower case.
    pub(crate) fn spell(&self, loose: Squares) -> String {
        let gap = |squares: usize| if squares == 0 { String::new() } else { squares.to_string() };
        let (mut text, mut next) = (String::new(), 0);
        for (square, piece) in self.pieces() {
            let letter = piece.kind().letter();
            text += &gap(square.index() - next);
            text.push(if loose.contains(square) { letter.to_ascii_lowercase() } else { letter });
            text.push(TURNS[piece.quarters()]);
            next = square.index() + 1;
        }
        text + &gap(SQUARES - next)
    }

    /// The reverse of [`Self::spell`].
    pub(crate) fn from_spelling(mut text: &str) -> Option<(Self, Squares)> {
        let (mut board, mut loose) = (Self::default(), Squares::default());
        let mut squares = Square::all();
        while !text.is_empty() {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            if digits > 0 {
                squares.nth(text[..digits].parse::<usize>().ok()?.checked_sub(1)?)?;
                text = &text[digits..];
                continue;
            }
            let mut letters = text.chars();
            let (square, letter, turn) = (squares.next()?, letters.next()?, letters.next()?);
            let quarters = TURNS.iter().position(|&known| known == turn)?;
            board[square] = Some(Piece::new(Kind::from_letter(letter)?, quarters));
            loose.set(square, letter.is_ascii_lowercase());
            text = letters.as_str();
        }
        squares.next().is_none().then_some((board, loose))
    }
}

impl Index<Square> for Board {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        &self.0[square.index()]
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.0[square.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(Squares::default()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Board {
    type Err = InvalidBoard;

    fn from_str(text: &str) -> Result<Self, InvalidBoard> {
        Self::from_spelling(text).map(|(board, _)| board).ok_or(InvalidBoard)
    }
}
