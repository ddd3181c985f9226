//! The one place where a `FILE` argument becomes text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MAX_MEGABYTES: u64 = 16;

/// The text of the file at `path`, or of standard input for `-`.
pub fn read(path: &Path) -> Result<String> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".into(), read_bounded(io::stdin()))
    } else {
        (path.to_string_lossy(), File::open(path).map_err(Into::into).and_then(read_bounded))
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Parses every line that is neither blank nor a comment. An error names its line.
pub fn parse_lines<T>(text: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    (1..)
        .zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim))
        .filter(|(_, line)| !(line.is_empty() || line.starts_with(['#', '%', '`'])))
        .map(|(number, line)| parse(line).with_context(|| format!("line {number}")))
        .collect()
}

fn read_bounded(source: impl Read) -> Result<Vec<u8>> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {MAX_MEGABYTES} MB");
    Ok(bytes)
}
