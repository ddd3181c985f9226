use laser::{Board, Difficulty, Hint, Level, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Context, Handler, Job, handler};

pub const JOBS: &[Handler] = &[handler::<Advise>(), handler::<Generate>(), handler::<Judge>()];

/// Whether a level has no solution, one or several. It runs until it knows, or is cancelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge(pub Level);

impl Job for Judge {
    const NAME: &'static str = "laser judge";
    type Engine = ();
    type Answer = Verdict;

    fn run(self, (): &mut (), _: &Context) -> Verdict {
        laser::judge(&self.0, u64::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Level, pub Board);

impl Job for Advise {
    const NAME: &'static str = "laser hint";
    type Engine = ();
    type Answer = Hint;

    fn run(self, (): &mut (), _: &Context) -> Hint {
        laser::hint(&self.0, &self.1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generate {
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Job for Generate {
    const NAME: &'static str = "laser generate";
    type Engine = ();
    type Answer = Level;

    fn run(self, (): &mut (), _: &Context) -> Level {
        laser::generate(self.difficulty, self.seed)
    }
}
