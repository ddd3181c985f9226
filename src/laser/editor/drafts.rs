use std::mem;
use std::rc::Rc;

use laser::{Draft, Kind, Level, Piece, Square};
use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::storage::{Stored, Versioned};

const MAX_UNDOS: usize = 100;

/// The player's own levels, finished or not. Every change is kept at once, and can be undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelDrafts {
    /// The one in the editor.
    pub open: Draft,
    /// The others, the latest first.
    pub shelf: Rc<Vec<Draft>>,
    #[serde(skip)]
    tool: Option<Kind>,
    #[serde(skip)]
    past: Vec<(Draft, Rc<Vec<Draft>>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Name(String),
    Difficulty(String),
    Targets(usize),
    /// Chooses what a tap puts down.
    Tool(Kind),
    /// Turns the piece on the square, or puts one there.
    Tap(Square),
    Put(Kind, Square),
    /// The two squares exchange what they hold.
    Swap(Square, Square),
    Lock(Square, bool),
    Remove(Square),
    /// From the board to the tray.
    Stow(Square),
    Stock(Kind),
    Unstock(Kind),
    New,
    /// Takes a level from this place on the shelf.
    Open(usize),
    /// Opens the first of these, and shelves the others.
    Import(Vec<Draft>),
    Delete,
    Undo,
}

fn blank() -> Draft {
    Draft { targets: 1, ..Draft::default() }
}

impl LevelDrafts {
    /// Those that can be played.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        [&self.open].into_iter().chain(&*self.shelf).filter_map(|it| Level::new(it.clone()).ok())
    }

    pub fn tool(&self) -> Kind {
        self.tool.unwrap_or(Kind::Laser)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Shelves the levels that this lacks, and returns how many that was.
    pub fn merge(&mut self, theirs: Self) -> usize {
        let shelf = Rc::make_mut(&mut self.shelf);
        let shelved = shelf.len();
        for draft in [&theirs.open].into_iter().chain(&*theirs.shelf) {
            if *draft != blank() && *draft != self.open && !shelf.contains(draft) {
                shelf.push(draft.clone());
            }
        }
        shelf.len() - shelved
    }

    fn switch_to(&mut self, draft: Draft) {
        let (closed, shelf) = (mem::replace(&mut self.open, draft), Rc::make_mut(&mut self.shelf));
        if closed != blank() {
            shelf.insert(0, closed);
        }
        shelf.retain(|shelved| *shelved != self.open);
    }

    fn apply(&mut self, edit: Edit) {
        let Draft { name, difficulty, targets, tray, board, loose } = &mut self.open;
        match edit {
            Edit::Name(text) => *name = text,
            Edit::Difficulty(text) => *difficulty = text,
            Edit::Targets(number) => *targets = number,
            Edit::Tool(kind) => self.tool = Some(kind),
            Edit::Tap(at) => match board[at] {
                Some(piece) => board[at] = Some(piece.turned()),
                None => self.apply(Edit::Put(self.tool(), at)),
            },
            Edit::Put(kind, at) => {
                board[at] = Some(Piece::new(kind, 0));
                loose.set(at, false);
            }
            Edit::Swap(one, other) => {
                (board[one], board[other]) = (board[other], board[one]);
                let were_loose = *loose;
                loose.set(one, were_loose.contains(other));
                loose.set(other, were_loose.contains(one));
            }
            Edit::Lock(at, locked) => loose.set(at, !locked),
            Edit::Remove(at) | Edit::Stow(at) => {
                let kind = board[at].take().map(Piece::kind);
                tray.extend(kind.filter(|_| edit == Edit::Stow(at)));
                loose.set(at, false);
            }
            Edit::Stock(kind) => tray.push(kind),
            Edit::Unstock(kind) => {
                if let Some(place) = tray.iter().position(|&stocked| stocked == kind) {
                    tray.remove(place);
                }
            }
            Edit::New => self.switch_to(blank()),
            Edit::Open(place) => {
                if let Some(draft) = self.shelf.get(place) {
                    self.switch_to(draft.clone());
                }
            }
            Edit::Import(drafts) => {
                drafts.into_iter().rev().for_each(|draft| self.switch_to(draft))
            }
            Edit::Delete => {
                self.open = blank();
                self.apply(Edit::Open(0));
            }
            Edit::Undo => {
                if let Some(before) = self.past.pop() {
                    (self.open, self.shelf) = before;
                }
            }
        }
    }
}

impl Versioned for LevelDrafts {}

impl Stored for LevelDrafts {
    const NAME: &'static str = "laser-editor";
    type Action = Edit;

    fn subject() -> String {
        t!(subject_laser_levels).into()
    }

    fn fresh(_: u64) -> Self {
        Self { open: blank(), shelf: Rc::default(), tool: None, past: Vec::new() }
    }

    fn reduce(&mut self, edit: Edit, _: Millis) {
        if !matches!(edit, Edit::Undo | Edit::Tool(_)) {
            self.past.drain(..self.past.len().saturating_sub(MAX_UNDOS - 1));
            self.past.push((self.open.clone(), self.shelf.clone()));
        }
        self.apply(edit);
        self.open.tray.sort();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(drafts: &LevelDrafts) -> Vec<&str> {
        [&drafts.open].into_iter().chain(&*drafts.shelf).map(|it| it.name.as_str()).collect()
    }

    #[test]
    fn no_level_is_lost_or_doubled_and_a_deletion_can_be_undone() {
        let named = |name: &str| Draft { name: name.into(), ..blank() };
        let mut drafts = LevelDrafts::fresh(0);
        for (edit, expected) in [
            (Edit::Name("a".into()), &["a"][..]),
            (Edit::New, &["", "a"]),
            (Edit::Import(vec![named("b"), named("c"), named("a")]), &["b", "c", "a"]),
            (Edit::Open(1), &["a", "b", "c"]),
            (Edit::Delete, &["b", "c"]),
            (Edit::Undo, &["a", "b", "c"]),
        ] {
            drafts.reduce(edit, 0);
            assert_eq!(names(&drafts), expected);
        }
    }

    #[test]
    fn a_save_of_version_1_opens() {
        let text = include_str!("../../../tests/fixtures/laser-editor.v1.json");
        let drafts: LevelDrafts = crate::storage::decode(text).unwrap();
        assert_eq!(names(&drafts), ["Half done", "Corner"]);
        assert_eq!(drafts.levels().map(|level| level.id()).collect::<Vec<_>>(), ["1-D-Le12tn11"]);
    }
}
