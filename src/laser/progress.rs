use std::collections::BTreeMap;
use std::rc::Rc;

use game::History;
use laser::{Attempt, Board, Level};
use serde::{Deserialize, Serialize};

use super::selection::{Gesture, Selection};
use crate::browser::Millis;
use crate::storage::{Stored, Versioned};

/// Older attempts are forgotten, but never that their level was solved.
const MAX_ATTEMPTS: usize = 200;

/// What the player has done in every level. A level is known by its id, whatever its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The latest comes last.
    attempts: Vec<Rc<History<Attempt>>>,
    solutions: BTreeMap<String, Board>,
    /// The id of the level that was touched last, and what is selected in it.
    #[serde(skip)]
    selection: Option<(String, Selection)>,
}

pub enum Step {
    Gesture(Gesture),
    Undo,
    Redo,
}

impl Progress {
    /// The attempt at `level` as it stands, which may be a new one.
    pub fn attempt(&self, level: &Rc<Level>) -> Rc<History<Attempt>> {
        let kept = self.place_of(level).map(|place| self.attempts[place].clone());
        kept.unwrap_or_else(|| Rc::new(History::new(level.clone())))
    }

    pub fn selection(&self, level: &Level) -> Selection {
        let held = self.selection.as_ref().filter(|(id, _)| *id == level.id());
        held.map(|&(_, selection)| selection).unwrap_or_default()
    }

    /// The board with which the player solved `level`.
    pub fn solution(&self, level: &Level) -> Option<&Board> {
        self.solutions.get(&level.id())
    }

    /// The level that was played last, unless it is solved.
    pub fn unfinished(&self) -> Option<&Level> {
        let level = self.attempts.last()?.setup();
        self.solution(level).is_none().then_some(level)
    }

    pub fn has_solutions(&self) -> bool {
        !self.solutions.is_empty()
    }

    /// Adds the solutions and attempts that this lacks. Returns how many levels are newly solved.
    pub fn merge(&mut self, theirs: Self) -> usize {
        for attempt in theirs.attempts.into_iter().rev() {
            if self.attempts.len() < MAX_ATTEMPTS && self.place_of(attempt.setup()).is_none() {
                self.attempts.insert(0, attempt);
            }
        }
        let solved = self.solutions.len();
        for (id, board) in theirs.solutions {
            self.solutions.entry(id).or_insert(board);
        }
        self.solutions.len() - solved
    }

    fn place_of(&self, level: &Level) -> Option<usize> {
        let id = level.id();
        self.attempts.iter().rposition(|attempt| attempt.setup().id() == id)
    }

    fn file(&mut self, attempt: History<Attempt>) {
        let level = attempt.setup();
        if attempt.status().is_over() {
            self.solutions.insert(level.id(), *attempt.state().board());
        }
        let is_full = self.attempts.len() >= MAX_ATTEMPTS;
        if let Some(replaced) = self.place_of(level).or(is_full.then_some(0)) {
            self.attempts.remove(replaced);
        }
        self.attempts.push(Rc::new(attempt));
    }
}

impl Versioned for Progress {}

impl Stored for Progress {
    const NAME: &'static str = "laser";
    type Action = (Rc<Level>, Step);

    fn subject() -> String {
        t!(subject_laser_progress).into()
    }

    fn fresh(_: u64) -> Self {
        Self::default()
    }

    fn reduce(&mut self, (level, step): Self::Action, _: Millis) {
        let mut attempt = Rc::unwrap_or_clone(self.attempt(&level));
        let (mut selection, ply) = (Selection::default(), attempt.ply());
        match step {
            Step::Gesture(gesture) => {
                selection = self.selection(&level).make(gesture, &mut attempt)
            }
            Step::Undo => attempt.go_to(ply.saturating_sub(1)),
            Step::Redo => attempt.go_to(ply + 1),
        }
        self.selection = Some((level.id(), selection));
        if attempt.ply() != ply {
            self.file(attempt);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::laser::board::Grip;

    fn level(id: &str) -> Rc<Level> {
        Rc::new(Level::from_link(id).unwrap())
    }

    #[test]
    fn a_level_stays_solved_after_a_reset_and_under_another_name() {
        let (mut progress, level) = (Progress::default(), level("1--ln3Tw20"));
        let a1 = Grip::On("a1".parse().unwrap());
        progress.reduce((level.clone(), Step::Gesture(Gesture::Tap(a1))), 0);
        progress.reduce((level.clone(), Step::Gesture(Gesture::Reset)), 0);
        let solution = progress.solution(&level.named("Another").unwrap());
        assert_eq!(solution, Some(&"Le3Tw20".parse().unwrap()));
        assert_eq!((progress.attempts.len(), progress.unfinished()), (1, None));
    }

    #[test]
    fn a_save_of_version_1_opens() {
        let text = include_str!("../../tests/fixtures/laser.v1.json");
        let progress: Progress = crate::storage::decode(text).unwrap();
        assert!(progress.solution(&laser::built_in()[0]).is_some());
        assert_eq!(progress.unfinished(), Some(&laser::built_in()[1]));
    }
}
