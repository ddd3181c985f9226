use std::any::Any;

use crate::{Engine, Job, handlers};

type Run = fn(&mut Runner, &str, &[u8], fn() -> f64) -> Result<String, String>;

/// A job's name, and what runs it.
pub(crate) struct Handler(&'static str, Run);

pub(crate) const fn handler<J: Job>() -> Handler {
    Handler(J::NAME, Runner::run::<J>)
}

/// Runs jobs, and keeps the engine of the last one so that the next finds it warm.
#[derive(Default)]
pub struct Runner {
    engine: Option<Box<dyn Any>>,
}

impl Runner {
    /// Takes a job as JSON and gives its answer as JSON.
    pub fn run_named(
        &mut self,
        name: &str,
        job: &str,
        weights: &[u8],
        now_ms: fn() -> f64,
    ) -> Result<String, String> {
        let Handler(_, run) = handlers().find(|known| known.0 == name).ok_or("unknown job")?;
        run(self, job, weights, now_ms)
    }

    fn run<J: Job>(
        &mut self,
        job: &str,
        weights: &[u8],
        now_ms: fn() -> f64,
    ) -> Result<String, String> {
        let began = now_ms();
        let job: J = serde_json::from_str(job).map_err(|error| error.to_string())?;
        let kept = self.engine.take().and_then(|engine| engine.downcast().ok());
        let mut engine = kept.map_or_else(|| J::Engine::load(weights).map(Box::new), Ok)?;
        let answer = job.run(&mut engine, &|| (now_ms() - began) as u32);
        self.engine = Some(engine);
        serde_json::to_string(&answer).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;

    struct Total(u8);

    impl Engine for Total {
        const WEIGHTS: Option<&'static str> = Some("total.bin");

        fn load(weights: &[u8]) -> Result<Self, String> {
            weights.first().copied().map(Self).ok_or_else(|| "no weights".into())
        }
    }

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Add(u8);

    impl Job for Add {
        const NAME: &'static str = "add";
        type Engine = Total;
        type Answer = u8;

        fn run(self, total: &mut Total, _: &dyn Fn() -> u32) -> u8 {
            total.0 += self.0;
            total.0
        }
    }

    #[test]
    fn an_engine_is_loaded_once_and_a_failed_load_can_be_tried_again() {
        let mut runner = Runner::default();
        assert_eq!(runner.run::<Add>("1", &[], || 0.0), Err("no weights".into()));
        assert_eq!(runner.run::<Add>("1", &[10], || 0.0), Ok("11".into()));
        assert_eq!(runner.run::<Add>("2", &[10], || 0.0), Ok("13".into()));
    }
}
