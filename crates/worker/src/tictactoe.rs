use std::rc::Rc;

use fastrand::Rng;
use game::History;
use serde::{Deserialize, Serialize};
use tictactoe::{Cell, Level, Position};

use crate::{Context, Handler, Job, handler};

pub const JOBS: &[Handler] = &[handler::<Choose>()];

/// Why a move is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Play { level: Level, seed: u64 },
    Hint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose(pub Rc<History<Position>>, pub Purpose);

impl Job for Choose {
    const NAME: &'static str = "tictactoe choose";
    type Engine = ();
    type Answer = Option<Cell>;

    fn run(self, (): &mut (), context: &Context) -> Option<Cell> {
        let (Self(history, purpose), clock) = (self, context.clock());
        match purpose {
            Purpose::Play { level, seed } => {
                tictactoe::choose(history.state(), level, &mut Rng::with_seed(seed), &clock)
            }
            Purpose::Hint => tictactoe::hint(history.state(), &clock),
        }
    }
}
