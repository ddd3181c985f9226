use std::rc::Rc;

use game::{History, Record};

use super::TableGame;

/// One position of `Learn`, in which the player makes one decision.
pub struct Lesson<G: TableGame> {
    pub history: Rc<History<G>>,
    pub task: &'static str,
    /// What it has shown, once it is done.
    pub moral: &'static str,
    /// One decision that does the task, for the hint.
    pub answer: G::Decision,
    /// Whether the last event of a history does the task.
    pub is_done: fn(&History<G>) -> bool,
}

/// The position of a lesson, which a test holds to be legal.
pub fn position<G: TableGame>(setup: G::Setup, events: Vec<G::Event>) -> Rc<History<G>> {
    History::replay(Record { setup, events }).expect("a lesson's moves are legal").into()
}

/// A square or a position of a lesson, which a test holds to be well written.
pub fn parsed<T: std::str::FromStr>(text: &str) -> T {
    text.parse().ok().expect("a lesson is well written")
}

pub fn parsed_each<T: std::str::FromStr>(words: &str) -> Vec<T> {
    words.split_whitespace().map(parsed).collect()
}
