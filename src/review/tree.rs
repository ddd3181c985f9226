//! A game and its variations.

use std::rc::Rc;

use game::{History, Seat};

use super::ReviewGame;
use crate::text::Worded;

/// A node. The game's own are numbered by their ply, so the start is 0.
pub type NodeId = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Tree<G: ReviewGame> {
    game: Rc<History<G>>,
    /// One that is cut off stays here, so that no id ever changes its meaning.
    nodes: Vec<Node<G>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node<G: ReviewGame> {
    /// The node before, and the event that led here from it.
    pub from: Option<(NodeId, G::Event)>,
    pub state: G,
    /// Its [analysis key](ReviewGame::analysis_key).
    pub key: Option<Rc<str>>,
    pub ply: usize,
    /// Of the move that the event before it is a part of, and whether that is its last part.
    pub place: Place,
    pub ends_a_move: bool,
    /// The oldest first.
    pub children: Vec<NodeId>,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// None if the game has only one.
    pub round: Option<usize>,
    pub number: usize,
}

impl Worded for Place {
    fn words(&self) -> String {
        match *self {
            Self { round: Some(round), number } => t!(place_in_match, round, number),
            Self { round: None, number } => t!(place_in_game, number),
        }
    }
}

impl<G: ReviewGame> Tree<G> {
    pub fn new(game: Rc<History<G>>) -> Self {
        let mut tree = Self { game: game.clone(), nodes: Vec::new() };
        let (state, round) = (game.states()[0].clone(), tree.rounds().nth(1).map(|_| 1));
        let (key, place) = (state.analysis_key().map(Rc::from), Place { round, number: 0 });
        tree.nodes.push(Node {
            from: None,
            state,
            key,
            ply: 0,
            place,
            ends_a_move: true,
            children: Vec::new(),
        });
        for (id, (event, state)) in game.events().iter().zip(&game.states()[1..]).enumerate() {
            tree.add(id, event, state.clone());
        }
        tree
    }

    fn add(&mut self, id: NodeId, event: &G::Event, state: G) -> NodeId {
        let before = &self.nodes[id];
        let Place { round, number } = before.place;
        let place = if id > 0 && before.state.is_between_rounds() {
            Place { round: Some(round.unwrap_or(1) + 1), number: 1 }
        } else {
            Place { round, number: number + usize::from(before.ends_a_move) }
        };
        let added = self.nodes.len();
        self.nodes.push(Node {
            from: Some((id, event.clone())),
            key: state.analysis_key().map(Rc::from),
            ply: before.ply + 1,
            place,
            ends_a_move: state.ends_a_move(&before.state),
            children: Vec::new(),
            state,
        });
        self.nodes[id].children.push(added);
        added
    }

    /// The node from which each of the game's rounds begins.
    pub fn rounds(&self) -> impl Iterator<Item = NodeId> {
        let begins = |&id: &NodeId| id == 0 || self.game.states()[id].is_between_rounds();
        (0..self.game_end()).filter(begins)
    }

    /// Of the event that led to `id`.
    pub fn move_name(&self, id: NodeId) -> Option<String> {
        let (before, event) = self.nodes[id].from.as_ref()?;
        Some(self.nodes[*before].state.move_name(event, &self.nodes[id].state))
    }

    /// Of the event that led to `id`.
    pub fn maker(&self, id: NodeId) -> Option<Seat> {
        let (before, event) = self.nodes[id].from.as_ref()?;
        self.nodes[*before].state.maker(event)
    }

    pub fn node(&self, id: NodeId) -> &Node<G> {
        &self.nodes[id]
    }

    pub fn game_end(&self) -> NodeId {
        self.game.events().len()
    }

    pub fn is_in_game(&self, id: NodeId) -> bool {
        id <= self.game_end()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.nodes[id].from.as_ref()?.0)
    }

    /// The next node of the same line. What follows the end of the game is a variation.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id].children.first().copied().filter(|_| id != self.game_end())
    }

    /// `id`, and the nodes before it back to the start.
    pub fn back_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// `id`, and the rest of its line.
    pub fn on_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.next(id))
    }

    /// The first nodes of the variations that leave the line after `id`.
    pub fn branches(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.nodes[id].children.iter().copied().filter(move |&it| Some(it) != self.next(id))
    }

    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        self.on_from(id).last().unwrap_or(id)
    }

    /// `event`, or the one that has been played after `id` and is the same choice. So a roll brings
    /// the dice that it brought before.
    pub fn known_choice(&self, id: NodeId, event: G::Event) -> G::Event {
        let Node { state, children, .. } = &self.nodes[id];
        let mut known =
            children.iter().filter_map(|&child| Some(&self.nodes[child].from.as_ref()?.1));
        known.find(|known| state.is_same_choice(known, &event)).cloned().unwrap_or(event)
    }

    /// The node after `event`, which is added unless it is there.
    pub fn play(&mut self, id: NodeId, event: &G::Event) -> Result<NodeId, G::Refusal> {
        let Node { state, children, .. } = &self.nodes[id];
        let is_it =
            |child: &&NodeId| self.nodes[**child].from.as_ref().is_some_and(|it| it.1 == *event);
        match children.iter().find(is_it) {
            Some(&known) => Ok(known),
            None => state.after(event).map(|state| self.add(id, event, state)),
        }
    }

    /// Adds as much of `line` as is legal after `id`, and returns where that ends.
    pub fn play_line(&mut self, id: NodeId, line: &[G::Event]) -> NodeId {
        let end = line.iter().try_fold(id, |id, event| self.play(id, event).or(Err(id)));
        end.unwrap_or_else(|last_legal| last_legal)
    }

    /// Cuts off a variation's node and all after it.
    pub fn cut(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id).filter(|_| !self.is_in_game(id)) {
            self.nodes[parent].children.retain(|&child| child != id);
        }
    }

    pub fn events_to(&self, id: NodeId) -> Vec<G::Event> {
        let events = self.back_from(id).filter_map(|id| Some(self.nodes[id].from.clone()?.1));
        events.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// The whole line through `id`, with its cursor there.
    pub fn line(&self, id: NodeId) -> History<G> {
        let (mut line, end) = (History::clone(&self.game), self.end_of_line(id));
        let branch = self.back_from(end).find(|&id| self.is_in_game(id)).unwrap_or(0);
        line.go_to(branch);
        for event in self.events_to(end).into_iter().skip(branch) {
            line.play(event).expect("a tree holds only legal events");
        }
        line.go_to(self.nodes[id].ply);
        line
    }

    /// Each variation from the first move of the game to its own last.
    pub fn variations(&self) -> Vec<Vec<G::Event>> {
        let (mut found, mut waiting) = (Vec::new(), vec![0]);
        while let Some(id) = waiting.pop() {
            let children = &self.nodes[id].children;
            found.extend((children.is_empty() && !self.is_in_game(id)).then(|| self.events_to(id)));
            waiting.extend(children.iter().rev());
        }
        found
    }
}
