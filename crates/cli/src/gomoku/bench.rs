use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fastrand::Rng;
use game::{Game, Outcome, PerSeat, Seat, Status};
use gomoku::{Opening, Position, Setup};
use gomoku_engine::{Engine, Level};

#[derive(clap::Args)]
pub struct Options {
    /// For each pair of levels, with Swap2 and each opening in turn
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The most that a move may take
    #[arg(long, default_value_t = 1000)]
    move_ms: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Options {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        // One each, so that neither sees what the other has searched.
        let mut engines = PerSeat::new(super::engine()?, super::engine()?);
        for (weaker, stronger) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
            let mut points = 0.0;
            for seat in Seat::BOTH.into_iter().cycle().take(self.games) {
                let levels = PerSeat::from_fn(|it| if it == seat { stronger } else { weaker });
                points += match self.play(&mut engines, levels, &mut rng)? {
                    Outcome::Win(winner) => f64::from(winner == seat),
                    Outcome::Draw => 0.5,
                };
            }
            let percent = 100.0 * points / self.games.max(1) as f64;
            writeln!(out, "{stronger:?} scores {percent:.0}% against {weaker:?}")?;
        }
        Ok(())
    }

    fn play(
        &self,
        engines: &mut PerSeat<Engine>,
        levels: PerSeat<Level>,
        rng: &mut Rng,
    ) -> Result<Outcome> {
        let mut position = Position::start(&Setup { opening: Opening::Swap2, ..Setup::default() });
        loop {
            let seat = match position.status() {
                Status::Turn(seat) => seat,
                Status::Over(outcome) => return Ok(outcome),
            };
            // The clock runs fast enough for the levels' limit to come after `move_ms`.
            let (start, limit) = (Instant::now(), levels[seat].limits().time);
            let speed = limit.div_duration_f64(Duration::from_millis(self.move_ms.max(1).into()));
            let event = engines[seat]
                .choose(&position, levels[seat], rng, &|| start.elapsed().mul_f64(speed));
            position = position.after(&event.context("no move")?)?;
        }
    }
}
