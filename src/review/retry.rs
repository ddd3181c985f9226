//! Trying one side's mistakes again, one after the other, for a score.

use game::Seat;

use super::judgement::Judgement;
use super::{Grade, ReviewGame, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Retry<G: ReviewGame> {
    pub seat: Seat,
    /// As they were judged when it began, so that a deeper search cannot change the task.
    pub mistakes: Vec<Judgement<G>>,
    /// For each mistake that has been answered or passed: whether the first try was right.
    pub first_tries: Vec<bool>,
    /// The mistake in hand. Past the last, the score is shown.
    pub index: usize,
    pub answer: Option<G::Event>,
    pub revealed: bool,
}

#[derive(Clone, Copy)]
pub enum RetryAction {
    TryAgain,
    Reveal,
    /// Leaves the mistake with this index, if it is still the one in hand.
    Leave(usize),
}

impl<G: ReviewGame> Retry<G> {
    pub fn new(seat: Seat, mistakes: Vec<Judgement<G>>) -> Self {
        Self { seat, mistakes, first_tries: Vec::new(), index: 0, answer: None, revealed: false }
    }

    pub fn mistake(&self) -> Option<&Judgement<G>> {
        self.mistakes.get(self.index)
    }

    pub fn is_asking(&self) -> bool {
        self.mistake().is_some() && self.answer.is_none()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let mistake = self.mistake()?;
        mistake.state.judge(self.answer.as_ref()?, &mistake.analysis).map(Into::into)
    }

    pub fn is_solved(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.grade <= Grade::Good)
    }

    /// How many were right at the first try.
    pub fn score(&self) -> usize {
        self.first_tries.iter().filter(|&&is_right| is_right).count()
    }

    pub fn give(&mut self, answer: G::Event) {
        self.answer = Some(answer);
        self.count(self.is_solved());
    }

    pub fn act(&mut self, action: RetryAction) {
        match action {
            RetryAction::TryAgain => {}
            RetryAction::Reveal => {
                self.count(false);
                self.revealed = true;
            }
            RetryAction::Leave(index) if index == self.index => {
                self.count(false);
                (self.index, self.revealed) = (index + 1, false);
            }
            RetryAction::Leave(_) => return,
        }
        self.answer = None;
    }

    /// Only the first thing that is done about a mistake counts.
    fn count(&mut self, is_right: bool) {
        if self.first_tries.len() == self.index {
            self.first_tries.push(is_right);
        }
    }
}
