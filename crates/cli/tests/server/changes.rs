//! Protocol 2 sends what has changed: it adds up to the whole, and its size does not grow.

use fastrand::Rng;
use game::{PerSeat, Seat};
use load::{Client, next_move};
use protocol::*;

use crate::support::*;

/// Fewer requests than a socket may send at once.
const MOVES_A_CONNECTION: u32 = 90;

/// Plays a game out. Returns the most bytes that a move can have cost anybody, and the most
/// that anybody received in all.
async fn play_out(parlour: &Parlour, terms: Terms) -> (u64, u64) {
    let (mut first, mut second, mut watcher) =
        tokio::join!(parlour.page(), parlour.page(), parlour.page());
    let game = sit(&mut first, &mut second, terms).await;
    watcher.looks_at(game).await;
    let (mut clients, mut rng) = ([first, second, watcher], Rng::with_seed(1));
    clients.iter_mut().for_each(|client| client.transcript = Some(Vec::new()));
    // Only these send, and are replaced before they reach a socket's rate.
    let mut hands: Option<PerSeat<Client>> = None;
    for stage in 0.. {
        let Some((seat, choice)) = next_move(&clients[0].view.as_ref().unwrap().board, &mut rng)
        else {
            break;
        };
        if stage % MOVES_A_CONNECTION == 0 {
            let hand = async |client: &Client| {
                parlour
                    .connect(&load::Identity {
                        cookie: client.identity.cookie.clone(),
                        ..load::Identity::stranger()
                    })
                    .await
            };
            hands = Some(PerSeat::new(hand(&clients[0]).await, hand(&clients[1]).await));
        }
        let hand = &mut hands.as_mut().unwrap()[seat];
        hand.must(Request::Act { game, act: Act::Play { stage, choice } }).await;
        for client in &mut clients {
            client.sees(|view| view.stage > stage).await;
        }
    }
    // The seats come with the beginning and with the result.
    let pushed = clients.iter().flat_map(|client| client.transcript.iter().flatten());
    let of_moves: Vec<_> = pushed.filter(|text| !text.contains(r#""seats""#)).collect();
    let largest =
        |kind| of_moves.iter().filter(|text| text.starts_with(kind)).map(|text| text.len()).max();
    let dearest = (largest(r#"{"change""#).unwrap() + largest(r#"{"own_game""#).unwrap()) as u64;
    let total = clients.iter().map(|client| client.received_bytes).max().unwrap();
    for client in &mut clients {
        let is_settled =
            |view: &GameView| view.seats[Seat::First].as_ref().unwrap().rating_change.is_some();
        let added_up = client.sees(is_settled).await;
        assert_eq!(added_up, client.looks_at(game).await);
    }
    (dearest, total)
}

#[tokio::test(flavor = "multi_thread")]
async fn changes_add_up_to_the_whole_and_stay_small() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let reply = r#"{"done":{"id":100,"answer":"ok"}}"#.len() as u64;
    for clock in [None, Some(Clock::minutes(10, 5)), Some(Clock::Days { days: 14 })] {
        let (dearest, _) = play_out(&parlour, Terms::REVERSI.with_clock(clock).unwrap()).await;
        println!("a move at Reversi with {clock:?}: {} bytes", dearest + reply);
        assert!(dearest + reply <= 300, "{dearest} bytes with {clock:?}");
    }
    let (_, total) = play_out(&parlour, rated(Variant::Backgammon(15))).await;
    println!("a backgammon match to 15: {total} bytes");
    assert!(total < 1_000_000);
    play_out(&parlour, rated(Variant::TicTacToe { size: 7, line: 4 })).await;
    play_out(&parlour, rated(Variant::Battleship(Arms::Dealt))).await;
    play_out(&parlour, rated("gomoku-swap2".parse().unwrap())).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_take_back_brings_the_whole_game_again() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let (mut black, mut white) = (parlour.page().await, parlour.page().await);
    let game = begin(&mut black, &mut white, Terms::REVERSI).await;
    black.act(Act::Propose(Proposal::TakeBack)).await.unwrap();
    white.act(Act::Agree(Proposal::TakeBack)).await.unwrap();
    assert_eq!(black.act(disc(2, "c3")).await, Err(Reason::Stale));
    black.act(disc(3, "d3")).await.unwrap();
    assert_eq!(white.sees(|view| view.stage == 4).await.board, black.looks_at(game).await.board);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_lobby_is_sent_only_as_it_changes() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let (mut old, mut page, mut ada) =
        (parlour.guest().await, parlour.page().await, parlour.guest().await);
    for viewer in [&mut old, &mut page] {
        viewer.must(Request::Look(Place::Lobby)).await;
        viewer.transcript = Some(Vec::new());
    }
    // This has the lobby read again, and changes nothing in it.
    ada.must(Request::StopSeeking).await;
    parlour.let_hours_pass(1).await;
    parlour.let_hours_pass(1).await;
    ada.must(Request::Seek { terms: days(3), fleet: None }).await;
    for viewer in [&mut old, &mut page] {
        viewer.until(|viewer| viewer.lobby.as_ref().unwrap().seeks.len() == 1).await.unwrap();
        viewer.transcript.as_mut().unwrap().retain(|text| text.starts_with(r#"{"lobby"#));
    }
    assert_eq!((old.lobby, old.transcript.unwrap().len()), (page.lobby, 1));
    let [change] = &page.transcript.unwrap()[..] else { panic!() };
    assert!(change.contains(r#""online":[[0,3]]"#), "{change}");
}
