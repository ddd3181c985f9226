//! A game under review: its tree, the place on the board, and any retry.

use std::rc::Rc;

use game::{History, Rng, Seat};
use yew::Reducible;

use super::ReviewGame;
use super::bookmark::Bookmark;
use super::retry::{Retry, RetryAction};
use super::tree::{NodeId, Tree};
use crate::text::Worded;

#[derive(Clone, Debug, PartialEq)]
pub struct Study<G: ReviewGame> {
    pub tree: Tree<G>,
    pub at: NodeId,
    /// While there is one, it has the board.
    pub retry: Option<Retry<G>>,
    pub draft: Option<G::Draft>,
    pub refusal: Option<String>,
    /// The variations as they were before a deletion that has only just happened.
    pub before_deleting: Option<Vec<Vec<G::Event>>>,
}

pub enum Action<G: ReviewGame> {
    Show(NodeId),
    Step(isize),
    /// Any dice come from `seed`.
    Decide {
        decision: G::Decision,
        seed: u64,
    },
    Draft(G::Draft),
    Refuse(Option<String>),
    /// Adds `line` after the node `from`, and shows so many of its moves.
    Follow {
        from: NodeId,
        line: Vec<G::Event>,
        moves: usize,
    },
    /// Adds variations, each from the first move of the game.
    Add(Vec<Vec<G::Event>>),
    /// Deletes the variation on the board, back to where it branches off.
    Delete,
    StartRetry(Retry<G>),
    Retry(RetryAction),
    Return(Bookmark<G>),
}

impl<G: ReviewGame> Study<G> {
    pub fn new(game: &History<G>) -> Self {
        let (tree, at) = (Tree::new(game), game.ply());
        Self { tree, at, retry: None, draft: None, refusal: None, before_deleting: None }
    }

    /// The line on the board, with its cursor at the state that is shown.
    pub fn line(&self) -> History<G> {
        let mut line = self.tree.line(self.at);
        if let Some(answer) = self.retry.as_ref().and_then(|retry| retry.answer.clone()) {
            let _ = line.play(answer);
        }
        line
    }

    /// How many moves the board shares with the game.
    pub fn ply_in_game(&self) -> usize {
        self.tree.back_from(self.at).find(|&id| self.tree.is_in_game(id)).unwrap_or(0)
    }

    /// Who may move on the board.
    pub fn actor(&self) -> Option<Seat> {
        let seat = self.tree.node(self.at).state.status().turn();
        seat.filter(|_| self.retry.as_ref().is_none_or(Retry::is_asking))
    }

    pub fn act(&mut self, action: Action<G>) {
        // Saved variations arrive at any moment, and take nothing away.
        if !matches!(action, Action::Add(_) | Action::Refuse(_)) {
            (self.draft, self.refusal) = (None, None);
        }
        self.before_deleting = None;
        match (action, &mut self.retry) {
            (Action::Show(id), retry) => (self.at, *retry) = (id, None),
            (Action::Step(..0), Some(retry)) => retry.act(RetryAction::TryAgain),
            (Action::Step(_), Some(_)) => {}
            (Action::Step(by), None) => self.step(by),
            (Action::Decide { decision, seed }, _) => {
                self.refusal = self.decide(decision, seed).err().map(|why| why.words());
            }
            (Action::Draft(draft), _) => self.draft = Some(draft),
            (Action::Refuse(why), _) => self.refusal = why,
            (Action::Follow { from, line, moves }, _) => {
                self.tree.play_line(from, &line);
                self.at = self.tree.play_line(from, &line[..moves.min(line.len())]);
            }
            (Action::Add(lines), _) => {
                lines.iter().for_each(|line| _ = self.tree.play_line(0, line))
            }
            (Action::Return(bookmark), _) => bookmark.open(self),
            (Action::Delete, _) => self.delete(),
            (Action::StartRetry(retry), _) => self.retry = Some(retry),
            (Action::Retry(action), retry) => retry.iter_mut().for_each(|it| it.act(action)),
        }
        if let Some(mistake) = self.retry.as_ref().and_then(Retry::mistake) {
            self.at = mistake.ply;
        }
    }

    fn step(&mut self, by: isize) {
        let count = by.unsigned_abs().saturating_add(1);
        let (back, on) = (self.tree.back_from(self.at), self.tree.on_from(self.at));
        let end = if by < 0 { back.take(count).last() } else { on.take(count).last() };
        self.at = end.unwrap_or(self.at);
    }

    fn decide(&mut self, decision: G::Decision, seed: u64) -> Result<(), G::Refusal> {
        let Some(seat) = self.actor() else { return Ok(()) };
        let state = &self.tree.node(self.at).state;
        let event = state.event(seat, decision, &mut Rng::with_seed(seed))?;
        match &mut self.retry {
            Some(retry) => state.after(&event).map(|_| retry.give(event)),
            None => self.tree.play(self.at, &event).map(|next| self.at = next),
        }
    }

    fn delete(&mut self) {
        let tree = &self.tree;
        let starts_branch = |&id: &NodeId| {
            tree.parent(id).is_some_and(|it| tree.is_in_game(it) || tree.next(it) != Some(id))
        };
        let first = tree.back_from(self.at).find(starts_branch).filter(|&id| !tree.is_in_game(id));
        if let Some(first) = first {
            self.before_deleting = Some(tree.variations());
            self.at = tree.parent(first).unwrap_or(0);
            self.tree.cut(first);
        }
    }
}

impl<G: ReviewGame> Reducible for Study<G> {
    type Action = Action<G>;

    fn reduce(self: Rc<Self>, action: Action<G>) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action);
        next.into()
    }
}
