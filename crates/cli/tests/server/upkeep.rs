use std::process::Stdio;
use std::time::Duration;

use protocol::*;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::*;

on_both_databases!(old_guests_old_chat_and_stale_offers_are_cleared);

async fn old_guests_old_chat_and_stale_offers_are_cleared(mut parlour: Parlour) {
    let mut guest = parlour.guest().await;
    guest.must(say(Room::Lobby, "new")).await;
    guest.must(Request::Invite(rated(Variant::Reversi))).await;
    // An id tells its age, so these are from 1970.
    guest.must(Request::Seek { terms: days(3), fleet: None }).await;
    let old_rows = r#"
        INSERT INTO players (id, name, role) VALUES (1, 'old guest', 'guest');
        INSERT INTO players (id, name, role, email) VALUES (2, 'old member', 'member', 'a@b.c');
        INSERT INTO chat VALUES (1, 0, 2, '"left"');
        INSERT INTO games VALUES (1, '', '', 'called off', NULL), (2, '', '', 'over', NULL);
        INSERT INTO entries VALUES (1, 0, 0, ''), (2, 0, 0, '');
        UPDATE uptime SET total = total + 1300000000"#;
    parlour.sql(old_rows).await;
    parlour.restart().await;

    eventually(async || parlour.count("players WHERE id = 1").await == 0).await;
    eventually(async || parlour.count("games WHERE phase = 'open'").await == 0).await;
    eventually(async || parlour.count("seeks").await == 0).await;
    for (rows, left) in [
        ("players", 2),
        ("chat WHERE room = 0", 1),
        ("games WHERE id < 3", 1),
        ("entries WHERE game < 3", 1),
        ("games WHERE phase = 'called off'", 1),
    ] {
        assert_eq!(parlour.count(rows).await, left, "{rows}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn metrics_show_that_a_game_leaves_memory_with_its_last_viewer() {
    let parlour = Parlour::on_sqlite(&["--metrics", "127.0.0.1:0"]).await;
    let shows = async |line: &str| {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let url = parlour.cluster.metrics.as_deref().unwrap();
        agent
            .get(url)
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap()
            .lines()
            .any(|found| found == line)
    };
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    sit(&mut black, &mut white, rated(Variant::Reversi)).await;
    black.act(disc(0, "f5")).await.unwrap();
    white.act(Act::Resign).await.unwrap();
    for line in ["sockets 2", "games_in_memory 1", "move_seconds_count 1", "games_ended_total 1"] {
        assert!(shows(&format!("parlour_{line}")).await, "{line}");
    }
    drop((black, white));
    eventually(async || shows("parlour_games_in_memory 0").await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_server_on_a_sqlite_file_warns_even_with_a_mistyped_log_level() {
    let parlour = Parlour::on_sqlite(&[]).await;
    let mut serve = parlour.cluster.command();
    serve.args("serve --port 0 --site . --log warning".split(' '));
    let mut second = serve.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(second.stderr.take().unwrap()).lines();
    let warning = async {
        while !log.next_line().await.unwrap().unwrap().contains("another server uses this") {}
    };
    tokio::time::timeout(Duration::from_secs(60), warning).await.unwrap();
}
