//! Two processes on one PostgreSQL.

use std::time::Duration;

use futures_util::future::join_all;
use game::Seat;
use protocol::*;
use tokio::time::sleep;

use crate::faults::{PLAN, assert_whole};
use crate::support::*;

pub async fn two_servers(options: &[&str]) -> Parlour {
    let mut parlour = Parlour::on_postgres(options).await;
    parlour.cluster.start_server().await.unwrap();
    parlour
}

#[tokio::test(flavor = "multi_thread")]
async fn they_share_the_lobby_and_catch_up_on_news_that_they_missed() {
    let parlour = two_servers(&[]).await;
    let (mut ada, mut bob) = (parlour.guest_at(0).await, parlour.guest_at(1).await);
    ada.must(Request::Look(Place::Lobby)).await;
    bob.must(say(Room::Lobby, "hello")).await;
    ada.hears(Utterance::Said("hello".into())).await;
    ada.until(|ada| ada.lobby.as_ref().unwrap().online_count == 2).await.unwrap();

    // Nobody announces this line.
    parlour.sql(&format!("INSERT INTO chat VALUES (1, 0, {}, '\"left\"')", bob.me.id)).await;
    parlour
        .sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")
        .await;
    ada.hears(Utterance::Left).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_is_paired_twice_or_left_waiting() {
    let parlour = two_servers(&[]).await;
    let mut seekers = join_all((0..12).map(|endpoint| parlour.guest_at(endpoint))).await;
    let seek = Request::Seek { terms: rated(Variant::Reversi), fleet: None };
    join_all(seekers.iter_mut().map(|seeker| seeker.must(seek.clone()))).await;
    assert_eq!(parlour.count("seats").await, 12);
    assert_eq!(parlour.count("players WHERE id IN (SELECT player FROM seats)").await, 12);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_moves_at_once_one_is_stale() {
    let parlour = two_servers(&[]).await;
    let (mut black, mut white) = (parlour.guest_at(0).await, parlour.guest_at(1).await);
    let game = sit(&mut black, &mut white, rated(Variant::Reversi)).await;
    let mut other_tab =
        load::Client::connect(parlour.endpoint(1), black.identity.clone()).await.unwrap();
    other_tab.must(Request::Look(Place::Game(game))).await;
    let moves = tokio::join!(black.act(disc(0, "f5")), other_tab.act(disc(0, "d3")));
    assert!(matches!(moves, (Ok(()), Err(Reason::Stale)) | (Err(Reason::Stale), Ok(()))));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_runs_out_once_whichever_process_is_alive() {
    let mut parlour = two_servers(&["--grace-seconds", "36000"]).await;
    for kill_the_games_process in [false, true] {
        let (mut black, mut white) = (parlour.guest_at(0).await, parlour.guest_at(0).await);
        let game = begin(&mut black, &mut white, Terms::REVERSI).await;
        let mut watcher = parlour.guest_at(1).await;
        watcher.must(Request::Look(Place::Game(game))).await;
        if kill_the_games_process {
            parlour.cluster.kill_server().await.unwrap();
        }
        parlour.let_hours_pass(1).await;
        let view = watcher.sees(|view| view.ending.is_some()).await;
        assert_eq!((view.ending, view.number), (Some(Ending::OutOfTime(Seat::First)), 6));
    }
    assert_eq!(parlour.count("standings WHERE wins + losses = 1").await, 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn games_go_on_when_postgres_restarts_and_one_process_dies() {
    let mut parlour = two_servers(&[]).await;
    let endpoints = parlour.cluster.endpoints();
    let faults = async {
        sleep(Duration::from_millis(1000)).await;
        parlour.postgres.as_ref().unwrap().crash_and_restart();
        sleep(Duration::from_millis(1000)).await;
        parlour.cluster.kill_server().await
    };
    let played = load::play(endpoints, PLAN, faults).await.unwrap();
    assert_whole(&parlour, &played).await;
}
