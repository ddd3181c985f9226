use game::Seat::{First, Second};
use load::Identity;
use protocol::*;

use crate::support::*;

on_both_databases!(
    a_game_from_invitation_to_rematch,
    a_turn_runs_out,
    a_player_is_away_only_without_any_tab_and_then_loses["--grace-seconds", "2"],
    seekers_are_paired_by_their_terms,
    a_refusal_has_its_cause_beside_its_text,
a_clock_runs_out_and_a_late_move_is_refused,
only_rated_games_are_counted_and_any_win_earns_points,
);

async fn a_game_from_invitation_to_rematch(parlour: Parlour) {
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let game = sit(&mut black, &mut white, rated(Variant::Reversi)).await;
    let mut watcher = parlour.guest().await;
    watcher.must(Request::Look(Place::Game(game))).await;
    assert_eq!(watcher.sees(GameView::is_running).await.seat, None);

    assert_eq!(white.act(disc(0, "f5")).await, Err(Reason::Invalid));
    assert_eq!(black.act(disc(0, "a1")).await, Err(Reason::Invalid));
    assert_eq!(black.act(disc(0, "d3")).await, Ok(()));
    assert_eq!(black.act(disc(0, "d3")).await, Ok(()));
    black.view = None;
    let stale = black.try_to(Request::Act { game, act: disc(0, "f5") }).await;
    assert_eq!((stale, black.view.as_ref().map(|view| view.stage)), (Err(Reason::Stale), Some(1)));

    for (stage, square) in (1..).zip("c3 b3 d2 e1 d6 d7 e3 f4".split(' ')) {
        let mover = if stage % 2 == 0 { &mut black } else { &mut white };
        mover.act(disc(stage, square)).await.unwrap();
    }
    let is_settled = |view: &GameView| view.seats[First].as_ref().unwrap().points > 0;
    let view = watcher.sees(|view| view.ending.is_some() && is_settled(view)).await;
    assert_eq!(view.ending, Some(Ending::PlayedOut(game::Outcome::Win(First))));
    let change = view.seats.map(|seated| seated.unwrap().rating_change.unwrap());
    assert_eq!((change[First], change[Second]), (162, -162));

    white.must(say(Room::Game(game), "well played")).await;
    black.hears(Utterance::Said("well played".into())).await;
    watcher.must(Request::Profile(watcher.me.id)).await;
    assert_eq!(watcher.chat, []);

    black.act(Act::Propose(Proposal::Rematch)).await.unwrap();
    white.act(Act::Agree(Proposal::Rematch)).await.unwrap();
    let rematch = black.sees(|view| view.rematch.is_some()).await.rematch.unwrap();
    black.must(Request::Look(Place::Game(rematch))).await;
    assert_eq!(black.sees(|view| view.id == rematch).await.seat, Some(Second));
}

async fn a_turn_runs_out(parlour: Parlour) {
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    sit(&mut black, &mut white, Terms::REVERSI).await;
    black.act(disc(0, "f5")).await.unwrap();
    parlour.let_hours_pass(1).await;
    assert_eq!(white.ending().await, Ending::CalledOff);
    assert_eq!(black.profile().await.standings, []);

    begin(&mut black, &mut white, Terms::REVERSI).await;
    parlour.let_hours_pass(1).await;
    assert_eq!(white.ending().await, Ending::OutOfTime(First));
    assert_eq!(black.act(disc(2, "c3")).await, Err(Reason::Invalid));
}

async fn a_clock_runs_out_and_a_late_move_is_refused(parlour: Parlour) {
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let terms = Terms::REVERSI.with_clock(Some(Clock::Live { seconds: 10, increment: 0 })).unwrap();
    begin(&mut black, &mut white, terms).await;
    let times = white.view.as_ref().unwrap().times.unwrap();
    assert_eq!((times.running, times.left_ms[Second]), (Some(First), 10_000));
    assert_eq!(white.ending().await, Ending::OutOfTime(First));
    assert_eq!(black.act(disc(2, "c3")).await, Err(Reason::Invalid));
}

async fn only_rated_games_are_counted_and_any_win_earns_points(parlour: Parlour) {
    let (mut black, mut white) = (parlour.page().await, parlour.page().await);
    begin(&mut black, &mut white, Terms::new(Variant::Reversi, false).unwrap()).await;
    white.act(Act::Resign).await.unwrap();
    begin(&mut black, &mut white, Terms::REVERSI).await;
    white.act(Act::Propose(Proposal::Draw)).await.unwrap();
    black.act(Act::Agree(Proposal::Draw)).await.unwrap();
    assert_eq!(white.ending().await, Ending::DrawAgreed);
    begin(&mut black, &mut white, Terms::REVERSI).await;
    black.act(Act::Resign).await.unwrap();

    let Profile { points, standings, ratings, .. } = black.profile().await;
    let Standing { wins, losses, draws, rating, .. } = standings[0];
    assert_eq!((points, wins, losses, draws), (POINTS_A_WIN, 0, 1, 1));
    assert_eq!(ratings.iter().map(|rated| rated.after).collect::<Vec<_>>(), [1500, rating]);

    black.must(Request::Relate { player: white.me.id, wish: Wish::Block }).await;
    assert_eq!(white.act(Act::Propose(Proposal::Rematch)).await, Err(Reason::Forbidden));
}

async fn a_player_is_away_only_without_any_tab_and_then_loses(parlour: Parlour) {
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let game = begin(&mut black, &mut white, rated(Variant::Reversi)).await;
    let mut second_tab = parlour.connect(&black.identity).await;
    drop(black);
    // Somebody who leaves later is seen to leave, so by then the first tab's closing has counted.
    let mut passer_by = parlour.guest().await;
    sit(&mut passer_by, &mut second_tab, rated(Variant::Reversi)).await;
    drop(passer_by);
    second_tab.hears(Utterance::Left).await;
    white.must(Request::Look(Place::Game(game))).await;
    assert!(white.chat.iter().all(|line| line.utterance == Utterance::Joined));

    drop(second_tab);
    white.hears(Utterance::Left).await;
    assert_eq!(
        white.sees(|view| view.ending.is_some()).await.ending,
        Some(Ending::StayedAway(First))
    );
}

async fn seekers_are_paired_by_their_terms(parlour: Parlour) {
    let seek = |variant| Request::Seek { terms: rated(variant), fleet: None };
    let (mut ada, mut bob, mut cleo) =
        (parlour.guest().await, parlour.guest().await, parlour.guest().await);
    ada.must(Request::Look(Place::Lobby)).await;
    assert_eq!(ada.must(seek(Variant::Backgammon(3))).await, Answer::Ok);
    assert_eq!(ada.must(seek(Variant::Backgammon(3))).await, Answer::Ok);
    assert_eq!(bob.must(seek(Variant::Backgammon(5))).await, Answer::Ok);
    let Answer::Game(game) = cleo.must(seek(Variant::Backgammon(3))).await else { panic!() };

    let lobby_is_right =
        |lobby: &Lobby| (lobby.online_count, lobby.seeks.len(), lobby.games.len()) == (3, 1, 1);
    ada.until(|ada| ada.me.seeking.is_none() && ada.lobby.as_ref().is_some_and(lobby_is_right))
        .await
        .unwrap();
    assert_eq!(ada.me.games[0].id, game);
    drop(bob);
    ada.until(|ada| ada.lobby.as_ref().unwrap().seeks.is_empty()).await.unwrap();
}

async fn a_refusal_has_its_cause_beside_its_text(parlour: Parlour) {
    let refusal =
        |reason, text: &str, cause| Refusal { reason, text: text.into(), cause: Some(cause) };
    let (mut black, mut white) = (parlour.guest().await, parlour.guest().await);
    let game = sit(&mut black, &mut white, rated(Variant::Reversi)).await;
    let taken = Illegal::Reversi(reversi::Refusal::Taken("d4".parse().unwrap()));
    assert_eq!(
        black.ask(Request::Act { game, act: disc(0, "d4") }).await.unwrap(),
        Err(refusal(Reason::Invalid, "d4 is already taken.", Cause::Rules(taken)))
    );
    assert_eq!(
        parlour.submit(&mut Identity::stranger(), log_in("nobody@example.org", PASSWORD)),
        Err(refusal(
            Reason::Forbidden,
            "The email or the password is wrong.",
            Cause::WrongEmailOrPassword
        ))
    );
}
