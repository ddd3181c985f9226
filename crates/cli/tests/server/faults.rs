//! Short, seeded forms of the fault runs in `docs/performance.md`.

use std::time::Duration;

use fastrand::Rng;
use load::{Audit, Plan, Played};
use protocol::*;
use sqlx::Executor;
use tokio::time::{Instant, sleep};

use crate::support::*;

on_both_databases!(
    nothing_acknowledged_is_lost_or_doubled_across_kills,
    a_move_that_cannot_be_saved_is_refused_and_play_resumes,
    downtime_costs_nobody_time,
);

pub const PLAN: Plan = Plan {
    pairs: 8,
    moves: 30,
    pace: Duration::from_millis(100),
    game_length: 7,
    mixed: true,
    watchers: 3,
    lobby_viewers: 1,
    seed: 1,
};

pub async fn assert_whole(parlour: &Parlour, played: &Played) {
    let audit = Audit::of(&parlour.cluster.open_database().await.unwrap(), played).await.unwrap();
    assert_eq!((audit, played.stuck), (Audit::default(), 0));
    assert!(parlour.count("games WHERE phase = 'over'").await >= 32);
}

async fn nothing_acknowledged_is_lost_or_doubled_across_kills(mut parlour: Parlour) {
    let (endpoints, mut rng) = (parlour.cluster.endpoints(), Rng::with_seed(1));
    let kills = async {
        for _ in 0..5 {
            sleep(Duration::from_millis(rng.u64(300..900))).await;
            parlour.restart().await;
        }
        Ok(())
    };
    let played = load::play(endpoints, PLAN, kills).await.unwrap();
    assert_whole(&parlour, &played).await;
}

async fn a_move_that_cannot_be_saved_is_refused_and_play_resumes(parlour: Parlour) {
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let game = sit(&mut black, &mut white, rated(Variant::Reversi)).await;
    let mut lock = parlour.cluster.open_database().await.unwrap().acquire().await.unwrap();
    let take = if parlour.postgres.is_some() {
        "BEGIN; LOCK entries IN EXCLUSIVE MODE"
    } else {
        "BEGIN IMMEDIATE"
    };
    lock.execute(take).await.unwrap();
    let refusal = black.ask(Request::Act { game, act: disc(0, "f5") }).await.unwrap().unwrap_err();
    assert_eq!((refusal.reason, black.view.as_ref().unwrap().stage), (Reason::Unavailable, 0));
    assert_eq!(parlour.http("GET", "/healthz", &[], "").status(), 503);

    lock.execute("ROLLBACK").await.unwrap();
    black.act(disc(0, "d3")).await.unwrap();
    white.act(disc(1, "c3")).await.unwrap();
}

async fn downtime_costs_nobody_time(mut parlour: Parlour) {
    let began = Instant::now();
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let game = begin(&mut black, &mut white, rated(Variant::Reversi)).await;
    parlour.cluster.kill_server().await.unwrap();
    parlour.sql("UPDATE uptime SET wall = wall - 3600000").await;
    parlour.cluster.start_server().await.unwrap();

    let mut black = parlour.connect(&black.identity).await;
    black.must(Request::Look(Place::Game(game))).await;
    let left = Duration::from_millis(black.sees(|_| true).await.clock_ms.unwrap());
    assert!(left + began.elapsed() > Duration::from_secs(178), "an hour's downtime left {left:?}");
    // The other never comes back, which only the dead process's silence can tell.
    black.sees(|view| view.seats[game::Seat::Second].as_ref().unwrap().grace_ms.is_some()).await;
    let _white = parlour.connect(&white.identity).await;
    black.hears(Utterance::Returned).await;
}
