//! The worker's WebAssembly module. `static/worker.js` loads it and calls [`think`].

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use worker::Desk;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

type Run = fn(&mut Desk, &str, &[u8], fn() -> f64) -> Result<String, String>;

macro_rules! jobs {
    ($($job:ty),* $(,)?) => {
        &[$((<$job as worker::Job>::NAME, Desk::run::<$job>)),*]
    };
}

const JOBS: &[(&str, Run)] = jobs![
    worker::backgammon::Advise,
    worker::backgammon::Decide,
    worker::backgammon::FindMistakes,
    worker::battleship::Decide,
    worker::laser::Advise,
    worker::laser::Generate,
    worker::laser::Judge,
    worker::reversi::Analyse,
    worker::reversi::BalancedOpening,
    worker::reversi::Choose,
    worker::reversi::Read,
    worker::reversi::Solve,
    worker::reversi::ValueMoves,
    worker::tictactoe::Choose,
];

#[wasm_bindgen]
pub fn think(name: &str, job: &str, weights: &[u8]) -> Result<String, String> {
    let (_, run) = JOBS.iter().find(|(known, _)| *known == name).ok_or("unknown job")?;
    DESK.with_borrow_mut(|desk| run(desk, job, weights, js_sys::Date::now))
}

fn main() {}
