//! Databases as released versions left them. Every later version must open them whole.

use std::fs;

use load::Identity;
use protocol::*;

use crate::postgres::Postgres;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_sqlite_file_of_version_1_opens() {
    let parlour = Parlour::unstarted(None, &[]);
    let sample = include_bytes!("../../../../tests/fixtures/database.v1.sqlite");
    fs::write(parlour.cluster.home.path().join("parlour.db"), sample).unwrap();
    assert_version_1_is_whole(parlour).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_postgres_dump_of_version_1_opens() {
    let parlour = Parlour::unstarted(Some(Postgres::start()), &[]);
    parlour.sql(include_str!("../../../../tests/fixtures/database.v1.sql")).await;
    assert_version_1_is_whole(parlour).await;
}

/// Chat and guests are left out, since age clears them.
async fn assert_version_1_is_whole(parlour: Parlour) {
    // Version 1 counted unrated games too.
    parlour.sql("UPDATE standings SET draws = 2").await;
    let parlour = parlour.started().await;
    let mut identity = Identity::stranger();
    parlour.submit(&mut identity, log_in("ada@example.org", PASSWORD)).unwrap();
    let mut ada = parlour.connect(&identity).await;
    let me = ada.me.clone();
    assert_eq!(
        (me.role, me.points, me.purse, me.inventory.0),
        (Role::Administrator, 20, 5, [1, 0, 0, 0])
    );
    assert_eq!(me.contacts[0].relation, Relation::Friend { online: false });
    let Profile { standings, ratings, .. } = ada.profile().await;
    let Standing { rating, wins, losses, draws, .. } = standings[0];
    assert_eq!((rating, wins, losses, draws, ratings[0].after), (1662, 1, 0, 0, 1662));

    let Answer::PastGames(past) = ada.must(Request::PastGames { player: me.id, page: 0 }).await
    else {
        panic!()
    };
    let mut stages = Vec::new();
    for game in [&past.entries[0].pairing].into_iter().chain(&me.games) {
        ada.must(Request::Look(Place::Game(game.id))).await;
        let view = ada.view.take().unwrap();
        stages.push((view.terms.kind(), view.stage, view.is_running()));
    }
    use Kind::*;
    let running = [(Reversi, 0), (TicTacToe, 1), (Backgammon, 1), (Battleship, 3)];
    assert_eq!(stages[0], (Reversi, 3, false));
    assert_eq!(stages[1..], running.map(|(kind, stage)| (kind, stage, true)));
    ada.must(Request::Act { game: me.games[0].id, act: Act::Resign }).await;
    assert_eq!(ada.looks_at(me.games[0].id).await.ending, Some(Ending::CalledOff));

    // A running game goes on, and counts.
    let mut identity = Identity::stranger();
    parlour.submit(&mut identity, log_in("bob@example.org", PASSWORD)).unwrap();
    let mut bob = parlour.connect(&identity).await;
    bob.looks_at(me.games[1].id).await;
    let choice = Move::TicTacToe("h9".parse().unwrap());
    bob.act(Act::Play { stage: 1, choice }).await.unwrap();
    bob.act(Act::Resign).await.unwrap();
    assert_eq!(
        ada.looks_at(me.games[1].id).await.ending,
        Some(Ending::Resigned(game::Seat::Second))
    );

    let Answer::Levels(levels) = ada.must(Request::Levels).await else { panic!() };
    assert_eq!(levels.published[0].level.name, "Corner");
    assert!(levels.tally(&levels.published[0].level.id()).unwrap().solved);
}
