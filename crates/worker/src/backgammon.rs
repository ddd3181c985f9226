use std::rc::Rc;

use backgammon::engine::{Analysis, Effort, Evaluator, Hint, Level, Mistake};
use backgammon::{Decision, Session, Setup};
use fastrand::Rng;
use game::{History, Seat};
use serde::{Deserialize, Serialize};

use crate::{Context, Engine, Handler, Job, handler};

pub const JOBS: &[Handler] =
    &[handler::<Advise>(), handler::<Analyse>(), handler::<Decide>(), handler::<FindMistakes>()];

/// No further play is looked into after this, so that a slow phone also answers within a second.
const HURRY_AFTER_MS: u32 = 600;

impl Engine for Evaluator {
    const WEIGHTS: Option<&'static str> = Some("backgammon.bin");

    fn load(weights: &[u8]) -> Result<Self, String> {
        Self::from_bytes(weights).map_err(|error| error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decide {
    pub history: Rc<History<Session>>,
    pub level: Level,
    pub seed: u64,
}

impl Job for Decide {
    const NAME: &'static str = "backgammon decide";
    type Engine = Evaluator;
    type Answer = Option<Decision>;

    fn run(self, evaluator: &mut Evaluator, context: &Context) -> Option<Decision> {
        let hurry = || context.elapsed_ms() > HURRY_AFTER_MS;
        let mut rng = Rng::with_seed(self.seed);
        Some(self.level.decide(evaluator, self.history.state(), &mut rng, &hurry))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Rc<History<Session>>);

impl Job for Advise {
    const NAME: &'static str = "backgammon advise";
    type Engine = Evaluator;
    type Answer = Option<Hint>;

    fn run(self, evaluator: &mut Evaluator, context: &Context) -> Option<Hint> {
        evaluator.hint(self.0.state(), &|| context.elapsed_ms() > 2 * HURRY_AFTER_MS)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindMistakes {
    pub history: Rc<History<Session>>,
    pub seats: Vec<Seat>,
}

impl Job for FindMistakes {
    const NAME: &'static str = "backgammon mistakes";
    type Engine = Evaluator;
    type Answer = Vec<Mistake>;

    fn run(self, evaluator: &mut Evaluator, _: &Context) -> Vec<Mistake> {
        evaluator.mistakes(&self.history, &self.seats)
    }
}

/// Of a position as [`backgammon::engine::position_to_analyse`] gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse(pub Option<Setup>);

impl Job for Analyse {
    const NAME: &'static str = "backgammon analyse";
    type Engine = Evaluator;
    type Answer = Option<Analysis>;

    fn run(self, evaluator: &mut Evaluator, _: &Context) -> Option<Analysis> {
        Some(evaluator.analyse(&self.0?, Effort::Full))
    }
}
