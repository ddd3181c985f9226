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
    assert_version_1_is_whole(parlour.started().await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_postgres_dump_of_version_1_opens() {
    let parlour = Parlour::unstarted(Some(Postgres::start()), &[]);
    parlour.sql(include_str!("../../../../tests/fixtures/database.v1.sql")).await;
    assert_version_1_is_whole(parlour.started().await).await;
}

/// Chat and guests are left out, since age clears them.
async fn assert_version_1_is_whole(parlour: Parlour) {
    let mut identity = Identity::stranger();
    parlour.submit(&mut identity, log_in("ada@example.org", PASSWORD)).unwrap();
    let mut ada = parlour.connect(&identity).await;
    let me = ada.me.clone();
    assert_eq!(
        (me.role, me.points, me.purse, me.inventory.0),
        (Role::Administrator, 20, 5, [1, 0, 0, 0])
    );
    assert_eq!(me.contacts[0].relation, Relation::Friend { online: false });
    assert_eq!(ada.profile().await.standings[0].rating, 1662);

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

    let Answer::Levels(levels) = ada.must(Request::Levels).await else { panic!() };
    assert_eq!(levels.published[0].level.name, "Corner");
    assert!(levels.tally(&levels.published[0].level.id()).unwrap().solved);
}
