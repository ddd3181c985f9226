//! `parlour reversi replay`.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail};
use reversi::{BLACK, Contents, MAX_TEXT_BYTES, ReadGame, WHITE};

use crate::{input, progress};

pub fn run(file: &Path, out: &mut impl Write) -> Result<()> {
    let (bytes, percent) = (input::read_bytes(file, MAX_TEXT_BYTES >> 20)?, AtomicU8::new(0));
    let mut onprogress = |done| percent.store((100.0 * done) as u8, Relaxed);
    let contents = progress::report_during(
        || reversi::read_file(bytes, input::decode, &mut onprogress),
        || format!("{}% read", percent.load(Relaxed)),
    );
    let Contents::Games(reading) = contents? else {
        bail!("this is a list of names of the WTHOR base: its games are in the .wtb files");
    };
    super::print_remarks(&reading.remarks);
    let mut out = BufWriter::new(out);
    for ReadGame { end, .. } in reading.found {
        writeln!(out, "{}-{}", end.discs(BLACK).len(), end.discs(WHITE).len())?;
    }
    Ok(out.flush()?)
}
