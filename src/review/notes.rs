//! What the analyses say of each of the game's own nodes.
//!
//! A match has hundreds of them and is drawn after every answer, so only what has changed is
//! worked out again.

use std::rc::Rc;

use game::{PerSeat, Seat};

use super::analyser::Analyses;
use super::judgement::Judgement;
use super::tree::Tree;
use super::{Lead, ReviewGame, Stage};

pub struct Notes<G: ReviewGame>(Vec<Note<G>>);

struct Note<G: ReviewGame> {
    analysis: Option<Rc<G::Analysis>>,
    is_done: bool,
    leads: PerSeat<Option<Lead>>,
    /// Of the game's move from this node.
    judgement: Option<Judgement<G>>,
}

impl<G: ReviewGame> Default for Notes<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: ReviewGame> Notes<G> {
    pub fn update(&mut self, tree: &Tree<G>, analyses: &Analyses<G>) {
        for id in 0..=tree.game_end() {
            let node = tree.node(id);
            let analysis = node.key.as_ref().and_then(|key| analyses.get(key));
            let note = || Note {
                analysis: analysis.cloned(),
                is_done: node
                    .key
                    .as_ref()
                    .is_none_or(|it| analyses.has_reached(it, Stage::Verdict)),
                leads: PerSeat::from_fn(|seat| node.state.lead(seat, analysis.map(Rc::as_ref))),
                judgement: (id < tree.game_end())
                    .then(|| Judgement::of(tree, id + 1, analyses))
                    .flatten(),
            };
            match self.0.get_mut(id) {
                Some(old) if old.analysis.as_ref().map(Rc::as_ptr) == analysis.map(Rc::as_ptr) => {}
                Some(old) => *old = note(),
                None => self.0.push(note()),
            }
        }
    }

    pub fn judgements(&self) -> impl Iterator<Item = &Judgement<G>> {
        self.0.iter().filter_map(|note| note.judgement.as_ref())
    }

    /// Of the game's move from the node with this `ply`.
    pub fn judgement(&self, ply: usize) -> Option<&Judgement<G>> {
        self.0.get(ply)?.judgement.as_ref()
    }

    pub fn leads(&self, seat: Seat) -> impl Iterator<Item = Option<&Lead>> {
        self.0.iter().map(move |note| note.leads[seat].as_ref())
    }

    /// The share of the game that has been judged, in percent. Only all of it is 100.
    pub fn percent_done(&self) -> usize {
        100 * self.0.iter().filter(|note| note.is_done).count() / self.0.len().max(1)
    }
}
