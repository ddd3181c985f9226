use std::any::Any;

use crate::{Brain, Job};

/// Runs jobs, and keeps the brain of the last one so that the next finds it warm.
#[derive(Default)]
pub struct Desk {
    brain: Option<Box<dyn Any>>,
}

impl Desk {
    /// Takes a job as JSON and gives its answer as JSON.
    pub fn run<J: Job>(
        &mut self,
        job: &str,
        weights: &[u8],
        now_ms: fn() -> f64,
    ) -> Result<String, String> {
        let began = now_ms();
        let job: J = serde_json::from_str(job).map_err(|error| error.to_string())?;
        let kept = self.brain.take().and_then(|brain| brain.downcast().ok());
        let mut brain = kept.map_or_else(|| J::Brain::load(weights).map(Box::new), Ok)?;
        let answer = job.run(&mut brain, &|| (now_ms() - began) as u32);
        self.brain = Some(brain);
        serde_json::to_string(&answer).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;

    struct Total(u8);

    impl Brain for Total {
        const WEIGHTS: Option<&'static str> = Some("total.bin");

        fn load(weights: &[u8]) -> Result<Self, String> {
            weights.first().copied().map(Self).ok_or_else(|| "no weights".into())
        }
    }

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Add(u8);

    impl Job for Add {
        const NAME: &'static str = "add";
        type Brain = Total;
        type Answer = u8;

        fn run(self, total: &mut Total, _: &dyn Fn() -> u32) -> u8 {
            total.0 += self.0;
            total.0
        }
    }

    #[test]
    fn a_brain_is_loaded_once_and_a_failed_load_can_be_tried_again() {
        let mut desk = Desk::default();
        assert_eq!(desk.run::<Add>("1", &[], || 0.0), Err("no weights".into()));
        assert_eq!(desk.run::<Add>("1", &[10], || 0.0), Ok("11".into()));
        assert_eq!(desk.run::<Add>("2", &[10], || 0.0), Ok("13".into()));
    }
}
