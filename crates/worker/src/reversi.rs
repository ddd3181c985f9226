use std::time::Duration;

use fastrand::Rng;
use reversi::{BLACK, Position, ReadGame, Square, WHITE};
use reversi_engine::{Analysis, Engine, Level, MoveValue, Solution};
use serde::{Deserialize, Serialize};

use crate::{Handler, Job, Purpose, handler};

pub(crate) const JOBS: &[Handler] = &[
    handler::<Analyse>(),
    handler::<BalancedOpening>(),
    handler::<Choose>(),
    handler::<Read>(),
    handler::<Solve>(),
    handler::<ValueMoves>(),
];

impl crate::Engine for Engine {
    const WEIGHTS: Option<&'static str> = Some("reversi.bin");

    fn load(weights: &[u8]) -> Result<Self, String> {
        Self::new(weights).map_err(|error| error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose(pub Position, pub Purpose<Level>);

impl Job for Choose {
    const NAME: &'static str = "reversi choose";
    type Engine = Engine;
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
    type Engine = Engine;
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
    type Engine = Engine;
    type Answer = Vec<Square>;

    fn run(self, engine: &mut Engine, _: &dyn Fn() -> u32) -> Vec<Square> {
        engine.balanced_opening(&mut Rng::with_seed(self.seed))
    }
}

/// A position of a game under review, and the move that was played in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Analyse(pub Position, pub Option<Square>);

impl Job for Analyse {
    const NAME: &'static str = "reversi analyse";
    type Engine = Engine;
    type Answer = Option<Analysis>;

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Option<Analysis> {
        engine.analyse(self.0, self.1, &|| Duration::from_millis(elapsed_ms().into()))
    }
}

/// Reading is done here so that megabytes of games do not hold up the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub title: String,
    pub link: String,
    /// The discs on the last board, as `33–31`.
    pub discs: String,
}

impl Job for Read {
    const NAME: &'static str = "reversi read";
    type Engine = ();
    type Answer = Result<Vec<Listing>, String>;

    fn run(self, (): &mut (), _: &dyn Fn() -> u32) -> Self::Answer {
        let listing = |ReadGame { title, record, end }| Listing {
            title,
            link: reversi::write_link(&record),
            discs: format!("{}–{}", end.discs(BLACK).len(), end.discs(WHITE).len()),
        };
        let games = reversi::read(&self.0).map_err(|error| error.to_string())?;
        Ok(games.into_iter().map(listing).collect())
    }
}

/// The exact result, however long it takes. The benchmarks time the shipped solver with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Position);

impl Job for Solve {
    const NAME: &'static str = "reversi solve";
    type Engine = Engine;
    type Answer = Solution;

    fn run(self, engine: &mut Engine, _: &dyn Fn() -> u32) -> Solution {
        engine.solve(self.0, 1, |_| ())
    }
}
