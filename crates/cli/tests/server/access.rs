//! Every request and form, from a guest, a player, another player and an administrator.

use ::battleship::Power;
use protocol::Reason::{Forbidden, Invalid, NotFound};
use protocol::*;
use serde_json::json;

use crate::levels::{level, publish, solve};
use crate::support::*;

on_both_databases!(every_request_from_everybody, every_route_from_everybody);

/// For the guest, the player, the other player and the administrator.
type Expected = [Option<Reason>; 4];

const EVERYBODY: Expected = [None; 4];
const ONLY_THE_PLAYER: Expected = [Some(Forbidden), None, Some(Forbidden), Some(Forbidden)];
const ONLY_THE_ADMINISTRATOR: Expected = [Some(Forbidden), Some(Forbidden), Some(Forbidden), None];

/// A request that is added to the protocol does not compile until it is decided here.
fn expected(request: &Request) -> Expected {
    match request {
        Request::Rename(_) => [None, Some(Forbidden), Some(Forbidden), Some(Forbidden)],
        Request::Say { room: Room::Game(_), .. } | Request::Act { .. } => ONLY_THE_PLAYER,
        Request::Accept { .. } => [Some(NotFound), None, Some(NotFound), Some(NotFound)],
        Request::Mute { .. } | Request::Publish { .. } | Request::Withdraw(_) => {
            ONLY_THE_ADMINISTRATOR
        }
        // Only the player has points.
        Request::Buy(_) => [Some(Invalid), None, Some(Invalid), Some(Invalid)],
        Request::Look(_)
        | Request::Say { room: Room::Lobby, .. }
        | Request::Invite(_)
        | Request::Seek { .. }
        | Request::StopSeeking
        | Request::WithdrawSeek(_)
        | Request::Operator
        | Request::Challenge { .. }
        | Request::Decline(_)
        | Request::Relate { .. }
        | Request::Ranking { .. }
        | Request::Profile(_)
        | Request::PastGames { .. }
        | Request::Levels
        | Request::Solve { .. }
        | Request::Solvers { .. } => EVERYBODY,
    }
}

async fn every_request_from_everybody(parlour: Parlour) {
    let mut clients = [
        parlour.guest().await,
        parlour.member("player").await,
        parlour.member("other").await,
        parlour.administrator().await,
    ];
    let (mut opponent, terms) = (parlour.guest().await, rated(Variant::Reversi));
    let (game, player) = (sit(&mut clients[1], &mut opponent, terms).await, opponent.me.id);
    opponent.must(Request::Challenge { player: clients[1].me.id, terms }).await;
    parlour.sql("UPDATE players SET purse = 100 WHERE name = 'player'").await;

    let published = publish(&mut clients[3], &level("First", "T^?")).await;

    let acts =
        [disc(0, "f5"), Act::Propose(Proposal::TakeBack), Act::Decline, Act::CallOff, Act::Resign];
    let requests = [
        Request::Look(Place::Lobby),
        Request::Look(Place::Game(game)),
        Request::Rename("Someone".parse().unwrap()),
        say(Room::Lobby, "hello"),
        say(Room::Game(game), "hello"),
        Request::Invite(terms),
        Request::Seek { terms, fleet: None },
        Request::WithdrawSeek(terms),
        Request::StopSeeking,
        Request::Operator,
        Request::Accept { player, terms },
        Request::Challenge { player, terms },
        Request::Decline(player),
        Request::Relate { player, wish: Wish::Friend },
        Request::Mute { player, muted: true },
        Request::Buy(Power::Scan),
        Request::Ranking { ranking: Ranking::Points, page: 0 },
        Request::Profile(player),
        Request::PastGames { player, page: 0 },
        Request::Levels,
        solve(&laser::built_in()[0]),
        Request::Solvers { puzzle: laser::built_in()[0].id(), page: 0 },
        Request::Publish { level: level("Second", "T^"), replaces: None },
        Request::Withdraw(published),
    ];
    for request in requests.into_iter().chain(acts.map(|act| Request::Act { game, act })) {
        let mut found = Expected::default();
        for (found, client) in found.iter_mut().zip(&mut clients) {
            *found = client.try_to(request.clone()).await.err();
        }
        assert_eq!(found, expected(&request), "{request:?}");
    }

    let hears_the_game =
        |client: &load::Client| client.chat.iter().any(|line| line.utterance == Utterance::Joined);
    assert_eq!(clients.each_ref().map(hears_the_game), [false, true, false, false]);
    for (client, muted) in clients.iter_mut().zip([None, None, None, Some(true)]) {
        let Answer::Profile(profile) = client.must(Request::Profile(player)).await else {
            panic!()
        };
        assert_eq!(profile.muted, muted);
    }
}

async fn every_route_from_everybody(parlour: Parlour) {
    let clients = [
        parlour.guest().await,
        parlour.member("player").await,
        parlour.member("other").await,
        parlour.administrator().await,
    ];
    let mut identities = clients.map(|client| client.identity);
    for identity in &identities {
        let cookie = [("cookie", identity.cookie.as_deref().unwrap())];
        for (method, path, status) in [
            ("GET", "/", 200),
            ("GET", "/healthz", 200),
            ("GET", "/metrics", 404),
            ("GET", "/api/account", 405),
            // Without an Origin.
            ("GET", "/api/socket?version=1", 403),
            ("POST", "/api/account", 403),
            ("POST", "/api/recovery-code", 403),
        ] {
            assert_eq!(parlour.http(method, path, &cookie, "").status(), status, "{method} {path}");
        }
    }

    let only_members = [Some(Forbidden), None, None, None];
    for (form, expected) in [
        (json!({"change_password": {"old": PASSWORD, "new": PASSWORD}}), only_members),
        (json!({"delete": {"password": "wrong"}}), [Some(Forbidden); 4]),
        (
            registration("New", "new@example.org"),
            [None, Some(Forbidden), Some(Forbidden), Some(Forbidden)],
        ),
        (json!({"delete": {"password": PASSWORD}}), EVERYBODY),
        (json!("log_out"), EVERYBODY),
        (log_in("player@example.org", PASSWORD), [Some(Forbidden); 4]),
    ] {
        let submit =
            |identity| parlour.submit(identity, form.clone()).err().map(|refusal| refusal.reason);
        assert_eq!(identities.each_mut().map(submit), expected, "{form}");
    }
}
