//! A game under review: its tree, the place on the board, and any retry.

use std::rc::Rc;

use game::{History, Rng, Seat};
use yew::Reducible;

use super::bookmark::Bookmark;
use super::retry::{Retry, RetryAction};
use super::tree::{NodeId, Tree};
use super::{Moment, ReviewGame, Stage, Wanted};
use crate::text::Worded;

#[derive(Clone, Debug, PartialEq)]
pub struct Study<G: ReviewGame> {
    pub tree: Tree<G>,
    pub at: NodeId,
    /// Whose errors are gone through, and from whose side the board is seen.
    pub side: Option<Seat>,
    /// The nodes that show the errors which are known so far, and who made each.
    errors: Vec<(NodeId, Seat)>,
    /// The alternative that is being looked at.
    pub previewed: Option<G::Decision>,
    /// While there is one, it has the board.
    pub retry: Option<Retry<G>>,
    pub draft: Option<G::Draft>,
    pub refusal: Option<String>,
    /// The variations as they were before a deletion that has only just happened.
    pub before_deleting: Option<Vec<Vec<G::Event>>>,
}

pub enum Action<G: ReviewGame> {
    Show(NodeId),
    /// Shows the first node from this one on that a step would stop at.
    Seek(NodeId),
    Step(isize),
    NextError,
    KnowErrors(Vec<(NodeId, Seat)>),
    TakeSide(Seat),
    Preview(G::Decision),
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
    /// It opens after `ply` events, or else where the game's [`Moment`] says.
    pub fn new(game: Rc<History<G>>, ply: Option<usize>, side: Option<Seat>) -> Self {
        let usual = if G::MOMENT == Moment::After { usize::MAX } else { 0 };
        let at = ply.unwrap_or(usual).min(game.events().len());
        let mut study = Self {
            tree: Tree::new(game),
            at,
            side,
            errors: Vec::new(),
            previewed: None,
            retry: None,
            draft: None,
            refusal: None,
            before_deleting: None,
        };
        study.act(Action::Seek(at));
        study
    }

    /// The seat at the bottom of the board, whose lead is shown.
    pub fn near(&self) -> Seat {
        let side = self.retry.as_ref().map(|retry| retry.seat).or(self.side);
        side.filter(|_| G::HAS_NEAR_SIDE).unwrap_or(Seat::First)
    }

    /// The node after the move on which the board gives its verdict.
    pub fn judged(&self) -> Option<NodeId> {
        match G::MOMENT {
            Moment::After => Some(self.at).filter(|&at| at > 0),
            // At the end of a variation, it is the move that was just tried.
            Moment::Before => {
                self.tree.next(self.at).or(Some(self.at).filter(|&at| !self.tree.is_in_game(at)))
            }
        }
    }

    /// First what the board shows, then the whole game, and last the board for as long as it stays.
    pub fn wanted(&self) -> Vec<Wanted<G>> {
        let (tree, at, ply) = (&self.tree, self.at, self.ply_in_game());
        let game: Vec<_> = match G::MOMENT {
            Moment::After => {
                tree.parent(at).into_iter().chain([at]).chain((0..=tree.game_end()).rev()).collect()
            }
            Moment::Before => [at]
                .into_iter()
                .chain(tree.parent(at))
                .chain(ply..=tree.game_end())
                .chain(0..ply)
                .collect(),
        };
        let deepened = self.retry.is_none().then_some((at, Stage::Final));
        let judged = game.into_iter().map(|id| (id, Stage::Verdict));
        let wanted = [(at, Stage::Rough)].into_iter().chain(judged).chain(deepened);
        let wanted = wanted.map(|(id, stage)| (tree.node(id), stage));
        wanted
            .filter_map(|(it, stage)| {
                Some(Wanted { key: it.key.clone()?, state: it.state.clone(), stage })
            })
            .collect()
    }

    /// Steps pass over a roll, unless not doubling was an error or a round has just ended.
    fn is_stop(&self, id: NodeId) -> bool {
        let is_result = id > 0 && self.tree.node(id).state.is_between_rounds();
        let is_before_a_move = self.tree.next(id).is_none_or(|it| self.tree.node(it).ends_a_move);
        is_result || is_before_a_move || self.errors.iter().any(|&(at, _)| at == id)
    }

    pub fn after_steps(&self, by: isize) -> NodeId {
        let (back, on) = (self.tree.back_from(self.at).skip(1), self.tree.on_from(self.at).skip(1));
        let (count, is_stop) = (by.unsigned_abs(), |&id: &NodeId| self.is_stop(id));
        let end = if by < 0 {
            back.filter(is_stop).take(count).last()
        } else {
            on.filter(is_stop).take(count).last()
        };
        end.unwrap_or(self.at)
    }

    /// After the last comes the first again.
    pub fn next_error(&self) -> Option<NodeId> {
        let own =
            self.errors.iter().filter(|&&(_, seat)| self.side.is_none_or(|side| side == seat));
        let (mut nodes, ply) = (own.map(|&(at, _)| at), self.ply_in_game());
        nodes.clone().find(|&at| at > ply).or_else(|| nodes.next())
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
        // These come by themselves at any moment, and take nothing away.
        if !matches!(action, Action::Add(_) | Action::Refuse(_) | Action::KnowErrors(_)) {
            (self.draft, self.refusal, self.previewed) = (None, None, None);
        }
        if !matches!(action, Action::Refuse(_) | Action::KnowErrors(_)) {
            self.before_deleting = None;
        }
        match (action, &mut self.retry) {
            (Action::Show(id), retry) => (self.at, *retry) = (id, None),
            (Action::Step(..0), Some(retry)) => retry.act(RetryAction::TryAgain),
            (Action::Step(_), Some(_)) => {}
            (Action::Step(by), None) => self.at = self.after_steps(by),
            (Action::Seek(id), _) => {
                self.at = self.tree.on_from(id).find(|&id| self.is_stop(id)).unwrap_or(id);
            }
            (Action::NextError, _) => self.at = self.next_error().unwrap_or(self.at),
            (Action::KnowErrors(errors), _) => self.errors = errors,
            (Action::TakeSide(seat), _) => self.side = Some(seat),
            (Action::Preview(decision), _) => self.previewed = Some(decision),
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

    fn decide(&mut self, decision: G::Decision, seed: u64) -> Result<(), G::Refusal> {
        let Some(seat) = self.actor() else { return Ok(()) };
        let state = &self.tree.node(self.at).state;
        let event = state.event(seat, decision, &mut Rng::with_seed(seed))?;
        let event = self.tree.known_choice(self.at, event);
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
