use std::time::Duration;

use fastrand::Rng;
use reversi::{Position, Square};
use reversi_engine::{Engine, Grade, Puzzle, Reach, Valuation};
use serde::{Deserialize, Serialize};

use crate::{Context, Job};

/// One turn of the search for every move's value. It is short, so it never has to be cancelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deepen {
    pub position: Position,
    pub aim: Reach,
    pub millis: u32,
}

impl Job for Deepen {
    const NAME: &'static str = "reversi deepen";
    type Engine = Engine;
    type Answer = Option<Valuation>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<Valuation> {
        let time = Duration::from_millis(self.millis.into());
        engine.deepen(self.position, self.aim, time, &context.clock())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle {
    pub grade: Grade,
    pub seed: u64,
}

impl Job for MakePuzzle {
    const NAME: &'static str = "reversi make puzzle";
    type Engine = Engine;
    type Answer = Puzzle;

    fn run(self, engine: &mut Engine, _: &Context) -> Puzzle {
        engine.puzzle(self.grade, &mut Rng::with_seed(self.seed))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AsPuzzle(pub Position);

impl Job for AsPuzzle {
    const NAME: &'static str = "reversi as puzzle";
    type Engine = Engine;
    type Answer = Option<Puzzle>;

    fn run(self, engine: &mut Engine, _: &Context) -> Option<Puzzle> {
        engine.as_puzzle(self.0)
    }
}

/// Of these endgames, those that the move beside them failed to win though another would have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindMissedWins(pub Vec<(Position, Square)>);

impl Job for FindMissedWins {
    const NAME: &'static str = "reversi missed wins";
    type Engine = Engine;
    type Answer = Vec<Position>;

    fn run(self, engine: &mut Engine, _: &Context) -> Vec<Position> {
        let missed = |(position, played)| {
            let winning = engine.winning_moves(position);
            (!winning.is_empty() && !winning.contains(played)).then_some(position)
        };
        self.0.into_iter().filter_map(missed).collect()
    }
}
