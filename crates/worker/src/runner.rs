use std::any::Any;

use crate::{Context, Engine, Host, Job};

type Run = fn(&mut Runner, &str, &[u8], &dyn Host) -> Result<String, String>;

/// A job's name, and what runs it.
pub struct Handler(&'static str, Run);

pub(crate) const fn handler<J: Job>() -> Handler {
    Handler(J::NAME, Runner::run::<J>)
}

/// Runs jobs, and keeps the engine of the last one so that the next finds it warm.
#[derive(Default)]
pub struct Runner {
    jobs: &'static [Handler],
    engine: Option<Box<dyn Any>>,
}

impl Runner {
    pub fn new(jobs: &'static [Handler]) -> Self {
        Self { jobs, engine: None }
    }

    /// Takes a job as JSON and gives its answer as JSON.
    pub fn run_named(
        &mut self,
        name: &str,
        job: &str,
        weights: &[u8],
        host: &dyn Host,
    ) -> Result<String, String> {
        let Handler(_, run) =
            self.jobs.iter().find(|known| known.0 == name).ok_or("unknown job")?;
        run(self, job, weights, host)
    }

    fn run<J: Job>(
        &mut self,
        job: &str,
        weights: &[u8],
        host: &dyn Host,
    ) -> Result<String, String> {
        let context = Context::new(host);
        let job: J = serde_json::from_str(job).map_err(|error| error.to_string())?;
        let kept = self.engine.take().and_then(|engine| engine.downcast().ok());
        let mut engine = kept.map_or_else(|| J::Engine::load(weights).map(Box::new), Ok)?;
        let answer = job.run(&mut engine, &context);
        self.engine = Some(engine);
        serde_json::to_string(&answer).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;

    struct Stopped;

    impl Host for Stopped {
        fn now_ms(&self) -> f64 {
            0.0
        }

        fn file_bytes(&self) -> Vec<u8> {
            Vec::new()
        }

        fn file_text(&self) -> String {
            String::new()
        }

        fn report(&self, _: u8) {}

        fn attach(&self, _: &[u8]) {}
    }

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

        fn run(self, total: &mut Total, _: &Context) -> u8 {
            total.0 += self.0;
            total.0
        }
    }

    #[test]
    fn an_engine_is_loaded_once_and_a_failed_load_can_be_tried_again() {
        let mut runner = Runner::default();
        assert_eq!(runner.run::<Add>("1", &[], &Stopped), Err("no weights".into()));
        assert_eq!(runner.run::<Add>("1", &[10], &Stopped), Ok("11".into()));
        assert_eq!(runner.run::<Add>("2", &[10], &Stopped), Ok("13".into()));
    }
}
