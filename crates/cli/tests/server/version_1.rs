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
    RELEASED.iter().all(|(place, variants)| {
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
