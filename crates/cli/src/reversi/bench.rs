//! The engine against itself: whether its levels rise, and whether its coach agrees with its play.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use game::{History, Outcome, PerSeat, Record, Status};
use reversi::{BLACK, Position, Square, WHITE};
use reversi_engine::{Engine, Level};

use super::WEIGHTS;

#[derive(clap::Args)]
pub struct Options {
    /// The one level to measure, from 1 to 10
    #[arg(long, value_parser = super::parse_level)]
    level: Option<Level>,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Think for at most this long, which handicaps the top level
    #[arg(long, value_name = "MS")]
    move_ms: Option<u64>,
}

impl Options {
    fn play(
        &self,
        players: &mut PerSeat<(&mut Engine, Level)>,
        opening: &[Square],
        rng: &mut Rng,
    ) -> Result<History<Position>> {
        let mut game =
            History::replay(Record { setup: Position::START, events: opening.to_vec() })?;
        while let Status::Turn(seat) = game.status() {
            let (engine, level) = &mut players[seat];
            let clock = super::hurried_clock(self.move_ms.map(Duration::from_millis));
            game.play(engine.choose(*game.state(), *level, rng, &clock).context("no move")?)?;
        }
        Ok(game)
    }
}

/// Each level against the one below, every opening with both colours.
pub fn ladder(options: &Options, out: &mut impl Write) -> Result<()> {
    ensure!(options.level != Some(Level::WEAKEST), "level 1 has no level below it");
    let (mut upper_engine, mut lower_engine) = (Engine::new(WEIGHTS)?, Engine::new(WEIGHTS)?);
    let rungs = Level::all().skip(1).zip(Level::all());
    for (upper, lower) in rungs.filter(|&(upper, _)| options.level.is_none_or(|only| only == upper))
    {
        let mut rng = Rng::with_seed(options.seed);
        let (mut won, mut drawn, mut opening) = (0, 0, Vec::new());
        for (_, seat) in (0..options.games).zip([BLACK, WHITE].into_iter().cycle()) {
            if seat == BLACK {
                opening = lower_engine.balanced_opening(&mut rng);
            }
            let players = PerSeat::new((&mut upper_engine, upper), (&mut lower_engine, lower));
            let mut players = if seat == BLACK { players } else { players.swapped() };
            let outcome = options.play(&mut players, &opening, &mut rng)?.status().outcome();
            won += u32::from(outcome == Some(Outcome::Win(seat)));
            drawn += u32::from(outcome == Some(Outcome::Draw));
        }
        let share = f64::from(2 * won + drawn) * 50.0 / f64::from(options.games);
        let (upper, lower, lost) = (upper.number(), lower.number(), options.games - won - drawn);
        writeln!(out, "level {upper} against {lower}: {share:.1}% ({won}-{drawn}-{lost})")?;
    }
    Ok(())
}

/// A level's games against itself, reviewed by an engine that took no part in them.
pub fn self_review(options: &Options, out: &mut impl Write) -> Result<()> {
    let level = options.level.unwrap_or(Level::STRONGEST);
    let (mut black, mut white) = (Engine::new(WEIGHTS)?, Engine::new(WEIGHTS)?);
    let mut rng = Rng::with_seed(options.seed);
    let mut losses = Vec::new();
    for number in 1..=options.games {
        let opening = black.balanced_opening(&mut rng);
        let mut players = PerSeat::new((&mut black, level), (&mut white, level));
        let game = options.play(&mut players, &opening, &mut rng)?;
        let (mut coach, start) = (Engine::new(WEIGHTS)?, Instant::now());
        for (&position, &played) in
            game.states().iter().zip(game.events()).skip(opening.len()).rev()
        {
            let analysis = coach.analyse(position, Some(played), &|| start.elapsed());
            losses.extend(analysis.and_then(|analysis| analysis.loss_tenths()));
        }
        eprintln!("game {number} reviewed in {:.1?}", start.elapsed());
    }
    let mean = f64::from(losses.iter().sum::<i32>()) / 10.0 / losses.len() as f64;
    Ok(writeln!(out, "{mean:.2} discs lost a move, over {} moves", losses.len())?)
}
