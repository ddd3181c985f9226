use std::time::Duration;

use fastrand::Rng;
use reversi::{Position, Square};
use reversi_engine::{Engine, Level, MoveValue};
use serde::{Deserialize, Serialize};

use crate::{Brain, Job, Purpose};

impl Brain for Engine {
    const WEIGHTS: Option<&'static str> = Some("reversi.bin");

    fn load(weights: &[u8]) -> Result<Self, String> {
        Self::new(weights).map_err(|error| error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose(pub Position, pub Purpose<Level>);

impl Job for Choose {
    const NAME: &'static str = "reversi choose";
    type Brain = Engine;
    type Answer = Option<Square>;

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Option<Square> {
        let (Self(position, purpose), clock) =
            (self, || Duration::from_millis(elapsed_ms().into()));
        match purpose {
            Purpose::Play { level, seed } => {
                engine.choose(position, level, &mut Rng::with_seed(seed), &clock)
            }
            Purpose::Hint => engine.hint(position, &clock).map(|best| best.square),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueMoves(pub Position);

impl Job for ValueMoves {
    const NAME: &'static str = "reversi values";
    type Brain = Engine;
    type Answer = Vec<MoveValue>;

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Vec<MoveValue> {
        engine.move_values(self.0, &|| Duration::from_millis(elapsed_ms().into()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BalancedOpening {
    pub seed: u64,
}

impl Job for BalancedOpening {
    const NAME: &'static str = "reversi opening";
    type Brain = Engine;
    type Answer = Vec<Square>;

    fn run(self, engine: &mut Engine, _: &dyn Fn() -> u32) -> Vec<Square> {
        engine.balanced_opening(&mut Rng::with_seed(self.seed))
    }
}
