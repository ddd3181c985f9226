use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use fastrand::Rng;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::{Audit, Cluster, Plan, Played, hostile, play};

#[derive(clap::Args)]
pub struct Load {
    /// Games at once, each at one move a second
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=50_000))]
    games: u32,
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// A database to fill with test games [default: a temporary SQLite file]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Server processes; more than one needs PostgreSQL
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=8))]
    servers: u8,
    /// How often to kill a server with SIGKILL, at random moments, and start another
    #[arg(long, default_value_t = 0)]
    kills: u16,
    /// Clients that send oversized or malformed messages, flood, or never read
    #[arg(long, default_value_t = 0)]
    hostile: u16,
    /// Resign after this many moves and start again
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u8).range(1..))]
    game_length: u8,
    /// Clients that watch, spread over the games
    #[arg(long, default_value_t = 0)]
    watchers: u16,
    /// Clients that look at the lobby
    #[arg(long, default_value_t = 0)]
    lobby_viewers: u16,
    /// Play backgammon, five in a row and Battleship as well as Reversi
    #[arg(long)]
    mix: bool,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub struct Report {
    plan: Plan,
    /// With its delays sorted.
    played: Played,
    audit: Audit,
    peak_megabytes: Option<u64>,
}

impl Load {
    /// `program` is `parlour` itself.
    pub async fn run(self, program: &Path) -> Result<Report> {
        let mut cluster = Cluster::new(program, self.database.clone(), &[])?;
        ensure!(
            self.servers == 1 || cluster.is_on_postgres(),
            "several servers need --database postgres://…"
        );
        for _ in 0..self.servers {
            cluster.start_server().await?;
        }
        let plan = Plan {
            pairs: self.games as usize,
            moves: self.seconds,
            pace: Duration::from_secs(1),
            game_length: self.game_length.into(),
            mixed: self.mix,
            watchers: self.watchers.into(),
            lobby_viewers: self.lobby_viewers.into(),
            seed: self.seed.into(),
        };
        eprintln!("seating {} games", self.games);
        let mut played = play(cluster.endpoints(), plan, self.make_trouble(&mut cluster)).await?;
        played.delays.sort();
        Ok(Report {
            peak_megabytes: cluster.peak_megabytes(),
            audit: Audit::of(&cluster.open_database().await?, &played).await?,
            plan,
            played,
        })
    }

    async fn make_trouble(&self, cluster: &mut Cluster) -> Result<()> {
        eprintln!("playing for {} s", self.seconds);
        let (start, length) = (Instant::now(), Duration::from_secs(self.seconds.into()));
        let pests =
            (0..self.hostile).map(|number| hostile::pester(cluster.endpoints(), number.into()));
        let _pests: JoinSet<_> = pests.collect();
        let mut rng = Rng::with_seed(self.seed.into());
        let mut kills: Vec<_> = (0..self.kills).map(|_| length.mul_f64(rng.f64())).collect();
        kills.sort();
        for moment in kills {
            sleep_until(start + moment).await;
            cluster.kill_server().await?;
            cluster.start_server().await?;
        }
        sleep_until(start + length).await;
        Ok(())
    }
}

/// Of `sorted`, in milliseconds.
pub fn percentile(sorted: &[Duration], percent: usize) -> f64 {
    let rank = (sorted.len() * percent).div_ceil(100);
    sorted.get(rank.saturating_sub(1)).map_or(0.0, |time| time.as_secs_f64() * 1000.0)
}

impl Report {
    /// An error if the run has shown the server to be wrong. Being slow is not that.
    pub fn verdict(&self) -> Result<()> {
        let Audit { lost, surplus, miscounted } = self.audit;
        let faults = [
            (lost, "lost"),
            (surplus, "doubled"),
            (miscounted, "miscounted"),
            (self.played.stuck, "stuck"),
        ];
        let found: Vec<_> = faults
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{count} {what}"))
            .collect();
        ensure!(found.is_empty(), "the run failed: {}", found.join(", "));
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { plan, played, audit: Audit { lost, surplus, miscounted }, .. } = self;
        let Played { games, delays, stuck, retries, refusals, .. } = played;
        let moves: usize = games.iter().map(|game| game.moves.len()).sum();
        let results = games.iter().filter(|game| game.ending.is_some()).count();
        let [p50, p99, max] = [50, 99, 100].map(|percent| percentile(delays, percent));
        write!(out, "retries={retries} refusals={refusals}")?;
        for (who, bytes, clients) in [
            ("player", played.player_bytes, 2 * plan.pairs),
            ("watcher", played.watcher_bytes, plan.watchers),
            ("lobby", played.lobby_bytes, plan.lobby_viewers),
        ] {
            if let Some(each_second) = bytes.checked_div(clients as u64 * u64::from(plan.moves)) {
                write!(out, " {who}_bytes_s={each_second}")?;
            }
        }
        write!(out, "\np50_ms={p50:.1} max_ms={max:.1} stuck={stuck} results={results} ")?;
        write!(out, "doubled={surplus} miscounted={miscounted}")?;
        if let Some(peak) = self.peak_megabytes {
            write!(out, " server_mb={peak}")?;
        }
        write!(out, "\nmoves={moves} lost={lost} p99_ms={p99:.1}")
    }
}
