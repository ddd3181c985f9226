//! The worker's WebAssembly modules: one for each game, so that no page downloads another's engine.
//! `static/worker.js` starts one, whose `main` calls [`serve`], and then calls [`run_job`].

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use worker::{Handler, Host, Runner};

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// What `static/worker.js` makes for each job.
    pub type Script;

    #[wasm_bindgen(method)]
    fn bytes(this: &Script) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn text(this: &Script) -> String;
    #[wasm_bindgen(method, js_name = report)]
    fn post_progress(this: &Script, percent: u8);
    #[wasm_bindgen(method, js_name = attach)]
    fn keep_attachment(this: &Script, bytes: &[u8]);
}

impl Host for Script {
    fn now_ms(&self) -> f64 {
        js_sys::Date::now()
    }

    fn file_bytes(&self) -> Vec<u8> {
        self.bytes()
    }

    fn file_text(&self) -> String {
        self.text()
    }

    fn report(&self, percent: u8) {
        self.post_progress(percent);
    }

    fn attach(&self, bytes: &[u8]) {
        self.keep_attachment(bytes);
    }
}

pub fn serve(jobs: &'static [Handler]) {
    RUNNER.set(Runner::new(jobs));
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(name: &str, job: &str, weights: &[u8], script: &Script) -> Result<String, String> {
    RUNNER.with_borrow_mut(|runner| runner.run_named(name, job, weights, script))
}
