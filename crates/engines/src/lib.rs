//! The worker's WebAssembly module. `static/worker.js` loads it and calls [`run_job`].

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use worker::Runner;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(name: &str, job: &str, weights: &[u8]) -> Result<String, String> {
    RUNNER.with_borrow_mut(|runner| runner.run_named(name, job, weights, js_sys::Date::now))
}

fn main() {}
