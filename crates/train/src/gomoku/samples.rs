//! Samples as lines of text, `CHANCE BEST STONE…`, so that a later run can go on from them.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use gomoku_engine::Point;

use super::self_play::Sample;

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let point = |name: &str| Point::of(name.parse().ok()?);
    let sample = |line: &str| {
        let mut words = line.split(' ');
        let (chance, best) = (words.next()?.parse().ok()?, point(words.next()?));
        Some(Sample { chance, best, stones: words.map(point).collect::<Option<_>>()? })
    };
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    text.lines().map(|line| sample(line).with_context(|| format!("not a sample: {line}"))).collect()
}

pub fn append(path: &Path, samples: &[Sample]) -> Result<()> {
    let file = File::options().create(true).append(true).open(path);
    let mut out = BufWriter::new(file.with_context(|| format!("cannot write {}", path.display()))?);
    for Sample { stones, chance, best } in samples {
        let best = best.and_then(Point::cell).map_or_else(|| "-".into(), |cell| cell.to_string());
        write!(out, "{chance:.4} {best}")?;
        stones.iter().filter_map(|it| it.cell()).try_for_each(|cell| write!(out, " {cell}"))?;
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
