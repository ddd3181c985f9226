use std::rc::Rc;

use game::{History, Playable, Record, Rng, Seat};

/// What one seat may see of a game, in the form that its board and its computer player take.
pub trait Visible<G: Playable>: Clone + PartialEq + 'static {
    /// In a game that this browser referees. None is a watcher.
    fn of(history: &Rc<History<G>>, seat: Option<Seat>) -> Self;

    /// In an online game. None if the rules in this page refuse what the server sent.
    fn received(view: G::View) -> Option<Self>;

    /// How many events it shows.
    fn ply(&self) -> usize;

    /// What was visible after only the first `ply` of them.
    #[must_use]
    fn rewound(self, ply: usize) -> Self;

    /// What will be visible after `decision`, if it is legal and no die or secret has a say.
    fn foreseen(&self, _seat: Seat, _decision: G::Decision) -> Option<Self> {
        None
    }
}

/// The whole history may be shown only in a game whose view is its whole record.
impl<G: Playable<View = Record<G>>> Visible<G> for Rc<History<G>> {
    fn of(history: &Self, _: Option<Seat>) -> Self {
        history.clone()
    }

    fn received(record: Record<G>) -> Option<Self> {
        History::replay(record).ok().map(Self::new)
    }

    fn ply(&self) -> usize {
        History::ply(self)
    }

    fn rewound(mut self, ply: usize) -> Self {
        Self::make_mut(&mut self).go_to(ply);
        self
    }

    fn foreseen(&self, seat: Seat, decision: G::Decision) -> Option<Self> {
        let event = self.state().event(seat, decision, &mut Rng::with_seed(0)).ok();
        let mut next = History::clone(self);
        next.play(event.filter(|_| !G::HAS_DICE)?).ok()?;
        Some(next.into())
    }
}
