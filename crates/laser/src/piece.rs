//! The pieces, and what each does to a beam.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Laser,
    Target,
    /// A target that must be lit.
    MarkedTarget,
    Splitter,
    DoubleMirror,
    Checkpoint,
    Blocker,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Laser,
        Self::Target,
        Self::MarkedTarget,
        Self::Splitter,
        Self::DoubleMirror,
        Self::Checkpoint,
        Self::Blocker,
    ];

    pub const fn letter(self) -> char {
        ['L', 'T', 'M', 'S', 'D', 'C', 'B'][self as usize]
    }

    /// In either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Laser => "laser",
            Self::Target => "target",
            Self::MarkedTarget => "starred target",
            Self::Splitter => "splitter",
            Self::DoubleMirror => "double mirror",
            Self::Checkpoint => "checkpoint",
            Self::Blocker => "blocker",
        }
    }

    pub const fn is_target(self) -> bool {
        matches!(self, Self::Target | Self::MarkedTarget)
    }

    /// How each of its turns is written, a quarter turn clockwise apart.
    pub const fn marks(self) -> &'static [char] {
        match self {
            Self::Laser | Self::Target | Self::MarkedTarget => &['^', '>', 'v', '<'],
            Self::Splitter | Self::DoubleMirror => &['/', '\\'],
            Self::Checkpoint => &['|', '-'],
            Self::Blocker => &[],
        }
    }

    const fn turn_count(self) -> usize {
        if self.marks().is_empty() { 1 } else { self.marks().len() }
    }

    /// Every way that it can stand.
    pub fn turns(self) -> impl Iterator<Item = Piece> + Clone {
        (0..self.turn_count()).map(move |quarters| Piece::new(self, quarters))
    }
}

/// A piece as it stands. Turns that look and act alike are one value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "(Kind, u8)", from = "(Kind, u8)")]
pub struct Piece {
    kind: Kind,
    facing: Heading,
}

/// What becomes of a beam that reaches a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meeting {
    /// It goes on, and the piece is not touched.
    Misses,
    /// A blind face stops it.
    Stops,
    Lights,
    Leaves(Heading),
    /// It goes straight on, and this way too.
    Splits(Heading),
}

impl Meeting {
    pub const fn touches(self) -> bool {
        !matches!(self, Self::Misses | Self::Stops)
    }

    /// Where a beam that came with `heading` goes on.
    pub const fn onward(self, heading: Heading) -> [Option<Heading>; 2] {
        match self {
            Self::Misses => [Some(heading), None],
            Self::Stops | Self::Lights => [None, None],
            Self::Leaves(onward) => [Some(onward), None],
            Self::Splits(reflected) => [Some(heading), Some(reflected)],
        }
    }
}

impl Piece {
    /// `quarters` are turns clockwise from `^`, `/` or `|`.
    pub const fn new(kind: Kind, quarters: usize) -> Self {
        Self { kind, facing: Heading::ALL[quarters % kind.turn_count()] }
    }

    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Where a laser or a target points. The other pieces face north or east.
    pub const fn facing(self) -> Heading {
        self.facing
    }

    pub const fn quarters(self) -> usize {
        self.facing as usize
    }

    /// After a quarter turn clockwise.
    #[must_use]
    pub const fn turned(self) -> Self {
        Self::new(self.kind, self.quarters() + 1)
    }

    #[inline]
    pub(crate) fn meet(self, heading: Heading) -> Meeting {
        use Heading::{East, North, South, West};
        // Worked out for the piece unturned, and then turned with it.
        let turned = |heading: Heading| heading.turned(self.quarters());
        let heading = heading.turned(4 - self.quarters());
        let reflected = turned([East, North, West, South][heading as usize]);
        match (self.kind, heading) {
            (Kind::Blocker, _) => Meeting::Misses,
            (Kind::Splitter, _) => Meeting::Splits(reflected),
            (Kind::DoubleMirror, _) => Meeting::Leaves(reflected),
            (Kind::Checkpoint, North | South) => Meeting::Leaves(turned(heading)),
            (Kind::Target | Kind::MarkedTarget, South) => Meeting::Lights,
            (Kind::Target | Kind::MarkedTarget, North) => Meeting::Leaves(turned(West)),
            (Kind::Target | Kind::MarkedTarget, East) => Meeting::Leaves(turned(South)),
            (Kind::Laser | Kind::Checkpoint | Kind::Target | Kind::MarkedTarget, _) => {
                Meeting::Stops
            }
        }
    }
}

impl From<(Kind, u8)> for Piece {
    fn from((kind, quarters): (Kind, u8)) -> Self {
        Self::new(kind, quarters.into())
    }
}

impl From<Piece> for (Kind, u8) {
    fn from(piece: Piece) -> Self {
        (piece.kind, piece.facing as u8)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind.letter())?;
        self.kind.marks().get(self.quarters()).map_or(Ok(()), |mark| write!(f, "{mark}"))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
