use load::Identity;
use protocol::*;
use serde_json::json;

use crate::support::*;

on_both_databases!(
    a_guest_who_registers_keeps_their_games,
    names_and_addresses_are_unique_whatever_their_case,
    old_sign_ins_end_with_their_sockets,
    a_deleted_account_leaves_its_opponents_their_games,
a_recovery_code_sets_a_new_password_once,
the_operators_contact_line_is_told["--contact", "<b>ask@example.org"],
);

async fn a_guest_who_registers_keeps_their_games(parlour: Parlour) {
    let (mut guest, mut opponent) = (parlour.guest().await, parlour.guest().await);
    let game = begin(&mut guest, &mut opponent, rated(Variant::Reversi)).await;
    opponent.act(Act::Resign).await.unwrap();
    let leaderboard = Request::Ranking { ranking: Ranking::Rating(Kind::Reversi), page: 0 };
    let nobody = Answer::Ranking(Page { entries: vec![], more: false });
    assert_eq!(guest.must(leaderboard.clone()).await, nobody);

    let mut identity = guest.identity.clone();
    parlour.submit(&mut identity, registration("Ada", "ada@example.org")).unwrap();
    assert_eq!(guest.farewell().await, Farewell::SignedOut);
    let mut ada = parlour.connect(&identity).await;
    assert_eq!((ada.me.id, &*ada.me.name, ada.me.role), (guest.me.id, "Ada", Role::Member));
    let Answer::PastGames(past) = ada.must(Request::PastGames { player: ada.me.id, page: 0 }).await
    else {
        panic!()
    };
    assert_eq!((past.entries[0].pairing.id, past.entries[0].fortune), (game, Fortune::Win));
    let Answer::Ranking(best) = ada.must(leaderboard).await else { panic!() };
    assert_eq!(best.entries.iter().map(|row| row.score).collect::<Vec<_>>(), [1662]);

    let token = identity.cookie.unwrap().replace("parlour=", "");
    assert_eq!(parlour.count(&format!("sign_ins WHERE token_hash = '{token}'")).await, 0);
    assert_eq!(parlour.count("players WHERE password LIKE '$argon2id$%'").await, 1);
}

async fn names_and_addresses_are_unique_whatever_their_case(parlour: Parlour) {
    let submit =
        |form| parlour.submit(&mut Identity::stranger(), form).map_err(|refusal| refusal.text);
    submit(registration("Ζωή", "Zoe@example.org")).unwrap();
    assert_eq!(
        submit(registration(" ΖΩΉ", "other@example.org")),
        Err("That name is taken.".into())
    );
    assert!(
        submit(registration("Other", " ZOE@example.org"))
            .unwrap_err()
            .contains("already has an account")
    );
    assert!(
        submit(registration("Other", "zoe.example.org"))
            .unwrap_err()
            .contains("such as ada@example.org")
    );
    assert_eq!(submit(log_in(" zoe@EXAMPLE.org ", PASSWORD)), Ok(()));
    let rename = Request::Rename("ζωή".parse().unwrap());
    assert_eq!(parlour.guest().await.try_to(rename).await, Err(Reason::Invalid));

    let wrong_half = submit(log_in("zoe@example.org", "wrong"));
    assert!(wrong_half.is_err());
    assert_eq!(wrong_half, submit(log_in("nobody@example.org", PASSWORD)));
    let stopped = |_| submit(log_in("zoe@example.org", "wrong")) != wrong_half;
    assert!((0..20).any(stopped));
    assert!(submit(log_in("zoe@example.org", PASSWORD)).unwrap_err().contains("Too many attempts"));
}

async fn old_sign_ins_end_with_their_sockets(parlour: Parlour) {
    let mut laptop = parlour.member("ada").await;
    let mut phone = Identity::stranger();
    parlour.submit(&mut phone, log_in("ada@example.org", PASSWORD)).unwrap();
    let mut phone_tab = parlour.connect(&phone).await;
    parlour.submit(&mut phone, json!("log_out")).unwrap();
    assert_eq!(phone_tab.farewell().await, Farewell::SignedOut);
    assert_eq!(parlour.connect(&phone_tab.identity).await.me.role, Role::Guest);
    assert_eq!(laptop.profile().await.person.name, "ada");

    parlour.submit(&mut phone, log_in("ada@example.org", PASSWORD)).unwrap();
    let change = |old| json!({"change_password": {"old": old, "new": "battery staple"}});
    assert!(parlour.submit(&mut phone, change("wrong")).is_err());
    parlour.submit(&mut phone, change(PASSWORD)).unwrap();
    assert_eq!(laptop.farewell().await, Farewell::SignedOut);

    let mut phone_tab = parlour.connect(&phone).await;
    assert_eq!(phone_tab.me.role, Role::Member);
    let password = parlour.admin(&["reset-password", "ada@example.org"]).await;
    assert_eq!(phone_tab.farewell().await, Farewell::SignedOut);
    assert!(parlour.submit(&mut phone, log_in("ada@example.org", "battery staple")).is_err());
    parlour.submit(&mut phone, log_in("ada@example.org", &password)).unwrap();
}

async fn a_deleted_account_leaves_its_opponents_their_games(parlour: Parlour) {
    let (mut ada, mut opponent) = (parlour.member("ada").await, parlour.page().await);
    let game = begin(&mut ada, &mut opponent, rated(Variant::Reversi)).await;
    ada.must(say(Room::Game(game), "goodbye")).await;
    opponent.hears(Utterance::Said("goodbye".into())).await;
    parlour.submit(&mut ada.identity.clone(), json!({"delete": {"password": PASSWORD}})).unwrap();
    assert_eq!(ada.farewell().await, Farewell::SignedOut);

    let view = opponent
        .sees(|view| view.seats[game::Seat::First].as_ref().unwrap().person.is_none())
        .await;
    assert_eq!(view.ending, Some(Ending::Resigned(game::Seat::First)));
    opponent.until(|it| it.chat.iter().all(|line| line.author.id == it.me.id)).await.unwrap();
    assert_eq!(opponent.profile().await.standings[0].wins, 1);
    assert_eq!(parlour.count("chat WHERE utterance LIKE '%goodbye%'").await, 0);
    assert_ne!(parlour.member("ada").await.me.id, ada.me.id);
}

async fn a_recovery_code_sets_a_new_password_once(parlour: Parlour) {
    let mut ada = parlour.member("ada").await;
    let recover = |code: &str| {
        let form =
            json!({"recover": {"email": "ada@example.org", "code": code, "new": "battery staple"}});
        parlour.submit(&mut Identity::stranger(), form).map_err(|refusal| refusal.cause)
    };
    let wrong = Err(Some(Cause::WrongEmailOrCode));
    assert_eq!(recover(&"0".repeat(20)), wrong);
    assert_eq!(parlour.recovery_code(&ada.identity, "wrong"), Err(Cause::WrongPassword.into()));
    let [old, code] = [(); 2].map(|()| parlour.recovery_code(&ada.identity, PASSWORD).unwrap());
    ada.until(|ada| ada.me.has_recovery_code).await.unwrap();
    assert_eq!(parlour.count("players WHERE recovery_code LIKE '$argon2id$%'").await, 1);

    assert_eq!(recover(&old), wrong);
    assert_eq!(recover(&code.to_lowercase().replace('-', " ")), Ok(()));
    assert_eq!(ada.farewell().await, Farewell::SignedOut);
    assert_eq!(recover(&code), wrong);
    parlour.submit(&mut Identity::stranger(), log_in("ada@example.org", "battery staple")).unwrap();
    assert!((0..10).any(|_| recover(&old) == Err(Some(Cause::TooManyGuesses))));
}

async fn the_operators_contact_line_is_told(parlour: Parlour) {
    let answer = parlour.guest().await.must(Request::Operator).await;
    assert_eq!(answer, Answer::Operator(Some("<b>ask@example.org".into())));
}
