//! Invitations whose host is not there, or becomes somebody else.

use game::Seat::{First, Second};
use load::Identity;
use protocol::*;
use serde_json::json;

use crate::support::*;

on_both_databases!(
    an_invitation_waits_for_its_host_who_is_told,
    a_seat_follows_a_guest_who_logs_in,
    nobody_can_take_their_own_invitation,
    a_rematch_offer_ends_with_another_live_game,
);

async fn an_invitation_waits_for_its_host_who_is_told(parlour: Parlour) {
    let (mut host, mut friend) = (parlour.page().await, parlour.page().await);
    let (game, identity) = (invite(&mut host, Terms::REVERSI).await, host.identity.clone());
    drop(host);
    assert_eq!(friend.looks_at(game).await.awaited, Some(First));
    friend.hears(Utterance::Left).await;
    parlour.let_hours_pass(5).await;

    let mut host = parlour.connect(&identity).await;
    host.until(|host| host.own_games.get(&game).is_some_and(|it| it.turn == Turn::AwaitsMe))
        .await
        .unwrap();
    // The friend is online but no longer looking, so now it is they who are awaited.
    friend.must(Request::Look(Place::Elsewhere)).await;
    let view = host.looks_at(game).await;
    assert_eq!((view.ending, view.awaited, view.clock_ms), (None, Some(Second), None));
    friend.looks_at(game).await;
    host.until(|host| host.own_games[&game].turn == Turn::Mine).await.unwrap();
    host.act(disc(0, "f5")).await.unwrap();
}

async fn a_seat_follows_a_guest_who_logs_in(parlour: Parlour) {
    let account = parlour.member("ada").await.me.id;
    let (mut guest, mut friend) = (parlour.guest().await, parlour.guest().await);
    let begun = begin(&mut guest, &mut friend, Terms::REVERSI).await;
    let open = invite(&mut guest, Terms::REVERSI).await;
    guest.must(Request::Seek { terms: days(3), fleet: None }).await;
    parlour.submit(&mut guest.identity, log_in("ada@example.org", PASSWORD)).unwrap();

    let mut ada = parlour.connect(&guest.identity).await;
    let view = ada.looks_at(open).await;
    assert_eq!((view.seat, &view.seats[Second]), (Some(First), &None));
    assert_eq!(ada.looks_at(begun).await.seat, None);
    let host = friend.looks_at(open).await.seats[First].clone().unwrap().person.unwrap();
    assert_eq!((host.id, parlour.count("seeks").await), (account, 0));
}

async fn nobody_can_take_their_own_invitation(parlour: Parlour) {
    let (mut ada, mut her_phone) = (parlour.member("ada").await, parlour.guest().await);
    let taken = sit(&mut ada, &mut her_phone, Terms::REVERSI).await;
    parlour.submit(&mut her_phone.identity, log_in("ada@example.org", PASSWORD)).unwrap();
    assert_eq!(ada.looks_at(taken).await.ending, Some(Ending::CalledOff));

    let open = invite(&mut ada, Terms::REVERSI).await;
    parlour.submit(&mut ada.identity, json!("log_out")).unwrap();
    let view = parlour.connect(&Identity::stranger()).await.looks_at(open).await;
    assert_eq!((view.seat, view.ending), (None, Some(Ending::CalledOff)));
}

async fn a_rematch_offer_ends_with_another_live_game(parlour: Parlour) {
    let (mut ada, mut bob) = (parlour.guest().await, parlour.guest().await);
    begin(&mut ada, &mut bob, Terms::REVERSI).await;
    ada.act(Act::Resign).await.unwrap();
    ada.act(Act::Propose(Proposal::Rematch)).await.unwrap();
    sit(&mut ada, &mut parlour.guest().await, Terms::REVERSI).await;
    assert_eq!(bob.act(Act::Agree(Proposal::Rematch)).await, Err(Reason::Invalid));
}
