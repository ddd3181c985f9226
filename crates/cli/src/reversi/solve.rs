//! `parlour reversi solve`.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use reversi::{Board, Position, Problem, Reading, Squares};
use reversi_engine::{Engine, MoveValue, Solution};

use super::WEIGHTS;
use crate::input;

const MAX_EMPTIES: usize = 40;
const TABLE_MEGABYTES: usize = 128;
/// Work that is over sooner needs no word of progress.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// A position a line: 64 of X, O and -, a space, and X or O to move. Other letters, FEN and
    /// drawn boards are read too; - is standard input
    file: PathBuf,
    /// How many threads search each position
    #[arg(long, default_value = "1")]
    threads: NonZero<u8>,
}

pub fn run(Options { file, threads }: Options, out: &mut impl Write) -> Result<()> {
    let problems = parse(&input::read(&file)?)?;
    let mut engine = Engine::with_table(WEIGHTS, TABLE_MEGABYTES)?;
    for (number, Problem { position, mover, .. }) in (1..).zip(problems) {
        let start = Instant::now();
        let passes = position.turn() != mover;
        let progress = |MoveValue { square, value }| {
            if start.elapsed() > PATIENCE && !value.is_exact() {
                let guess =
                    if passes { format!("pass {}", -value) } else { format!("{square} {value}") };
                eprintln!("position {number}: probably {guess}, after {:.0?}", start.elapsed());
            }
        };
        let Solution { best, discs, nodes } =
            engine.solve(position, threads.get().into(), progress);
        let best = best.filter(|_| !passes).map_or("pass".into(), |square| square.to_string());
        let discs = if passes { -discs } else { discs };
        writeln!(out, "{best} {discs:+} {nodes} {:.3}", start.elapsed().as_secs_f64())?;
    }
    Ok(())
}

fn parse(text: &str) -> Result<Vec<Problem>> {
    let Reading { found, remarks } = reversi::read_positions(text)?;
    for (number, Problem { position, line, .. }) in (1..).zip(&found) {
        let place = || line.map_or(format!("game {number}"), |line| format!("line {line}"));
        ensure_solvable(*position).with_context(place)?;
    }
    super::print_remarks(&remarks);
    Ok(found)
}

fn ensure_solvable(position: Position) -> Result<()> {
    let mut empties = position.board().empties();
    let count = empties.len();
    let centre = Squares(Board::START.mover | Board::START.opponent);
    if let Some(square) = empties.find(|&square| centre.contains(square)) {
        anyhow::bail!(
            "no game reaches this position: {square} is empty, and it starts with a disc"
        );
    }
    ensure!(
        count <= MAX_EMPTIES || position.legal_moves().is_empty(),
        "{count} empty squares are too many to solve: the limit is {MAX_EMPTIES}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use reversi::{BLACK, WHITE};

    use super::*;

    #[test]
    fn what_follows_the_side_to_move_is_ignored() {
        let discs = format!("-O{}", "X".repeat(62));
        let Problem { position, mover, .. } = parse(&format!("{discs}\to; A1:+64;")).unwrap()[0];
        assert_eq!((position.turn(), mover), (BLACK, WHITE), "white has to pass");
    }

    #[test]
    fn an_impossible_or_endless_position_is_refused() {
        let error = |line: &str| format!("{:#}", parse(line).unwrap_err());
        assert!(error(&format!("{} X", "-".repeat(64))).contains("d4 is empty"));
        assert!(error(&Position::START.to_string()).contains("the limit is 40"));
        assert!(error(&"X".repeat(64)).contains("side to move"));
    }
}
