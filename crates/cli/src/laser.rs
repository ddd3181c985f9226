use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use laser::{Difficulty, Level};

use crate::{input, progress};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print how many solutions each level has
    Count {
        /// Levels as `parlour laser levels` prints them, or - for standard input
        file: PathBuf,
    },
    /// Print the built-in levels
    Levels,
    /// Print new levels that have exactly one solution
    Generate {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// beginner, intermediate, advanced or expert
        #[arg(long, default_value = "intermediate")]
        difficulty: Difficulty,
        /// How many levels, from consecutive seeds
        #[arg(long, default_value_t = 1)]
        count: u64,
        /// Make a whole course like the built-in one, which has seed 1
        #[arg(long, conflicts_with_all = ["difficulty", "count"])]
        course: bool,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Count { file } => count(&laser::read(&input::read(&file)?)?, out),
            Self::Levels => print(laser::built_in().iter().cloned(), out),
            Self::Generate { seed, course: true, .. } => print(laser::compose_course(seed), out),
            Self::Generate { seed, difficulty, count, .. } => {
                print((0..count).map(|n| laser::generate(difficulty, seed.wrapping_add(n))), out)
            }
        }
    }
}

fn count(levels: &[Level], out: &mut impl Write) -> Result<()> {
    for (number, level) in (1..).zip(levels) {
        let so_far = AtomicU64::new(0);
        let solutions = progress::report_during(
            || laser::count(level, |count| so_far.store(count, Relaxed)),
            || format!("level {number}: {} solutions so far", so_far.load(Relaxed)),
        );
        writeln!(out, "{solutions}")?;
    }
    Ok(())
}

fn print(levels: impl IntoIterator<Item = Level>, out: &mut impl Write) -> Result<()> {
    for (index, level) in levels.into_iter().enumerate() {
        write!(out, "{}{level}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(())
}
