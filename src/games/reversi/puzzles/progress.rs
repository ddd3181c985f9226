//! How a player has done at the puzzles, and which of their mistakes are waiting.

use reversi::Position;
use reversi_engine::{Grade, Puzzle};
use serde::{Deserialize, Serialize};

use crate::browser::Millis;
use crate::storage::{self, Stored, Versioned};

/// In tenths of a grade. They balance where a player solves about two puzzles in three.
const GAIN: u8 = 3;
const LOSS: u8 = 6;
/// A run of successes shows that the grade is too low, so each further one gains more, up to this.
const GREATEST_GAIN: u8 = 10;
const MOST_MISTAKES: usize = 200;
const MOST_REMEMBERED: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// In tenths of a grade.
    skill: u8,
    pub solved: u32,
    pub missed: u32,
    /// How many were solved since the last was missed.
    pub streak: u32,
    /// The fresh puzzle that is not decided yet, which a reload finds again.
    pub current: Option<Puzzle>,
    /// The next to come back is the first.
    pub mistakes: Vec<Position>,
    /// The checksums of the latest positions that were scored or taken as mistakes. None is twice.
    met: Vec<u32>,
    /// The games up to this moment have been searched for missed wins.
    pub searched_until: Millis,
}

pub enum Action {
    Begin(Puzzle),
    /// It was solved at the first try and without help, or it no longer can be.
    Score {
        position: Position,
        is_solved: bool,
    },
    ChooseGrade(Grade),
    /// The missed wins of the games up to a moment.
    Searched {
        until: Millis,
        missed: Vec<Position>,
    },
}

impl Versioned for PuzzleProgress {}

impl Stored for PuzzleProgress {
    const NAME: &'static str = "reversi-puzzles";
    type Action = Action;

    fn subject() -> String {
        t!(subject_puzzles).into()
    }

    fn fresh(_: u64) -> Self {
        let (mistakes, met) = (Vec::new(), Vec::new());
        Self {
            skill: 20,
            solved: 0,
            missed: 0,
            streak: 0,
            current: None,
            mistakes,
            met,
            searched_until: 0,
        }
    }

    fn reduce(&mut self, action: Action, _: Millis) {
        match action {
            Action::Begin(puzzle) => self.current = Some(puzzle),
            Action::Score { position, is_solved } => self.score(position, is_solved),
            Action::ChooseGrade(grade) => {
                (self.skill, self.current) = (10 * grade.number() + 5, None)
            }
            Action::Searched { until, missed } => {
                self.searched_until = until;
                self.add_mistakes(missed);
            }
        }
    }
}

impl PuzzleProgress {
    pub fn grade(&self) -> Grade {
        Grade::from(self.skill / 10)
    }

    /// Returns how many of them are new.
    pub fn add_mistakes(&mut self, mut positions: Vec<Position>) -> usize {
        positions.retain(|&position| self.meet(position));
        positions.iter().for_each(|&position| self.queue(position));
        positions.len()
    }

    /// Takes the counts of whichever has done more, and returns how many mistakes were new.
    pub fn merge(&mut self, theirs: Self) -> usize {
        if theirs.solved.saturating_add(theirs.missed) > self.solved.saturating_add(self.missed) {
            (self.skill, self.solved, self.missed) = (theirs.skill, theirs.solved, theirs.missed);
            self.streak = theirs.streak;
        }
        self.add_mistakes(theirs.mistakes)
    }

    fn score(&mut self, position: Position, is_solved: bool) {
        self.mistakes.retain(|&it| it != position);
        if !is_solved {
            self.queue(position);
        }
        if self.meet(position) {
            let count = if is_solved { &mut self.solved } else { &mut self.missed };
            *count = count.saturating_add(1);
            self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        }
        // Only a fresh puzzle was made for the player's grade, so only it tells whether that is right.
        if self.current.take_if(|it| it.position == position).is_some() {
            let gain =
                self.streak.saturating_sub(1).saturating_add(GAIN.into()).min(GREATEST_GAIN.into());
            let skill = if is_solved {
                self.skill.saturating_add(gain as u8)
            } else {
                self.skill.saturating_sub(LOSS)
            };
            self.skill =
                skill.clamp(10 * Grade::EASIEST.number(), 10 * Grade::HARDEST.number() + 9);
        }
    }

    fn queue(&mut self, position: Position) {
        self.mistakes.push(position);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
    }

    /// Returns whether it is new.
    fn meet(&mut self, position: Position) -> bool {
        let checksum = storage::checksum(&position.to_string());
        let is_new = !self.met.contains(&checksum);
        self.met.extend(is_new.then_some(checksum));
        self.met.drain(..self.met.len().saturating_sub(MOST_REMEMBERED));
        is_new
    }
}

#[cfg(test)]
mod tests {
    use game::{Game, Rng};

    use super::*;

    fn positions() -> impl Iterator<Item = Position> {
        let mut rng = Rng::with_seed(1);
        std::iter::repeat_with(move || {
            let next = |it: &Position| it.after(&rng.choice(it.legal_moves())?).ok();
            std::iter::successors(Some(Position::START), next).take(30).last().unwrap()
        })
    }

    #[test]
    fn the_grade_settles_at_the_edge_of_what_a_player_can_solve() {
        for hardest_solved in [1, 4, 6] {
            let mut progress = PuzzleProgress::fresh(0);
            for (round, position) in positions().take(60).enumerate() {
                let grade = progress.grade();
                assert!(round < 12 || grade.number().abs_diff(hardest_solved) <= 1, "{grade:?}");
                progress.reduce(Action::Begin(Puzzle { position, winning: Vec::new(), grade }), 0);
                progress.reduce(
                    Action::Score { position, is_solved: grade.number() <= hardest_solved },
                    0,
                );
            }
        }
    }

    #[test]
    fn a_mistake_comes_back_until_it_is_solved_and_a_puzzle_counts_once() {
        let (mut progress, all) =
            (PuzzleProgress::fresh(0), positions().take(2).collect::<Vec<_>>());
        progress.add_mistakes(vec![all[0]]);
        progress.score(all[1], false);
        progress.score(all[0], false);
        assert_eq!(progress.mistakes, [all[1], all[0]]);
        all.iter().for_each(|&position| progress.score(position, true));
        assert_eq!(progress.add_mistakes(all), 0);
        assert_eq!((progress.mistakes.len(), progress.solved, progress.missed), (0, 0, 1));
    }
}
