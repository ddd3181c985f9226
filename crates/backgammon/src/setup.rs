use game::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::notation::{self, InvalidId};
use crate::{Board, Cube, Format, Session, Stage, Stakes};

pub const MAX_LENGTH: u8 = 25;
/// The most that a GNU match ID can hold.
pub const MAX_SCORE: u32 = (1 << 15) - 1;

/// Where a session starts. Stored as `"money"`, `{"match":5}` or `{"position":"XGID=…"}`, or
/// with a score as `{"money_at":{…}}` or `{"match_at":{…}}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Setup(pub(crate) Session);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stored {
    Money,
    Match(u32),
    MoneyAt { score: PerSeat<u32>, jacoby: bool },
    MatchAt { score: PerSeat<u32>, length: u32, crawford: bool },
    Position(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidSetup {
    #[error("a match is played to between 1 and {MAX_LENGTH} points, not {0}")]
    Length(u32),
    #[error("at that score the match is already over")]
    MatchOver,
    #[error("a score is at most {MAX_SCORE}")]
    Score,
    #[error("one side has no checkers left, so the game is over")]
    GameOver,
    #[error("the cube is at most 1024")]
    CubeValue,
    #[error("a cube has an owner exactly when it has been turned")]
    CubeOwner,
    #[error("in a Crawford game one player needs one point, and the cube is not turned")]
    Crawford,
    #[error("a double is on offer from a player who may not double")]
    Double,
}

impl Setup {
    pub fn money() -> Self {
        Self::fresh(Format::Money { jacoby: false })
    }

    /// A fresh board at the score of `session`, unless its match is over. If the players have
    /// `swapped` seats, each takes their points along.
    pub fn carrying_on(session: &Session, swapped: bool) -> Option<Self> {
        let Stakes { format, score, .. } = session.stakes_in_play();
        let score = score.map(|points| points.min(MAX_SCORE));
        Self::at_score(format, if swapped { score.swapped() } else { score }).ok()
    }

    pub(crate) fn at_score(format: Format, score: PerSeat<u32>) -> Result<Self, InvalidSetup> {
        let stakes = Stakes { format, score, cube: Cube::CENTRED };
        Self::position(Board::START, Seat::First, Stage::Opening, stakes)
    }

    pub fn match_to(length: u32) -> Result<Self, InvalidSetup> {
        Ok(Self::fresh(match_format(length, false)?))
    }

    fn fresh(format: Format) -> Self {
        let stakes = Stakes { format, score: PerSeat::default(), cube: Cube::CENTRED };
        Self(Session::new(Board::START, Seat::First, Stage::Opening, stakes))
    }

    /// A game under way, with `board` as `mover` sees it.
    pub(crate) fn position(
        board: Board,
        mover: Seat,
        stage: Stage,
        stakes: Stakes,
    ) -> Result<Self, InvalidSetup> {
        let Stakes { cube, score, .. } = stakes;
        let at_match_point = Seat::BOTH.into_iter().any(|seat| stakes.away(seat) == Some(1));
        Err(if board.mover().has_finished() || board.opponent().has_finished() {
            InvalidSetup::GameOver
        } else if stakes.match_winner().is_some() {
            InvalidSetup::MatchOver
        } else if score.find(|&points| points > MAX_SCORE).is_some() {
            InvalidSetup::Score
        } else if cube.doublings > Cube::MOST_DOUBLINGS {
            InvalidSetup::CubeValue
        } else if cube.owner.is_some() != (cube.doublings > 0) {
            InvalidSetup::CubeOwner
        } else if stakes.is_crawford() && (!at_match_point || cube != Cube::CENTRED) {
            InvalidSetup::Crawford
        } else if stage == Stage::Doubled && stakes.check_double(mover).is_err() {
            InvalidSetup::Double
        } else {
            return Ok(Self(Session::new(board, mover, stage, stakes)));
        })
    }

    pub fn format(&self) -> Format {
        self.0.stakes().format
    }
}

pub(crate) fn match_format(length: u32, crawford: bool) -> Result<Format, InvalidSetup> {
    let valid = u8::try_from(length).ok().filter(|length| (1..=MAX_LENGTH).contains(length));
    Ok(Format::Match { length: valid.ok_or(InvalidSetup::Length(length))?, crawford })
}

impl From<Setup> for Stored {
    fn from(Setup(start): Setup) -> Self {
        let Stakes { format, score, .. } = *start.stakes();
        let is_fresh = score == PerSeat::default();
        match format {
            _ if start.stage() != Stage::Opening => Self::Position(notation::xgid(&start)),
            Format::Money { jacoby: false } if is_fresh => Self::Money,
            Format::Money { jacoby } => Self::MoneyAt { score, jacoby },
            Format::Match { length, .. } if is_fresh => Self::Match(length.into()),
            Format::Match { length, crawford } => {
                Self::MatchAt { score, length: length.into(), crawford }
            }
        }
    }
}

impl TryFrom<Stored> for Setup {
    type Error = InvalidId;

    fn try_from(stored: Stored) -> Result<Self, InvalidId> {
        match stored {
            Stored::Money => Ok(Self::money()),
            Stored::MoneyAt { score, jacoby } => {
                Ok(Self::at_score(Format::Money { jacoby }, score)?)
            }
            Stored::MatchAt { score, length, crawford } => {
                Ok(Self::at_score(match_format(length, crawford)?, score)?)
            }
            Stored::Match(length) => Ok(Self::match_to(length)?),
            Stored::Position(id) => id.parse(),
        }
    }
}
