use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use game::History;
use serde::{Deserialize, Serialize};
use tictactoe::{Cell, Level, Position};

use crate::{Handler, Job, Purpose, handler};

pub(crate) const JOBS: &[Handler] = &[handler::<Choose>()];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose(pub Rc<History<Position>>, pub Purpose<Level>);

impl Job for Choose {
    const NAME: &'static str = "tictactoe choose";
    type Engine = ();
    type Answer = Option<Cell>;

    fn run(self, (): &mut (), elapsed_ms: &dyn Fn() -> u32) -> Option<Cell> {
        let (Self(history, purpose), clock) = (self, || Duration::from_millis(elapsed_ms().into()));
        match purpose {
            Purpose::Play { level, seed } => {
                tictactoe::choose(history.state(), level, &mut Rng::with_seed(seed), &clock)
            }
            Purpose::Hint => tictactoe::hint(history.state(), &clock),
        }
    }
}
