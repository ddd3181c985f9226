use std::rc::Rc;

use fastrand::Rng;
use game::{History, Outcome};
use reversi::{BLACK, Position, ReadError, ReadGame, Square, WHITE};
use reversi_engine::{Analysis, Engine, Level, MoveValue, Solution, Value};
use serde::{Deserialize, Serialize};

use crate::{Handler, Job, clock, handler};

pub(crate) const JOBS: &[Handler] = &[
    handler::<Advise>(),
    handler::<Analyse>(),
    handler::<BalancedOpening>(),
    handler::<Choose>(),
    handler::<FindTurningPoint>(),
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

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Option<Square> {
        let Self { position, level, seed } = self;
        engine.choose(position, level, &mut Rng::with_seed(seed), &clock(elapsed_ms))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Position);

impl Job for Advise {
    const NAME: &'static str = "reversi advise";
    type Engine = Engine;
    type Answer = Option<MoveValue>;

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Option<MoveValue> {
        engine.hint(self.0, &clock(elapsed_ms))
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

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Option<usize> {
        let Outcome::Win(winner) = self.0.status().outcome()? else { return None };
        let mut moves = self.0.states().iter().zip(self.0.played());
        moves.rposition(|(&position, &square)| {
            let began = elapsed_ms();
            let analyse = || Analyse(position, Some(square)).run(engine, &|| elapsed_ms() - began);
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

    fn run(self, engine: &mut Engine, elapsed_ms: &dyn Fn() -> u32) -> Vec<MoveValue> {
        engine.move_values(self.0, &clock(elapsed_ms))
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
        engine.analyse(self.0, self.1, &clock(elapsed_ms))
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
    type Answer = Result<Vec<Listing>, ReadError>;

    fn run(self, (): &mut (), _: &dyn Fn() -> u32) -> Self::Answer {
        let listing = |ReadGame { title, record, end }| Listing {
            title,
            link: reversi::write_link(&record),
            discs: format!("{}–{}", end.discs(BLACK).len(), end.discs(WHITE).len()),
        };
        let games = reversi::read(&self.0)?;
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
