use laser::{Level, Verdict};
use load::Client;
use protocol::*;
use serde_json::json;

use crate::support::*;

on_both_databases!(solves_are_checked_and_counted_once, levels_are_published_edited_and_withdrawn);

/// One mirror to place, and `target` where its beam can go.
pub fn level(name: &str, target: &str) -> Level {
    let rows = format!("L> . . . .\n. . . . .\n. . . {target} .\n. . . . .\n. . . . .");
    format!("name: {name}\ntargets: 1\nadd: D\n{rows}").parse().unwrap()
}

pub fn solve(level: &Level) -> Request {
    let Verdict::Unique { solution, .. } = laser::judge(level, u64::MAX) else { panic!() };
    Request::Solve { puzzle: level.id(), board: solution }
}

pub async fn publish(administrator: &mut Client, level: &Level) -> LevelId {
    administrator.must(Request::Publish { level: level.clone(), replaces: None }).await;
    list(administrator).await.published.last().unwrap().id
}

async fn list(client: &mut Client) -> Levels {
    let Answer::Levels(levels) = client.must(Request::Levels).await else { panic!() };
    levels
}

async fn solves_are_checked_and_counted_once(parlour: Parlour) {
    let (mut ada, mut guest) = (parlour.member("ada").await, parlour.guest().await);
    let [first, second, ..] = laser::built_in() else { panic!() };
    let Request::Solve { board: anothers, .. } = solve(second) else { panic!() };
    for (puzzle, board, why) in [
        (first.id(), first.board, Reason::Invalid),
        (first.id(), anothers, Reason::Invalid),
        (format!("\0~~{}", first.id()), anothers, Reason::NotFound),
    ] {
        assert_eq!(ada.try_to(Request::Solve { puzzle, board }).await, Err(why));
    }
    assert_eq!(ada.try_to(solve(&level("Unknown", "T^"))).await, Err(Reason::NotFound));

    ada.must(solve(first)).await;
    ada.must(solve(first)).await;
    let Answer::Solvers(solvers) = guest.must(solve(first)).await else { panic!() };
    assert_eq!((solvers.count, solvers.page.entries), (1, vec![ada.profile().await.person]));
    let tally = |solvers, solved| [Tally { puzzle: first.id(), solvers, solved }];
    assert_eq!(list(&mut ada).await.tallies, tally(1, true));
    assert_eq!(list(&mut guest).await.tallies, tally(1, false));

    parlour.submit(&mut ada.identity, json!({"delete": {"password": PASSWORD}})).unwrap();
    assert_eq!(list(&mut guest).await.tallies, tally(0, false));
}

async fn levels_are_published_edited_and_withdrawn(parlour: Parlour) {
    let mut root = parlour.administrator().await;
    let original = level("<b>'); DROP TABLE levels; --\"", "T^");
    let id = publish(&mut root, &original).await;
    assert_eq!(list(&mut root).await.published, [Published { id, level: original.clone() }]);
    root.must(solve(&original)).await;

    for refused in [level("Blind", "T<"), level("Twice", "T^"), laser::built_in()[0].clone()] {
        assert_eq!(
            root.try_to(Request::Publish { level: refused, replaces: None }).await,
            Err(Reason::Invalid)
        );
    }
    let renamed = level("Renamed", "T^");
    root.must(Request::Publish { level: renamed.clone(), replaces: Some(id) }).await;
    let levels = list(&mut root).await;
    assert!(levels.tally(&renamed.id()).unwrap().solved);
    assert_eq!(levels.published, [Published { id, level: renamed }]);

    root.must(Request::Withdraw(id)).await;
    assert_eq!(root.try_to(solve(&original)).await, Err(Reason::NotFound));
}
