//! The one place where a `FILE` argument becomes text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MAX_MEGABYTES: usize = 16;

/// The text of the file at `path`, or of standard input for `-`. An empty one is an error.
pub fn read(path: &Path) -> Result<String> {
    read_bytes(path, MAX_MEGABYTES).map(decode)
}

pub fn read_bytes(path: &Path, max_megabytes: usize) -> Result<Vec<u8>> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".into(), read_bounded(io::stdin(), max_megabytes))
    } else {
        let file = File::open(path).map_err(Into::into);
        (path.to_string_lossy(), file.and_then(|file| read_bounded(file, max_megabytes)))
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    ensure!(!encoding_rs::UTF_8.decode(&bytes).0.trim().is_empty(), "{name} is empty");
    Ok(bytes)
}

pub fn decode(bytes: Vec<u8>) -> String {
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// Parses every line that is neither blank nor a comment. An error names its line.
pub fn parse_lines<T>(text: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let parsed = (1..)
        .zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim))
        .filter(|(_, line)| !(line.is_empty() || line.starts_with(['#', '%', '`'])))
        .map(|(number, line)| parse(line).with_context(|| format!("line {number}")))
        .collect::<Result<Vec<T>>>()?;
    ensure!(!parsed.is_empty(), "the input is empty but for comments");
    Ok(parsed)
}

fn read_bounded(source: impl Read, max_megabytes: usize) -> Result<Vec<u8>> {
    let limit = max_megabytes << 20;
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "it is larger than the limit of {max_megabytes} MB");
    Ok(bytes)
}
