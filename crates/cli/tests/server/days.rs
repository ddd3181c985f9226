//! Games of days a move, and the offers that lead to them.

use game::Seat::Second;
use protocol::*;

use crate::support::*;

on_both_databases!(
    a_game_outlasts_absence_and_restarts_until_its_deadline,
    offers_wait_for_a_player_who_is_away,
);

async fn a_game_outlasts_absence_and_restarts_until_its_deadline(mut parlour: Parlour) {
    let (mut black, mut white) = (parlour.page().await, parlour.page().await);
    let game = begin(&mut black, &mut white, days(3)).await;
    parlour.restart().await;
    parlour.let_hours_pass(71).await;
    parlour.restart().await;

    let mut black = parlour.connect(&black.identity).await;
    black.until(|black| black.own_games.contains_key(&game)).await.unwrap();
    let OwnGame { turn, clock_ms, .. } = black.own_games[&game];
    assert_eq!((turn, clock_ms.unwrap().div_ceil(600_000)), (Turn::Mine, 6));
    black.must(Request::Act { game, act: disc(2, "c3") }).await;
    assert_eq!(black.own_games[&game].turn, Turn::Theirs);

    parlour.let_hours_pass(71).await;
    eventually(async || {
        parlour.count("games WHERE check_at > (SELECT total FROM uptime) + 60000").await == 1
    })
    .await;
    assert_eq!(black.looks_at(game).await.ending, None);
    parlour.restart().await;
    parlour.let_hours_pass(1).await;
    // With nobody connected.
    eventually(async || parlour.count("games WHERE phase = 'over'").await == 1).await;
    let view = parlour.connect(&white.identity).await.looks_at(game).await;
    assert_eq!(view.ending, Some(Ending::OutOfTime(Second)));
    assert_eq!(view.seats[Second].as_ref().unwrap().rating_change, Some(-162));
}

async fn offers_wait_for_a_player_who_is_away(parlour: Parlour) {
    let (mut ada, mut bob) = (parlour.guest().await, parlour.guest().await);
    let seek = |terms| Request::Seek { terms, fleet: None };
    for terms in [days(1), rated(Variant::Backgammon(3)), days(3), Terms::REVERSI, days(7)] {
        ada.must(seek(terms)).await;
    }
    ada.must(Request::WithdrawSeek(days(7))).await;
    assert_eq!(ada.me.seeks, [days(1), days(3), Terms::REVERSI]);
    let (player, identity) = (ada.me.id, ada.identity.clone());
    drop(ada);
    eventually(async || parlour.count("seeks").await == 2).await;

    assert!(matches!(bob.must(seek(days(3))).await, Answer::Game(_)));
    assert_eq!(
        bob.try_to(Request::Challenge { player, terms: Terms::REVERSI }).await,
        Err(Reason::Invalid)
    );
    bob.must(Request::Challenge { player, terms: days(14) }).await;
    sit(&mut bob, &mut parlour.guest().await, Terms::REVERSI).await;

    let mut ada = parlour.connect(&identity).await;
    ada.must(Request::Accept { player: bob.me.id, terms: days(14) }).await;
    assert_eq!((ada.me.games.len(), ada.me.seeks), (2, vec![days(1)]));
}
