use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use game::History;
use gomoku::{Cell, Colour, Event, Position, Rule};
use gomoku_engine::{Advice, Board, Engine, Level, Reach, Valuation};
use serde::{Deserialize, Serialize};

use crate::{Context, Handler, Job, handler};

pub const JOBS: &[Handler] = &[handler::<Choose>(), handler::<Advise>(), handler::<Deepen>()];

impl crate::Engine for Engine {
    const WEIGHTS: Option<&'static str> = Some("gomoku.bin");

    fn load(weights: &[u8]) -> Result<Self, String> {
        Self::from_bytes(weights).map_err(|error| error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose {
    pub history: Rc<History<Position>>,
    pub level: Level,
    pub seed: u64,
}

impl Job for Choose {
    const NAME: &'static str = "gomoku choose";
    type Engine = Engine;
    type Answer = Option<Event>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<Event> {
        let rng = &mut Rng::with_seed(self.seed);
        engine.choose(self.history.state(), self.level, rng, &context.clock())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise {
    pub history: Rc<History<Position>>,
    pub seed: u64,
}

impl Job for Advise {
    const NAME: &'static str = "gomoku advise";
    type Engine = Engine;
    type Answer = Option<Advice>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<Advice> {
        engine.advise(self.history.state(), &mut Rng::with_seed(self.seed), &context.clock())
    }
}

/// One turn of the search for every move's value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deepen {
    rule: Rule,
    /// Black's and White's.
    stones: [Vec<Cell>; 2],
    aim: Reach,
    millis: u32,
}

impl Deepen {
    pub fn new(position: &Position, aim: Reach, millis: u32) -> Self {
        let stones = Colour::BOTH.map(|colour| position.stones_of(colour).collect());
        Self { rule: position.setup().rule, stones, aim, millis }
    }
}

impl Job for Deepen {
    const NAME: &'static str = "gomoku deepen";
    type Engine = Engine;
    type Answer = Option<Valuation>;

    fn run(self, engine: &mut Engine, context: &Context) -> Option<Valuation> {
        let [black, white] = self.stones.map(Vec::into_iter);
        let time = Duration::from_millis(self.millis.into());
        engine.deepen(Board::with_stones(self.rule, black, white), self.aim, time, &context.clock())
    }
}
