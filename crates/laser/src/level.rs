use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Beam, Board, Kind, Square, Squares};

/// A level in the making, which may not be playable yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Empty if it has none.
    pub name: String,
    /// Any word, or none. The generator writes the name of a [`Difficulty`](crate::Difficulty).
    pub difficulty: String,
    /// How many targets must be lit.
    pub targets: usize,
    /// The pieces that the player must place.
    pub tray: Vec<Kind>,
    /// The given pieces, which never move.
    pub board: Board,
    /// The given pieces that turn.
    pub loose: Squares,
}

/// Why a draft is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("there is no laser, on the board or in the tray")]
    NoLaser,
    #[error("there is a second laser, and a level has exactly one")]
    SecondLaser,
    #[error("there are more targets to light ({wanted}) than target pieces ({pieces})")]
    TooFewTargets { wanted: usize, pieces: usize },
    #[error("a blocker stands on the board, never in the tray")]
    BlockerInTray,
    #[error("the tray holds more than the limit of {} pieces", Level::MAX_TRAY)]
    FullTray,
    #[error("the tray holds more pieces than the board has empty squares")]
    NoRoom,
    #[error("the name is longer than {} characters", Level::MAX_LABEL)]
    LongName,
    #[error("the difficulty is longer than {} characters", Level::MAX_LABEL)]
    LongDifficulty,
}

/// A puzzle that can be played, though it need not have a solution. It is stored as its text, and
/// dereferences to its [`Draft`].
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Level(Draft);

/// What still keeps a board from being solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checklist {
    /// The pieces that are still in the tray.
    pub unplaced: Vec<Kind>,
    pub untouched: Squares,
    pub lit: usize,
    /// Targets that must be lit and are not.
    pub dark: Squares,
}

/// Why a board is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Unsolved {
    #[error("the given piece on {0} has been changed")]
    Tampered(Square),
    #[error("the pieces added are not those of the tray")]
    OtherPieces,
    #[error("the beam does not touch the piece on {0}")]
    Untouched(Square),
    #[error("the target on {0} must be lit")]
    Dark(Square),
    #[error("the number of targets lit is {lit}, not {wanted}")]
    Miscounted { lit: usize, wanted: usize },
}

impl Level {
    pub const MAX_TRAY: usize = 12;
    /// The most characters in a name or a difficulty.
    pub const MAX_LABEL: usize = 80;

    pub fn new(mut draft: Draft) -> Result<Self, Flaw> {
        draft.name = one_line(&draft.name);
        draft.difficulty = one_line(&draft.difficulty).to_lowercase();
        draft.tray.sort();
        let can_turn = draft.board.squares_of(|kind| kind != Kind::Blocker);
        draft.loose = draft.loose.filter(|&square| can_turn.contains(square)).collect();

        let lasers = draft.kinds().filter(|&kind| kind == Kind::Laser).count();
        let (wanted, pieces) = (draft.targets, draft.kinds().filter(|it| it.is_target()).count());
        let flaws = [
            (lasers == 0, Flaw::NoLaser),
            (lasers > 1, Flaw::SecondLaser),
            (wanted > pieces, Flaw::TooFewTargets { wanted, pieces }),
            (draft.tray.contains(&Kind::Blocker), Flaw::BlockerInTray),
            (draft.tray.len() > Self::MAX_TRAY, Flaw::FullTray),
            (draft.tray.len() > draft.board.empty_squares().len(), Flaw::NoRoom),
            (draft.name.chars().count() > Self::MAX_LABEL, Flaw::LongName),
            (draft.difficulty.chars().count() > Self::MAX_LABEL, Flaw::LongDifficulty),
        ];
        flaws.into_iter().find(|(found, _)| *found).map_or(Ok(Self(draft)), |(_, flaw)| Err(flaw))
    }

    /// The same puzzle under another name, unless that is too long.
    pub fn named(&self, name: &str) -> Result<Self, Flaw> {
        Self::new(Draft { name: name.to_owned(), ..self.0.clone() })
    }

    /// Whether `board`, from whatever source, solves this level.
    pub fn check(&self, board: &Board) -> Result<(), Unsolved> {
        for (square, given) in self.board.pieces() {
            let turned = board[square].is_some_and(|piece| piece.kind() == given.kind());
            if !(board[square] == Some(given) || turned && self.loose.contains(square)) {
                return Err(Unsolved::Tampered(square));
            }
        }
        let Checklist { unplaced, mut untouched, lit, mut dark } = self.checklist(board);
        if !unplaced.is_empty() || self.added(board).count() != self.tray.len() {
            Err(Unsolved::OtherPieces)
        } else if let Some(square) = untouched.next() {
            Err(Unsolved::Untouched(square))
        } else if let Some(square) = dark.next() {
            Err(Unsolved::Dark(square))
        } else if lit != self.targets {
            Err(Unsolved::Miscounted { lit, wanted: self.targets })
        } else {
            Ok(())
        }
    }

    pub fn checklist(&self, board: &Board) -> Checklist {
        let beam = Beam::trace(board);
        let mut unplaced = self.tray.clone();
        for kind in self.added(board) {
            if let Some(place) = unplaced.iter().position(|&waiting| waiting == kind) {
                unplaced.remove(place);
            }
        }
        Checklist {
            unplaced,
            untouched: board.squares_of(|kind| kind != Kind::Blocker).without(beam.touched),
            lit: beam.lit.len(),
            dark: board.squares_of(|kind| kind == Kind::MarkedTarget).without(beam.lit),
        }
    }

    fn added(&self, board: &Board) -> impl Iterator<Item = Kind> {
        self.board.empty_squares().filter_map(|square| Some(board[square]?.kind()))
    }
}

impl std::ops::Deref for Level {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl Draft {
    /// Every piece, given or in the tray.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.board.pieces().map(|(_, piece)| piece.kind()).chain(self.tray.iter().copied())
    }
}

/// The words of `text`, so that no name can break the line that it is written on.
fn one_line(text: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
