use std::fs;

use protocol::*;

use crate::faults::PLAN;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_copy_of_a_busy_server_is_restored() {
    let mut parlour = Parlour::on_sqlite(&[]).await;
    let (mut black, mut white) = (parlour.member("ada").await, parlour.guest().await);
    let game = begin(&mut black, &mut white, days(3)).await;
    let back_up = async {
        eventually(async || parlour.count("games WHERE phase = 'over'").await > 3).await;
        parlour.admin(&["backup", "copy.db"]).await;
        Ok(())
    };
    load::play(parlour.cluster.endpoints(), PLAN, back_up).await.unwrap();
    black.act(disc(2, "c3")).await.unwrap();

    parlour.cluster.kill_server().await.unwrap();
    let home = parlour.cluster.home.path().to_owned();
    for file in ["parlour.db", "parlour.db-wal", "parlour.db-shm"] {
        fs::remove_file(home.join(file)).unwrap();
    }
    fs::rename(home.join("copy.db"), home.join("parlour.db")).unwrap();
    let parlour = parlour.started().await;
    let mut black = parlour.connect(&black.identity).await;
    assert_eq!((black.looks_at(game).await.stage, black.me.role), (2, Role::Member));
    black.act(disc(2, "c4")).await.unwrap();
    assert_eq!(parlour.count("pragma_integrity_check WHERE integrity_check = 'ok'").await, 1);
    assert_eq!(
        parlour.count("seats WHERE fortune = 'win'").await,
        parlour.count("seats WHERE fortune = 'loss'").await
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_back_up_overwrites_nothing_and_makes_no_database() {
    let complaint = async |parlour: &Parlour, file| {
        let output =
            parlour.cluster.command().args(["admin", "backup", file]).output().await.unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let parlour = Parlour::unstarted(None, &[]);
    assert!(complaint(&parlour, "copy.db").await.contains("parlour.db: "));
    parlour.cluster.command().args(["admin", "grant", "a@example.org"]).output().await.unwrap();
    assert_eq!(fs::read_dir(&parlour.cluster.home).unwrap().count(), 1);
    let parlour = parlour.started().await;
    assert!(complaint(&parlour, "parlour.db").await.contains("exists already"));
    assert!(complaint(&parlour, "nowhere/copy.db").await.contains("cannot write nowhere/copy.db"));
}
