//! A game and its variations.

use game::{Game, History, Record};

/// A node. The game's own are numbered by their ply, so the start is 0.
pub type NodeId = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Tree<G: Game> {
    setup: G::Setup,
    /// One that is cut off stays here, so that no id ever changes its meaning.
    nodes: Vec<Node<G>>,
    game_end: NodeId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node<G: Game> {
    /// The node before, and the event that led here from it.
    pub from: Option<(NodeId, G::Event)>,
    pub state: G,
    pub ply: usize,
    /// The oldest first.
    pub children: Vec<NodeId>,
}

impl<G: Game> Tree<G> {
    pub fn new(game: &History<G>) -> Self {
        let game_end = game.events().len();
        let node = |(ply, state): (usize, &G)| Node {
            from: ply.checked_sub(1).map(|before| (before, game.events()[before].clone())),
            state: state.clone(),
            ply,
            children: (ply < game_end).then_some(ply + 1).into_iter().collect(),
        };
        let nodes = game.states().iter().enumerate().map(node).collect();
        Self { setup: game.setup().clone(), nodes, game_end }
    }

    pub fn node(&self, id: NodeId) -> &Node<G> {
        &self.nodes[id]
    }

    pub fn game_end(&self) -> NodeId {
        self.game_end
    }

    pub fn is_in_game(&self, id: NodeId) -> bool {
        id <= self.game_end
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.nodes[id].from.as_ref()?.0)
    }

    /// The next node of the same line. What follows the end of the game is a variation.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id].children.first().copied().filter(|_| id != self.game_end)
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

    /// The node after `event`, which is added unless it is there.
    pub fn play(&mut self, id: NodeId, event: &G::Event) -> Result<NodeId, G::Refusal> {
        let Node { state, ply, children, .. } = &self.nodes[id];
        let is_it =
            |child: &&NodeId| self.nodes[**child].from.as_ref().is_some_and(|it| it.1 == *event);
        if let Some(&known) = children.iter().find(is_it) {
            return Ok(known);
        }
        let (from, state) = (Some((id, event.clone())), state.after(event)?);
        self.nodes.push(Node { from, state, ply: ply + 1, children: Vec::new() });
        let added = self.nodes.len() - 1;
        self.nodes[id].children.push(added);
        Ok(added)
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
        let events = self.events_to(self.on_from(id).last().unwrap_or(id));
        let record = Record { setup: self.setup.clone(), events };
        let mut line = History::replay(record).expect("a tree holds only legal events");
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
