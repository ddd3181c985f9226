//! What the engine's figures say of a move, and of a player's game.

use std::rc::Rc;

use game::{PerSeat, Seat};

use super::analyser::Analyses;
use super::tree::{NodeId, Place, Tree};
use super::{Grade, Moment, ReviewGame, Stage, Verdict};
use crate::text::sentences;

/// A move that has been analysed deeply enough.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<G: ReviewGame> {
    /// How many events came before it.
    pub ply: usize,
    pub place: Place,
    /// The state in which it was made.
    pub state: G,
    pub seat: Seat,
    pub event: G::Event,
    pub name: String,
    pub finding: G::Finding,
    pub verdict: Verdict,
    pub analysis: Rc<G::Analysis>,
}

impl Grade {
    pub const fn mark(self) -> &'static str {
        match self {
            Self::Routine | Self::Best | Self::Good => "",
            Self::Inaccurate => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl<G: ReviewGame> Judgement<G> {
    /// Of the move that led to the node `id`.
    pub fn of(tree: &Tree<G>, id: NodeId, analyses: &Analyses<G>) -> Option<Self> {
        let analysis = analyses.get(tree.node(tree.parent(id)?).key.as_ref()?);
        Self::by(tree, id, analysis.filter(|it| G::progress(it).0 >= Stage::Verdict)?.clone())
    }

    /// The same, by this `analysis` of the state before it.
    pub fn by(tree: &Tree<G>, id: NodeId, analysis: Rc<G::Analysis>) -> Option<Self> {
        let (before, event) = tree.node(id).from.clone()?;
        let (state, ply) = (tree.node(before).state.clone(), tree.node(before).ply);
        let (seat, finding) = (state.maker(&event)?, state.judge(&event, &analysis)?);
        let name = G::decision(&event)
            .map(|it| state.decision_name(&it))
            .or_else(|| tree.move_name(id))?;
        let (place, verdict) = (tree.node(id).place, finding.into());
        Some(Self { ply, place, state, seat, event, name, finding, verdict, analysis })
    }

    /// The node of the game at which the review shows it.
    pub fn shown_at(&self) -> NodeId {
        self.ply + usize::from(G::MOMENT == Moment::After)
    }

    pub fn is_error(&self) -> bool {
        self.verdict.grade > Grade::Good
    }

    pub fn is_mistake(&self) -> bool {
        self.verdict.grade >= Grade::Mistake
    }

    pub fn best_name(&self) -> Option<String> {
        Some(self.state.decision_name(&self.state.best(&self.analysis)?))
    }

    /// It names its maker and is in the past, since the board may have gone on to the next move.
    pub fn verdict_words(&self, names: &PerSeat<String>) -> Option<String> {
        let (choice, loss) = (&self.name, G::loss_words(&self.verdict));
        let deed = match G::MOMENT {
            Moment::After => {
                t!(review_side_played, side = self.state.sides_now()[self.seat], choice)
            }
            Moment::Before => t!(review_player_chose, player = names[self.seat], choice),
        };
        Some(match self.verdict.grade {
            Grade::Routine => return None,
            Grade::Best => t!(review_best, deed),
            Grade::Good => t!(review_good, deed),
            Grade::Inaccurate => t!(review_inaccurate, deed, loss),
            Grade::Mistake => t!(review_mistake, deed, loss),
            Grade::Blunder => t!(review_blunder, deed, loss),
        })
    }

    /// Whether the analysis has a line that begins with the best decision.
    pub fn has_best_line(&self) -> bool {
        let first = G::best_line(&self.analysis).first();
        first.is_some_and(|event| G::decision(event) == self.state.best(&self.analysis))
    }

    /// With the better choice too, unless the best line gives that.
    pub fn words_with_reason(&self, names: &PerSeat<String>) -> Option<String> {
        let best = (self.is_error() && !self.has_best_line()).then(|| self.best_name());
        let best = best.flatten().map(|best| t!(review_best_was, best));
        let flaw = self.is_mistake().then(|| self.state.flaw(&self.event, &self.analysis));
        Some(sentences([Some(self.verdict_words(names)?), best, flaw.flatten()]))
    }
}

/// One side's judged moves.
pub struct Summary<'a, G: ReviewGame>(Vec<&'a Judgement<G>>);

impl<'a, G: ReviewGame> Summary<'a, G> {
    pub fn of(seat: Seat, judgements: impl IntoIterator<Item = &'a Judgement<G>>) -> Self {
        Self(judgements.into_iter().filter(|judgement| judgement.seat == seat).collect())
    }

    pub fn findings(&self) -> Vec<G::Finding> {
        self.0.iter().map(|it| it.finding).collect()
    }

    pub fn decisions(&self) -> usize {
        self.0.len() - self.count(Grade::Routine)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.0.iter().filter(|it| it.verdict.grade == grade).count()
    }

    pub fn errors(&self) -> impl Iterator<Item = &'a Judgement<G>> {
        self.0.iter().copied().filter(|it| it.is_error())
    }

    /// What there is to retry: without a mistake, the smaller errors.
    pub fn mistakes(&self) -> Vec<Judgement<G>> {
        let has_mistakes = self.errors().any(Judgement::is_mistake);
        self.errors().filter(|it| it.is_mistake() || !has_mistakes).cloned().collect()
    }

    /// The move that lost most, unless all were good.
    pub fn worst(&self) -> Option<&'a Judgement<G>> {
        self.errors().max_by(|one, other| one.verdict.loss.total_cmp(&other.verdict.loss))
    }

    /// The last move at which this side still stood level or better, and went wrong.
    pub fn turning_point(&self) -> Option<&'a Judgement<G>> {
        self.0.iter().rfind(|it| it.verdict.loses_the_game).copied()
    }
}
