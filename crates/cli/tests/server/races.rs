//! Two acts at the same moment, again and again. On PostgreSQL they reach two processes.

use std::time::Duration;

use fastrand::Rng;
use futures_util::StreamExt;
use futures_util::stream::iter;
use load::Client;
use protocol::*;
use tokio::time::sleep;

use crate::several::two_servers;
use crate::support::*;

const ROUNDS: u64 = 200;
const AT_ONCE: usize = 8;

type Replies = (Result<Answer, Reason>, Result<Answer, Reason>);

#[tokio::test(flavor = "multi_thread")]
async fn on_sqlite() {
    all_races(Parlour::on_sqlite(&[]).await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn on_postgres() {
    all_races(two_servers(&[]).await).await;
}

async fn all_races(parlour: Parlour) {
    let round = async |seed| {
        let rng = &mut Rng::with_seed(seed);
        let (mut ada, mut bob, mut cleo) =
            tokio::join!(parlour.guest_at(0), parlour.guest_at(1), parlour.guest_at(0));
        calling_off_as_the_guest_joins(&mut ada, &mut bob, rng).await;
        calling_off_as_the_game_begins(&mut ada, &mut bob, rng).await;
        accepting_each_others_challenges(&mut ada, &mut bob, rng).await;
        two_accepting_one_challenger(&mut ada, &mut bob, &mut cleo, rng).await;
        being_paired_as_a_challenge_is_accepted(&mut ada, &mut bob, &mut cleo, rng).await;
        closing_the_tab_as_the_guest_joins(ada, &mut bob).await;
    };
    iter(0..ROUNDS).for_each_concurrent(AT_ONCE, round).await;
    // The only results are the draws that end the games which did begin.
    assert_eq!(parlour.count("seats WHERE fortune IN ('win', 'loss')").await, 0);
    assert_eq!(parlour.count("standings WHERE rating <> 1500").await, 0);
}

/// Each goes out within a few milliseconds of the other.
async fn race(
    one: (&mut Client, Request),
    other: (&mut Client, Request),
    rng: &mut Rng,
) -> Replies {
    let send = async |(client, request): (&mut Client, Request), delay| {
        sleep(Duration::from_micros(delay)).await;
        client.try_to(request).await
    };
    tokio::join!(send(one, rng.u64(..3000)), send(other, rng.u64(..3000)))
}

async fn calling_off_as_the_guest_joins(host: &mut Client, guest: &mut Client, rng: &mut Rng) {
    for act in [Act::CallOff, Act::Resign] {
        let game = invite(host, Terms::REVERSI).await;
        let replies = race(
            (host, Request::Act { game, act }),
            (guest, Request::Look(Place::Game(game))),
            rng,
        )
        .await;
        assert_eq!(replies, (Ok(Answer::Ok), Ok(Answer::Ok)));
        assert_eq!(guest.ending().await, Ending::CalledOff);
    }
}

async fn calling_off_as_the_game_begins(black: &mut Client, white: &mut Client, rng: &mut Rng) {
    let game = sit(black, white, Terms::REVERSI).await;
    black.act(disc(0, "f5")).await.unwrap();
    let [call_off, reply] = [Act::CallOff, disc(1, "d6")].map(|act| Request::Act { game, act });
    match race((black, call_off), (white, reply), rng).await {
        (Ok(_), Err(Reason::Invalid)) => assert_eq!(white.ending().await, Ending::CalledOff),
        (Err(Reason::Invalid), Ok(_)) => {
            black.act(Act::Propose(Proposal::Draw)).await.unwrap();
            white.act(Act::Agree(Proposal::Draw)).await.unwrap();
        }
        replies => panic!("{replies:?}"),
    }
}

async fn accepting_each_others_challenges(ada: &mut Client, bob: &mut Client, rng: &mut Rng) {
    let (to_ada, to_bob) = (challenge(bob, ada).await, challenge(ada, bob).await);
    let replies = race((ada, to_ada), (bob, to_bob), rng).await;
    call_off_the_only_game(ada, replies).await;
}

async fn two_accepting_one_challenger(
    ada: &mut Client,
    bob: &mut Client,
    cleo: &mut Client,
    rng: &mut Rng,
) {
    let (to_bob, to_cleo) = (challenge(ada, bob).await, challenge(ada, cleo).await);
    let replies = race((bob, to_bob), (cleo, to_cleo), rng).await;
    call_off_the_only_game(ada, replies).await;
}

async fn being_paired_as_a_challenge_is_accepted(
    ada: &mut Client,
    bob: &mut Client,
    cleo: &mut Client,
    rng: &mut Rng,
) {
    // Terms of its own keep this round's seekers from those of the others.
    let clock = Clock::Live { seconds: rng.u32(600..10_000), increment: rng.u32(..180) };
    let seek =
        Request::Seek { terms: Terms::REVERSI.with_clock(Some(clock)).unwrap(), fleet: None };
    ada.must(seek.clone()).await;
    let accept = challenge(ada, bob).await;
    let replies = race((bob, accept), (cleo, seek), rng).await;
    cleo.must(Request::StopSeeking).await;
    call_off_the_only_game(ada, replies).await;
}

async fn closing_the_tab_as_the_guest_joins(mut host: Client, guest: &mut Client) {
    let game = invite(&mut host, Terms::REVERSI).await;
    drop(host);
    let view = guest.looks_at(game).await;
    assert_eq!((view.ending, view.awaited, view.clock_ms), (None, Some(game::Seat::First), None));
}

/// Returns the request that accepts it.
async fn challenge(from: &mut Client, to: &Client) -> Request {
    from.must(Request::Challenge { player: to.me.id, terms: Terms::REVERSI }).await;
    Request::Accept { player: from.me.id, terms: Terms::REVERSI }
}

async fn call_off_the_only_game(player: &mut Client, replies: Replies) {
    let game = match replies {
        (Ok(Answer::Game(game)), Err(Reason::NotFound) | Ok(Answer::Ok))
        | (Err(Reason::NotFound), Ok(Answer::Game(game))) => game,
        replies => panic!("{replies:?}"),
    };
    player.must(Request::Act { game, act: Act::CallOff }).await;
}
