//! Reversi's jobs: here those of the table, and beside it those of study.

mod read;
mod study;

use std::rc::Rc;

use fastrand::Rng;
use game::{History, Outcome};
use reversi::{Position, Square};
use reversi_engine::{Engine, Level, MoveValue, Solution, Value};
use serde::{Deserialize, Serialize};

pub use read::{FileContents, Read, Remarks};
pub use study::{AsPuzzle, Deepen, FindMissedWins, MakePuzzle};

use crate::{Context, Handler, Job, handler};

pub const JOBS: &[Handler] = &[
    handler::<Advise>(),
    handler::<AsPuzzle>(),
    handler::<BalancedOpening>(),
    handler::<Choose>(),
    handler::<Deepen>(),
    handler::<FindMissedWins>(),
    handler::<FindTurningPoint>(),
    handler::<MakePuzzle>(),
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
pub struct Choose {
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

impl Job for Choose {
    const NAME: &'static str = "reversi choose";
    type Engine = Engine;
    type Answer = Option<Square>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<Square> {
        let Self { position, level, seed } = self;
        engine.choose(position, level, &mut Rng::with_seed(seed), &context.clock())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Position);

impl Job for Advise {
    const NAME: &'static str = "reversi advise";
    type Engine = Engine;
    type Answer = Option<MoveValue>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<MoveValue> {
        engine.hint(self.0, &context.clock())
    }
}

/// Whether a move of this value turned a game that stood level or better into a loss.
pub fn loses_the_game(best: Value, played: Value) -> bool {
    best.tenths() >= 0 && played.tenths() < 0
}

/// How many moves came before the loser's last that [lost the game](loses_the_game).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindTurningPoint(pub Rc<History<Position>>);

impl Job for FindTurningPoint {
    const NAME: &'static str = "reversi turning point";
    type Engine = Engine;
    type Answer = Option<usize>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<usize> {
        let Outcome::Win(winner) = self.0.status().outcome()? else { return None };
        let mut moves = self.0.states().iter().zip(self.0.played());
        moves.rposition(|(&position, &square)| {
            let analyse = || engine.analyse(position, Some(square), &context.clock());
            let analysis = (position.turn() != winner).then(analyse).flatten();
            analysis.is_some_and(|it| {
                it.played.is_some_and(|played| loses_the_game(it.best.value, played.value))
            })
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueMoves(pub Position);

impl Job for ValueMoves {
    const NAME: &'static str = "reversi values";
    type Engine = Engine;
    type Answer = Vec<MoveValue>;

    fn run(self, engine: &mut Engine, context: &Context) -> Vec<MoveValue> {
        engine.move_values(self.0, &context.clock())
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

    fn run(self, engine: &mut Engine, _: &Context) -> Vec<Square> {
        engine.balanced_opening(&mut Rng::with_seed(self.seed))
    }
}

/// The exact result, however long it takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Position);

impl Job for Solve {
    const NAME: &'static str = "reversi solve";
    type Engine = Engine;
    type Answer = Solution;

    fn run(self, engine: &mut Engine, _: &Context) -> Solution {
        engine.solve(self.0, 1, |_| ())
    }
}
