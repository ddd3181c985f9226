//! Why a file is refused, and what is said of one that is not.

use std::fmt;

use crate::{InvalidPosition, InvalidSetup, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    pub place: Option<Place>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// As the file numbers them.
    pub game: u32,
    /// The row of both players' moves, and what is written there. None for the game's heading.
    pub turn: Option<(u32, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no backgammon match in it")]
    NoMatch,
    #[error("it is in eXtreme Gammon's own format: export the match from there as text")]
    XgFile,
    #[error("it has more than {0} games")]
    TooManyGames(usize),
    #[error("it is not plain backgammon, but {0}")]
    OtherGame(String),
    #[error("the SGF is cut short or damaged")]
    Unclosed,
    #[error("this is neither a roll with its moves, nor a cube action, nor a result")]
    Unreadable,
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("the game is already over")]
    GameOver,
    #[error("raccoons are not read")]
    Raccoon,
    #[error("the columns are lost, so it cannot be told who won")]
    UnknownWinner,
    #[error("a game from a set position can be read from SGF only")]
    SetPosition,
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error(transparent)]
    Position(#[from] InvalidPosition),
}

/// What was assumed or left out. A game goes by its number in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("no length is given, so it is read as a money session")]
    NoLength,
    #[error("the results show that it was played for money, with the Jacoby rule")]
    Jacoby,
    #[error("it was played without the Crawford rule, which the analysis assumes")]
    NoCrawford,
    #[error("{count} line(s) that are no part of a match were passed over, from line {first}")]
    PassedOver { first: usize, count: usize },
    #[error(
        "game {game}: the move of turn {turn} is not recorded, so the game is read up to there"
    )]
    Unrecorded { game: u32, turn: u32 },
    #[error("game {0} stops without a result")]
    NoResult(u32),
    #[error("game {0} stops without a result, which is taken from the next game's score")]
    ResultFromScore(u32),
    #[error("game {game} is written as {written} point(s), and the rules make it {counted}")]
    OtherPoints { game: u32, written: u32, counted: u32 },
    #[error("game {0} does not follow from the one before, so a new part begins with it")]
    NewPart(u32),
    #[error("game {0} goes on from a set position, so a new part begins there")]
    SetPosition(u32),
    #[error("the session is long, so a new part begins with game {0}")]
    LongSession(u32),
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { place: None, fault }
    }
}

impl From<InvalidSetup> for Fault {
    fn from(cause: InvalidSetup) -> Self {
        Self::Position(cause.into())
    }
}

impl Fault {
    pub(super) fn in_game(self, game: u32) -> ReadError {
        ReadError { place: Some(Place { game, turn: None }), fault: self }
    }

    pub(super) fn at(self, game: u32, turn: u32, text: &str) -> ReadError {
        let turn = Some((turn, super::excerpt(text)));
        ReadError { place: Some(Place { game, turn }), fault: self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(Place { game, turn: Some((turn, text)) }) => {
                write!(out, "game {game}, turn {turn}, \"{text}\": ")?;
            }
            Some(Place { game, turn: None }) => write!(out, "game {game}: ")?,
            None => {}
        }
        self.fault.fmt(out)
    }
}
