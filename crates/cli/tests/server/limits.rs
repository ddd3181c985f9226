use futures_util::future::join_all;
use load::{Client, Dismissed, Identity};
use protocol::*;

use crate::support::*;

on_both_databases!(
    bad_clients_are_refused_and_harm_no_game,
    a_class_behind_one_address_registers_and_plays
);

async fn bad_clients_are_refused_and_harm_no_game(parlour: Parlour) {
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let terms = rated(Variant::Reversi);
    sit(&mut black, &mut white, terms).await;

    let mut pest = parlour.guest().await;
    let long_chat = format!(
        r#"{{"id":8,"request":{{"say":{{"room":"lobby","text":"{}"}}}}}}"#,
        "x".repeat(501)
    );
    for (text, id) in [
        ("", None),
        (&*"[".repeat(9000), None),
        (r#"{"id":7,"request":"win"}"#, Some(7)),
        (&long_chat, Some(8)),
    ] {
        pest.send_raw(text).await.unwrap();
        assert_eq!(pest.reply(id).await.unwrap().unwrap_err().reason, Reason::Malformed);
    }
    assert_eq!(pest.try_to(Request::Look(Place::Game(GameId(-1)))).await, Err(Reason::NotFound));
    assert!(accepted(&mut pest, say(Room::Lobby, "spam")).await >= 8);
    assert!(accepted(&mut pest, Request::Invite(terms)).await >= 30);
    // A player with all but one of their games, which no rate then stands in the way of.
    let mut busy = parlour.guest().await;
    let seat = |id| {
        format!(
            "INSERT INTO games VALUES ({id}, '{}', '\"reversi\"', 'open', NULL);
        INSERT INTO seats (game, seat, player, rating) VALUES ({id}, 'first', {}, 0);",
            serde_json::json!(terms),
            busy.me.id
        )
    };
    parlour.sql(&(1..MAX_OPEN_GAMES).map(seat).collect::<String>()).await;
    assert_eq!(accepted(&mut busy, Request::Invite(terms)).await, 1);

    let mut tabs = Vec::new();
    let refusal = loop {
        match Client::connect(parlour.endpoint(0), pest.identity.clone()).await {
            Ok(tab) => tabs.push(tab),
            Err(refusal) => break refusal.downcast::<Dismissed>().unwrap().0,
        }
    };
    assert!(tabs.len() == 9 && matches!(refusal, Farewell::Refused(_)));

    // The server hangs up without reading on, so its goodbye may be lost with the connection.
    let _ = pest.send_raw("x".repeat(MAX_MESSAGE_BYTES + 1)).await;
    assert!(pest.ask(Request::StopSeeking).await.is_err());
    let mut flooder = parlour.guest().await;
    while flooder.ask(Request::Look(Place::Elsewhere)).await.is_ok() {}

    black.act(disc(0, "f5")).await.unwrap();
    white.sees(|view| view.stage == 1).await;
}

async fn a_class_behind_one_address_registers_and_plays(parlour: Parlour) {
    let school = Identity::page();
    let mut guests = join_all((0..60).map(|_| parlour.connect(&school))).await;
    // All at once, and as the page does it, after a mistake.
    std::thread::scope(|scope| {
        for (number, Client { identity, .. }) in guests.iter_mut().enumerate() {
            let parlour = &parlour;
            scope.spawn(move || {
                let [mistaken, right] = ["nobody", &format!("{number}@example.org")]
                    .map(|email| registration(&format!("Pupil {number}"), email));
                assert_eq!(
                    parlour.submit(identity, mistaken).unwrap_err().reason,
                    Reason::Malformed
                );
                parlour.submit(identity, right).unwrap();
                parlour.recovery_code(identity, PASSWORD).unwrap();
            });
        }
    });
    let mut pupils = join_all(guests.iter().map(|guest| parlour.connect(&guest.identity))).await;
    join_all(pupils.iter_mut().map(async |pupil| {
        pupil.must(Request::Seek { terms: Terms::REVERSI, fleet: None }).await;
        pupil.until(|pupil| pupil.me.games.len() == 1).await.unwrap();
    }))
    .await;
    let megabytes = parlour.cluster.peak_megabytes();
    assert!(megabytes.is_none_or(|peak| peak < 100), "{megabytes:?} MB");
}

/// How often `request` is accepted before a limit refuses it.
async fn accepted(client: &mut Client, request: Request) -> usize {
    for count in 0..100 {
        if let Err(reason) = client.try_to(request.clone()).await {
            assert_eq!(reason, Reason::Limit);
            return count;
        }
    }
    panic!("{request:?} has no limit");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_is_dropped() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let (mut deaf, mut white) = (parlour.guest().await, parlour.guest().await);
    sit(&mut deaf, &mut white, rated(Variant::Reversi)).await;
    let line = |id| format!("({id}, 0, {}, '{{\"said\":\"{}\"}}')", deaf.me.id, "🎲".repeat(500));
    parlour
        .sql(&format!(
            "INSERT INTO chat VALUES {}",
            (1..=60).map(line).collect::<Vec<_>>().join(",")
        ))
        .await;
    // Each answer is 120 KB, and it keeps talking, so only a full socket can give it away.
    let ask_without_reading = async {
        while deaf.send(Request::Look(Place::Lobby)).await.is_ok() {
            tokio::time::sleep(std::time::Duration::from_millis(30)).await;
        }
    };
    tokio::join!(ask_without_reading, white.hears(Utterance::Left));
}
