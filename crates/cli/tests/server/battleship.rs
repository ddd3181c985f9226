use ::battleship::{Action, Decision, Fleet, PerPower, Power, Settings};
use fastrand::Rng;
use load::Client;
use protocol::*;
use serde_json::Value;

use crate::support::*;

on_both_databases!(
    the_bytes_that_others_get_do_not_depend_on_ships_or_shields,
    bought_power_ups_are_paid_for_once_and_come_back_unused,
);

fn fleet(seed: u64) -> Fleet {
    Fleet::random(&Settings::standard(), &mut Rng::with_seed(seed))
}

async fn decide(client: &mut Client, stage: u32, decision: Decision) {
    client.act(Act::Play { stage, choice: Move::Battleship(decision) }).await.unwrap();
}

fn armed() -> Terms {
    Terms::new(Variant::Battleship(Arms::Bought), false).unwrap()
}

async fn the_bytes_that_others_get_do_not_depend_on_ships_or_shields(parlour: Parlour) {
    let mut hider = parlour.guest().await;
    parlour.sql("UPDATE players SET inventory = '[9,0,0,0]'").await;
    let (mut opponent, mut watcher) = (parlour.guest().await, parlour.guest().await);
    let mut boards = Vec::new();
    for (seed, shield_at) in [(1, "a1"), (2, "f6")] {
        (opponent.transcript, watcher.transcript) = (Some(Vec::new()), Some(Vec::new()));
        let game = sit(&mut hider, &mut opponent, armed()).await;
        watcher.must(Request::Look(Place::Game(game))).await;
        decide(&mut hider, 0, Decision::Place(fleet(seed))).await;
        decide(&mut opponent, 0, Decision::Place(fleet(9))).await;
        let shield = Action { power: Some(Power::Shield), at: shield_at.parse().unwrap() };
        decide(&mut hider, 2, Decision::Act(shield)).await;
        opponent.hears(Utterance::Used(Power::Shield)).await;

        // A refusal with the state, and a catch-up, besides all that was pushed.
        let late = Act::Play { stage: 0, choice: Move::Battleship(Decision::Act(shield)) };
        assert_eq!(opponent.act(late).await, Err(Reason::Stale));
        for client in [&mut opponent, &mut watcher] {
            client.must(Request::Look(Place::Game(game))).await;
            let sent = client.transcript.take().unwrap();
            let secrets =
                [serde_json::to_string(&fleet(seed)).unwrap(), format!("\"at\":\"{shield_at}\"}}")];
            assert!(sent.iter().all(|text| secrets.iter().all(|secret| !text.contains(secret))));
            let last_view = sent.iter().rfind(|text| text.starts_with(r#"{"game""#)).unwrap();
            let mut board =
                serde_json::from_str::<Value>(last_view).unwrap()["game"]["board"].take();
            // The viewer's own deal differs from game to game.
            board.pointer_mut("/battleship/own/arsenal").map(Value::take);
            boards.push(board.to_string());
        }
        assert!(
            hider.sees(|view| view.stage == 3).await.board != opponent.view.clone().unwrap().board
        );
    }
    assert_eq!(boards[..2], boards[2..]);
}

async fn bought_power_ups_are_paid_for_once_and_come_back_unused(parlour: Parlour) {
    let (mut buyer, mut opponent) = (parlour.guest().await, parlour.guest().await);
    parlour.sql("UPDATE players SET purse = 39").await;
    let mut other_tab = parlour.connect(&buyer.identity).await;
    let buy = Request::Buy(Power::Bomb);
    let (one, other) = tokio::join!(buyer.try_to(buy.clone()), other_tab.try_to(buy));
    assert_eq!([one, other].iter().filter(|bought| bought.is_ok()).count(), 1);
    buyer
        .until(|buyer| (buyer.me.purse, buyer.me.inventory) == (19, PerPower([0, 0, 1, 0])))
        .await
        .unwrap();

    let Board::Battleship(rated_view) = ({
        sit(&mut buyer, &mut opponent, rated(Variant::Battleship(Arms::Classic))).await;
        buyer.sees(GameView::is_running).await.board
    }) else {
        panic!()
    };
    assert_eq!(rated_view.own.unwrap().arsenal, PerPower::default());

    sit(&mut buyer, &mut opponent, armed()).await;
    assert_eq!(buyer.me.inventory, PerPower::default());
    decide(&mut buyer, 0, Decision::Place(fleet(1))).await;
    decide(&mut opponent, 0, Decision::Place(fleet(2))).await;
    decide(&mut buyer, 2, Decision::Act(Action { power: None, at: fleet(2).0[0].at })).await;
    decide(&mut opponent, 3, Decision::Act(Action { power: None, at: fleet(1).0[0].at })).await;
    opponent.act(Act::Resign).await.unwrap();
    let Board::Battleship(last) = opponent.view.clone().unwrap().board else { panic!() };
    assert_eq!(last.revealed, Some(game::PerSeat::new(fleet(1), fleet(2))));
    buyer.until(|buyer| buyer.me.points > 0).await.unwrap();
    let earned = POINTS_A_HIT + POINTS_A_WIN;
    assert_eq!((buyer.me.purse, buyer.me.inventory), (19 + earned, PerPower([0, 0, 1, 0])));
}
