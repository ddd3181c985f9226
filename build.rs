//! Turns the English catalogue into the code behind `t!`, and into the text that unit tests read.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use messages::{Catalogue, Part};

const ENGLISH: &str = "messages/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let catalogue = Catalogue::read(&fs::read_to_string(ENGLISH)?);
    let catalogue = catalogue.map_err(|error| format!("{ENGLISH}: {error}"))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("keys.rs"), catalogue.to_rust())?;
    fs::write(out.join("first.txt"), catalogue.compiled(Part::First))?;
    fs::write(out.join("later.txt"), catalogue.compiled(Part::Later))?;
    Ok(())
}
