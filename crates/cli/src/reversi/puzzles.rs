//! `parlour reversi puzzles`.

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{Engine, Grade, Puzzle};

use super::WEIGHTS;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How hard the win is to see, from 1 to 8; without it, each grade in turn
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=8))]
    grade: Option<u8>,
}

pub fn run(&Options { count, seed, grade }: &Options, out: &mut impl Write) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(WEIGHTS)?, Rng::with_seed(seed));
    let grades = (Grade::EASIEST.number()..=Grade::HARDEST.number()).cycle();
    let puzzles = grades.map(|next| engine.puzzle(grade.unwrap_or(next).into(), &mut rng));
    let mut seen = HashSet::new();
    let different = puzzles.filter(|puzzle| seen.insert(puzzle.position));
    for Puzzle { position, winning, .. } in different.take(count as usize) {
        winning.iter().try_for_each(|square| writeln!(out, "{position}; {square}"))?;
    }
    Ok(())
}
