//! The built-in levels.

use std::ops::Range;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::Kind::{self, Blocker, Checkpoint, DoubleMirror, MarkedTarget, Splitter, Target};
use crate::generator::{assortment, try_level};
use crate::{Difficulty, Level};

/// A level that brings in one piece: its name, its pieces but the laser, and its targets.
const LESSONS: [(&str, &[Kind], usize); 7] = [
    ("Switch on", &[Target], 1),
    ("Round the corner", &[DoubleMirror, Target], 1),
    ("The shiny side", &[Target, Target], 1),
    ("Two from one", &[Splitter, Target, Target], 2),
    ("Through the gate", &[Checkpoint, DoubleMirror, Target], 1),
    ("Star turn", &[MarkedTarget, Target], 1),
    ("Reserved seat", &[Blocker, DoubleMirror, Target, Target], 1),
];

#[rustfmt::skip]
const NAMES: [&[&str]; 4] = [
    &["Spark", "Matchstick", "Candle", "Firefly", "Night light", "Ember", "Glimmer", "Taper",
      "Daybreak"],
    &["Lantern", "Porch light", "Keyhole", "Skylight", "Sundial", "Fanlight", "Moonbeam", "Gaslight",
      "Looking glass", "Bay window", "Torchlight", "Spyglass", "Footlights", "Twilight",
      "Reading lamp", "Periscope"],
    &["Beacon", "Prism", "Chandelier", "Searchlight", "Halo", "Mirage", "Limelight", "Sextant",
      "Magic lantern", "Heliograph", "Stained glass", "Afterglow", "Sun dog", "Harbour lights",
      "Camera obscura", "Lighthouse"],
    &["Kaleidoscope", "Aurora", "Eclipse", "Corona", "Comet", "Penumbra", "Parallax", "Solstice",
      "Fata Morgana", "Green flash", "Zenith", "Nebula", "Pulsar", "Quasar", "Supernova",
      "Hall of mirrors"],
];

/// From the easiest to the hardest. `levels.txt` is what [`compose_course`] makes.
pub fn built_in() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        crate::read(include_str!("../levels.txt")).expect("a test reads the built-in levels")
    });
    &LEVELS
}

/// Generates the lessons, and then levels that each take the solver a little longer than the last.
pub fn compose_course(seed: u64) -> Vec<Level> {
    let mut rng = Rng::with_seed(seed);
    let mut levels = Vec::new();
    for ((name, kinds, targets), steps) in LESSONS.into_iter().zip((4..).step_by(3)) {
        let laid: Vec<_> = kinds.iter().copied().filter(|&kind| kind != Blocker).collect();
        let teaches =
            |level: &Level| level.kinds().count() == kinds.len() + 1 && !level.tray.is_empty();
        let lesson = || try_level(&laid, targets, steps..steps + 3, &mut rng).filter(teaches);
        levels.push(first(name, lesson));
    }
    for (difficulty, names) in Difficulty::ALL.into_iter().zip(NAMES) {
        let Range { start, end } = difficulty.steps();
        // The effort grows by the same factor from level to level.
        let growth = (end as f64 / start as f64).powf(1.0 / names.len() as f64);
        let rung = |number: usize| (start as f64 * growth.powi(number as i32)).round() as u64;
        for (number, name) in names.iter().enumerate() {
            levels.push(first(name, || {
                let (kinds, targets) = assortment(difficulty, &mut rng);
                try_level(&kinds, targets, rung(number)..rung(number + 1), &mut rng)
            }));
        }
    }
    levels
}

/// The first level that `attempt` comes up with.
fn first(name: &str, mut attempt: impl FnMut() -> Option<Level>) -> Level {
    loop {
        if let Some(Ok(level)) = attempt().map(|level| level.named(name)) {
            return level;
        }
    }
}
