//! A client of protocol 1 is sent only what the types of its release can read.

use protocol::*;
use serde_json::Value;

use crate::support::*;

/// Every variant of the release's enums, by where it stands. Fields may be added anywhere.
const RELEASED: [(&str, &str); 7] = [
    ("", "done refused me lobby game chat pulse goodbye"),
    ("/game/ending", "played_out resigned out_of_time stayed_away called_off"),
    ("/game/proposal/1", "take_back rematch"),
    ("/game/terms/variant", "reversi backgammon tictactoe battleship"),
    ("/chat/lines/0/utterance", "said joined left returned used"),
    ("/done/answer", "ok game ranking profile past_games levels solvers"),
    ("/refused/refusal/reason", "malformed forbidden not_found invalid stale limit unavailable"),
];

fn is_readable(text: &str) -> bool {
    let message: Value = serde_json::from_str(text).unwrap();
    let has_long_match =
        (16..=25).any(|length| text.contains(&format!(r#"{{"backgammon":{length}}}"#)));
    !has_long_match
        && RELEASED.iter().all(|(place, variants)| {
            let is_released = |variant: &str| variants.split(' ').any(|known| known == variant);
            match message.pointer(place) {
                Some(Value::String(variant)) => is_released(variant),
                Some(Value::Object(tagged)) => tagged.keys().all(|variant| is_released(variant)),
                _ => true,
            }
        })
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_newer_reaches_an_old_client() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let (mut old, mut page, mut ada) =
        (parlour.guest().await, parlour.page().await, parlour.member("ada").await);
    (old.transcript, page.transcript) = (Some(Vec::new()), Some(Vec::new()));
    parlour
        .submit(&mut ada.identity, serde_json::json!({"delete": {"password": PASSWORD}}))
        .unwrap();
    begin(&mut old, &mut page, days(3)).await;
    page.act(Act::Propose(Proposal::Draw)).await.unwrap();
    assert_eq!(old.sees(|view| view.number == 5).await.proposal, None);
    old.act(Act::Agree(Proposal::Draw)).await.unwrap();
    assert_eq!(old.ending().await, Ending::PlayedOut(game::Outcome::Draw));

    let unreadable = |sent: Option<Vec<String>>| {
        sent.unwrap().into_iter().filter(|text| !is_readable(text)).collect::<Vec<_>>()
    };
    assert_eq!(unreadable(old.transcript), [""; 0]);
    assert!(unreadable(page.transcript).len() > 3, "the check must see what is new");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_match_that_version_1_lacks_is_left_out_of_its_lists_and_refused() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let (mut ada, mut bob, long) =
        (parlour.page().await, parlour.page().await, rated(Variant::Backgammon(25)));
    let finished = sit(&mut ada, &mut bob, long).await;
    parlour.sql(&format!("UPDATE seats SET fortune = 'win' WHERE game = {finished}")).await;
    let game = sit(&mut ada, &mut bob, long).await;
    ada.must(Request::Seek { terms: long, fleet: None }).await;
    bob.must(Request::Challenge { player: ada.me.id, terms: long }).await;

    let mut old = parlour.connect(&load::Identity { version: 1, ..ada.identity.clone() }).await;
    assert_eq!((old.me.games.len(), old.me.challenges.len(), old.me.seeking), (0, 0, None));
    old.transcript = Some(Vec::new());
    old.must(Request::Look(Place::Lobby)).await;
    old.must(Request::PastGames { player: ada.me.id, page: 0 }).await;
    let roll = Act::Play { stage: 9, choice: backgammon::Decision::Roll.into() };
    assert_eq!(old.try_to(Request::Act { game, act: roll }).await, Err(Reason::Stale));
    for request in [Request::Look(Place::Game(game)), Request::Invite(long)] {
        assert_eq!(old.ask(request).await.unwrap(), Err(Cause::NewerGame.into()));
    }
    assert!(old.transcript.unwrap().iter().all(|text| is_readable(text)));
    assert!(!is_readable(&serde_json::json!(Message::Me(ada.me)).to_string()));
}

#[tokio::test(flavor = "multi_thread")]
async fn gomoku_has_a_rating_of_its_own_which_an_old_client_is_not_told() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let (mut old, other) = (parlour.member("ada").await, parlour.member("bob").await);
    let page = |client: &load::Client| load::Identity {
        version: load::Identity::page().version,
        ..client.identity.clone()
    };
    let (mut ada, mut bob) =
        (parlour.connect(&page(&old)).await, parlour.connect(&page(&other)).await);
    old.transcript = Some(Vec::new());
    sit(&mut ada, &mut bob, rated("gomoku-exact-swap2".parse().unwrap())).await;
    for (ply, event) in ["h8", "a1", "i8", "black"].into_iter().enumerate() {
        let mover = if ply < 3 { &mut ada } else { &mut bob };
        let has_all =
            |view: &GameView| matches!(&view.board, Board::Gomoku(it) if it.events.len() == ply);
        let (stage, choice) =
            (mover.sees(has_all).await.stage, Move::Gomoku(event.parse().unwrap()));
        mover.act(Act::Play { stage, choice }).await.unwrap();
    }
    old.must(Request::Look(Place::Lobby)).await;
    ada.act(Act::Resign).await.unwrap();
    let standings = ada.profile().await.standings;
    assert_eq!(
        standings.iter().map(|it| (it.kind, it.losses)).collect::<Vec<_>>(),
        [(Kind::Gomoku, 1)]
    );
    old.must(Request::PastGames { player: ada.me.id, page: 0 }).await;
    assert_eq!(old.profile().await.standings, []);
    assert!(!old.transcript.unwrap().concat().contains("gomoku"));
}
