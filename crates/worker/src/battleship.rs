use battleship::engine::Level;
use battleship::{Decision, View};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Context, Handler, Job, handler};

pub const JOBS: &[Handler] = &[handler::<Decide>()];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decide {
    pub view: View,
    pub level: Level,
    pub seed: u64,
}

impl Job for Decide {
    const NAME: &'static str = "battleship decide";
    type Engine = ();
    type Answer = Option<Decision>;

    fn run(self, (): &mut (), _: &Context) -> Option<Decision> {
        self.level.decide(&self.view, &mut Rng::with_seed(self.seed))
    }
}
