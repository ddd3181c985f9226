//! The compiled catalogue: what `static/boot.js` has loaded, or in a unit test the English one.

#[cfg(target_family = "wasm")]
mod loaded {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = messages)]
    extern "C" {
        #[wasm_bindgen(js_name = firstPart)]
        pub fn first_part() -> String;
        /// `tests/download.spec.ts` holds that the first module does not import this.
        #[wasm_bindgen(js_name = laterPart)]
        pub fn later_part() -> String;
        #[wasm_bindgen(js_name = pluralCategory)]
        pub fn plural_category(number: u32) -> String;
    }
}

#[cfg(not(target_family = "wasm"))]
mod loaded {
    pub fn first_part() -> String {
        include_str!(concat!(env!("OUT_DIR"), "/first.txt")).to_owned()
    }

    pub fn later_part() -> String {
        include_str!(concat!(env!("OUT_DIR"), "/later.txt")).to_owned()
    }

    pub fn plural_category(number: u32) -> String {
        if number == 1 { "one" } else { "other" }.to_owned()
    }
}

use std::sync::LazyLock;

pub use loaded::plural_category;

type Lines = LazyLock<Vec<&'static str>>;

/// They are needed for as long as the page is open.
fn lines(part: String) -> Vec<&'static str> {
    part.leak().split('\n').collect()
}

#[inline(never)]
pub fn first(line: usize) -> &'static str {
    static FIRST: Lines = LazyLock::new(|| lines(loaded::first_part()));
    FIRST.get(line).copied().unwrap_or_default()
}

#[inline(never)]
pub fn later(line: usize) -> &'static str {
    static LATER: Lines = LazyLock::new(|| lines(loaded::later_part()));
    LATER.get(line).copied().unwrap_or_default()
}
