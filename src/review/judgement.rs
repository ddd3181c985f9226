//! What the engine's figures say of a move, and of a player's game.

use std::rc::Rc;

use game::Seat;

use super::analyser::Analyses;
use super::tree::{NodeId, Tree};
use super::{Grade, ReviewGame, Stage, Verdict};
use crate::text::sentences;

/// A move that has been analysed deeply enough.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<G: ReviewGame> {
    /// How many moves came before it.
    pub ply: usize,
    /// The state in which it was made.
    pub state: G,
    pub seat: Seat,
    pub event: G::Event,
    pub verdict: Verdict,
    pub analysis: Rc<G::Analysis>,
}

impl Grade {
    pub const fn mark(self) -> &'static str {
        match self {
            Self::Best | Self::Good | Self::Inaccurate => "",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl<G: ReviewGame> Judgement<G> {
    /// Of the move that led to the node `id`.
    pub fn of(tree: &Tree<G>, id: NodeId, analyses: &Analyses<G>) -> Option<Self> {
        let analysis = analyses.of(&tree.node(tree.parent(id)?).state);
        Self::by(tree, id, analysis.filter(|it| G::progress(it).0 >= Stage::Verdict)?.clone())
    }

    /// The same, by this `analysis` of the state before it.
    pub fn by(tree: &Tree<G>, id: NodeId, analysis: Rc<G::Analysis>) -> Option<Self> {
        let (before, event) = tree.node(id).from.clone()?;
        let (state, ply) = (tree.node(before).state.clone(), tree.node(before).ply);
        let (seat, verdict) = (state.status().turn()?, state.judge(&event, &analysis)?);
        Some(Self { ply, state, seat, event, verdict, analysis })
    }

    pub fn name(&self) -> String {
        self.state.move_name(&self.event)
    }

    pub fn is_mistake(&self) -> bool {
        self.verdict.grade >= Grade::Mistake
    }

    /// It names the side and is in the past, since the board has gone on to the next move.
    pub fn verdict_words(&self) -> String {
        let (side, choice, loss) =
            (G::sides()[self.seat], self.name(), G::loss_words(&self.verdict));
        match self.verdict.grade {
            Grade::Best => t!(review_best, side, choice),
            Grade::Good => t!(review_good, side, choice),
            Grade::Inaccurate => t!(review_inaccurate, side, choice, loss),
            Grade::Mistake => t!(review_mistake, side, choice, loss),
            Grade::Blunder => t!(review_blunder, side, choice, loss),
        }
    }

    pub fn words_with_reason(&self) -> String {
        let flaw = self.is_mistake().then(|| self.state.flaw(&self.event, &self.analysis));
        sentences([Some(self.verdict_words()), flaw.flatten()])
    }
}

/// One side's judged moves.
pub struct Summary<'a, G: ReviewGame>(Vec<&'a Judgement<G>>);

impl<'a, G: ReviewGame> Summary<'a, G> {
    pub fn of(seat: Seat, judgements: &'a [Judgement<G>]) -> Self {
        Self(judgements.iter().filter(|judgement| judgement.seat == seat).collect())
    }

    pub fn moves(&self) -> usize {
        self.0.len()
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.0.iter().filter(|it| it.verdict.grade == grade).count()
    }

    pub fn mean_loss(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, it| sum + it.verdict.loss) / self.moves().max(1) as f64
    }

    pub fn mistakes(&self) -> Vec<Judgement<G>> {
        self.0.iter().filter(|it| it.is_mistake()).map(|&it| it.clone()).collect()
    }

    /// The move that lost most, unless all were good.
    pub fn worst(&self) -> Option<&'a Judgement<G>> {
        let flawed = self.0.iter().filter(|it| it.verdict.grade > Grade::Good);
        flawed.max_by(|one, other| one.verdict.loss.total_cmp(&other.verdict.loss)).copied()
    }

    /// The last move at which this side still stood level or better, and went wrong.
    pub fn turning_point(&self) -> Option<&'a Judgement<G>> {
        self.0.iter().rfind(|it| it.verdict.loses_the_game).copied()
    }
}
