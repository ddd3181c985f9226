//! The level format, which `docs/laser.md` describes.

#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use crate::{Draft, Flaw, Kind, Level, Piece, SIZE, Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("there is no level here")]
    Empty,
    #[error("there is more than one level here")]
    SeveralLevels,
    #[error("`{0}` is an unknown heading: use name, difficulty, targets or add")]
    UnknownHeading(String),
    #[error("this level already has a `{0}` line")]
    Repeated(&'static str),
    #[error("`{0}` is not a number of targets")]
    NotANumber(String),
    #[error("this level has no `targets` line above its rows")]
    NoTargets,
    #[error("`{0}` is an unknown piece: use L, T, M, S, D, C or B, and a dot for an empty square")]
    UnknownPiece(String),
    #[error("`{word}`: a {} is followed by one of {}", .kind.name(), marks(*.kind))]
    NoTurn { word: String, kind: Kind },
    #[error("the row is too {}: it needs {SIZE} squares and has {}", if *.0 < SIZE { "short" } else { "long" }, .0)]
    RowLength(usize),
    #[error("a level needs {SIZE} rows, and this one has {0}")]
    MissingRows(usize),
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

fn marks(kind: Kind) -> String {
    kind.marks().iter().map(char::to_string).collect::<Vec<_>>().join(" ")
}

/// Every level in `text`: at least one.
pub fn read(text: &str) -> Result<Vec<Level>, ReadError> {
    let (mut levels, mut reader) = (Vec::new(), Reader::default());
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let line = line.trim_start_matches(is_spacing).trim_end();
        if line.is_empty() || line.starts_with('#') || line.starts_with("```") {
            continue;
        }
        reader.take(number, line)?;
        if reader.rows.len() == SIZE {
            levels.push(std::mem::take(&mut reader).finish()?);
        }
    }
    match reader.start {
        Some(_) => Err(reader.cut_short()),
        None if levels.is_empty() => Err(ReadError { line: 1, cause: Cause::Empty }),
        None => Ok(levels),
    }
}

fn is_spacing(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '\u{feff}' | '\u{200b}')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_spacing).filter(|word| !word.is_empty())
}

/// Enough of `text` to find it by.
fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

/// One level as far as it is read, with the line that each part came from.
#[derive(Default)]
struct Reader {
    draft: Draft,
    start: Option<usize>,
    headings: Vec<(&'static str, usize)>,
    rows: Vec<usize>,
}

impl Reader {
    fn take(&mut self, number: usize, line: &str) -> Result<(), ReadError> {
        self.start.get_or_insert(number);
        match line.split_once(':') {
            Some(_) if !self.rows.is_empty() => return Err(self.cut_short()),
            Some((heading, value)) => self.heading(number, heading.trim(), value.trim()),
            None => self.row(number, line),
        }
        .map_err(|cause| ReadError { line: number, cause })
    }

    fn heading(&mut self, number: usize, heading: &str, value: &str) -> Result<(), Cause> {
        let heading = ["name", "difficulty", "targets", "add"]
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(heading))
            .ok_or_else(|| Cause::UnknownHeading(excerpt(heading)))?;
        if self.line_of(heading).is_some() {
            return Err(Cause::Repeated(heading));
        }
        self.headings.push((heading, number));
        match heading {
            "name" => self.draft.name = value.to_owned(),
            "difficulty" => self.draft.difficulty = value.to_owned(),
            "targets" => {
                self.draft.targets =
                    value.parse().map_err(|_| Cause::NotANumber(excerpt(value)))?;
            }
            _ => self.draft.tray = tray(value)?,
        }
        Ok(())
    }

    fn row(&mut self, number: usize, line: &str) -> Result<(), Cause> {
        let mut cells = Vec::new();
        for word in words(line) {
            read_cells(word, &mut cells)?;
        }
        if cells.len() != SIZE {
            return Err(Cause::RowLength(cells.len()));
        }
        for (square, cell) in Square::all().skip(SIZE * self.rows.len()).zip(cells) {
            self.draft.board[square] = cell.map(|(piece, _)| piece);
            self.draft.loose.set(square, cell.is_some_and(|(_, loose)| loose));
        }
        self.rows.push(number);
        Ok(())
    }

    fn line_of(&self, heading: &str) -> Option<usize> {
        self.headings.iter().find(|(seen, _)| *seen == heading).map(|&(_, line)| line)
    }

    fn error(&self, line: Option<usize>, cause: Cause) -> ReadError {
        ReadError { line: line.or(self.start).unwrap_or(1), cause }
    }

    fn cut_short(&self) -> ReadError {
        self.error(self.rows.last().copied(), Cause::MissingRows(self.rows.len()))
    }

    fn finish(self) -> Result<Level, ReadError> {
        let level = Level::new(self.draft.clone()).map_err(|flaw| {
            let line = match flaw {
                Flaw::NoLaser => None,
                Flaw::SecondLaser => {
                    let lasers = self.draft.board.squares_of(|kind| kind == Kind::Laser);
                    lasers.take(2).last().map(|at| self.rows[at.row()]).or(self.line_of("add"))
                }
                Flaw::TooFewTargets { .. } => self.line_of("targets"),
                Flaw::BlockerInTray | Flaw::FullTray | Flaw::NoRoom => self.line_of("add"),
                Flaw::LongName => self.line_of("name"),
                Flaw::LongDifficulty => self.line_of("difficulty"),
            };
            self.error(line, flaw.into())
        })?;
        self.line_of("targets").map(|_| level).ok_or_else(|| self.error(None, Cause::NoTargets))
    }
}

fn tray(list: &str) -> Result<Vec<Kind>, Cause> {
    if ["none", "-"].iter().any(|nothing| nothing.eq_ignore_ascii_case(list)) {
        return Ok(Vec::new());
    }
    let kind =
        |word, letter| Kind::from_letter(letter).ok_or_else(|| Cause::UnknownPiece(excerpt(word)));
    words(list).flat_map(|word| word.chars().map(move |letter| kind(word, letter))).collect()
}

/// Adds the squares that `word` spells, each with its piece and whether that turns. The spaces
/// between squares may be left out.
fn read_cells(word: &str, cells: &mut Vec<Option<(Piece, bool)>>) -> Result<(), Cause> {
    let mut letters = word.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '.' {
            cells.push(None);
            continue;
        }
        let kind = Kind::from_letter(letter).ok_or_else(|| Cause::UnknownPiece(excerpt(word)))?;
        let quarters = (kind.marks().iter())
            .position(|mark| letters.next_if(|next| next.eq_ignore_ascii_case(mark)).is_some());
        let loose = letters.next_if_eq(&'?').is_some();
        // How a piece that turns stands at first makes no difference to the puzzle.
        if quarters.is_none() && !loose && kind != Kind::Blocker {
            return Err(Cause::NoTurn { word: excerpt(word), kind });
        }
        cells.push(Some((Piece::new(kind, quarters.unwrap_or(0)), loose)));
    }
    Ok(())
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, value) in [("name", &self.name), ("difficulty", &self.difficulty)] {
            if !value.is_empty() {
                writeln!(f, "{heading}: {value}")?;
            }
        }
        write!(f, "targets: {}\nadd:", self.targets)?;
        self.tray.iter().try_for_each(|kind| write!(f, " {}", kind.letter()))?;
        writeln!(f)?;
        for square in Square::all() {
            let cell = match self.board[square] {
                Some(piece) if self.loose.contains(square) => format!("{piece}?"),
                Some(piece) => piece.to_string(),
                None => ".".to_owned(),
            };
            if square.column() == SIZE - 1 {
                writeln!(f, "{cell}")
            } else {
                write!(f, "{cell:4}")
            }?;
        }
        Ok(())
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let several = ReadError { line: 1, cause: Cause::SeveralLevels };
        <[Self; 1]>::try_from(read(text)?).map(|[level]| level).or(Err(several))
    }
}
