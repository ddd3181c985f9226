use game::Seat::{First, Second};
use game::{History, PerSeat};

use super::*;
use crate::{BAR, CHECKERS, OFF, Play};

const START: &str = "XGID=-b----E-C---eE---c-e----B-";

fn at(id: &str) -> Session {
    Session::start(&id.parse().unwrap())
}

fn after(session: &Session, events: &[Event]) -> Session {
    events.iter().fold(session.clone(), |session, event| session.after(event).unwrap())
}

fn roll(dice: &str) -> Event {
    Event::Roll(dice.parse().unwrap())
}

#[test]
fn the_higher_opening_die_starts_and_plays_both() {
    let start = Session::start(&Setup::money());
    assert_eq!(after(&start, &[roll("52")]).status(), Status::Turn(First));
    assert_eq!(after(&start, &[roll("25")]).status(), Status::Turn(Second));
    assert_eq!(start.after(&roll("33")), Err(Refusal::OpeningDouble));
    assert_eq!(after(&start, &[roll("52")]).after(&Event::Double), Err(Refusal::AlreadyRolled));
}

#[test]
fn a_taken_cube_belongs_to_the_taker_and_a_dropped_one_pays_the_old_value() {
    let taken = after(&at(&format!("{START}:0:0:1:00:0:0:0:0:10")), &[Event::Double, Event::Take]);
    assert_eq!((taken.stakes.cube.value(), taken.stakes.cube.owner), (2, Some(Second)));
    assert_eq!(taken.after(&Event::Double), Err(Refusal::NotYourCube));
    let play = Event::Play(Play(vec![(24, 13)]));
    let dropped = after(&taken, &[roll("65"), play, Event::Double, Event::Drop]);
    assert_eq!(dropped.stakes.score, PerSeat::new(0, 2));
    assert_eq!(after(&dropped, &[roll("21")]).stakes.cube.value(), 1);
}

#[test]
fn only_the_game_after_reaching_match_point_is_the_crawford_game() {
    let before = at(&format!("{START}:0:0:1:00:3:0:0:5:10"));
    let crawford = after(&before, &[Event::Double, Event::Drop, roll("65")]);
    let trailer = after(&crawford, &[Event::Play(Play(vec![(24, 13)]))]);
    assert_eq!(trailer.after(&Event::Double), Err(Refusal::Crawford));

    let next = after(&crawford, &[Event::Resign(Win::Single), Event::Accept, roll("65")]);
    let doubled = after(&next, &[Event::Play(Play(vec![(24, 13)])), Event::Double]);
    let end = after(&doubled, &[Event::Take, Event::Resign(Win::Gammon), Event::Accept]);
    assert_eq!(
        (end.status(), end.stakes.score),
        (Status::Over(Outcome::Win(First)), PerSeat::new(8, 1))
    );
    assert_eq!(end.after(&roll("21")), Err(Refusal::MatchOver));
}

#[test]
fn a_refused_resignation_changes_nothing() {
    let before = at(&format!("{START}:0:0:1:31:0:0:0:0:10"));
    let offered = after(&before, &[Event::Resign(Win::Single)]);
    assert_eq!(offered.status(), Status::Turn(Second));
    assert_eq!(offered.after(&roll("21")), Err(Refusal::AnswerResignation));
    assert_eq!(after(&offered, &[Event::Refuse]), before);
}

#[test]
fn a_roll_that_cannot_be_played_passes_the_turn() {
    let passed = after(&at("XGID=-b----E-C---eE---c-e----AA:0:0:1:00:0:0:0:0:10"), &[roll("66")]);
    assert_eq!((passed.status(), passed.stage), (Status::Turn(Second), Stage::Roll));
    assert!(matches!(passed.last_turn(), Some((First, turn)) if turn.hops().is_empty()));
}

#[test]
fn nobody_decides_for_the_other_seat() {
    let rng = &mut Rng::with_seed(1);
    let session = at(&format!("{START}:0:0:1:D:0:0:0:0:10"));
    assert_eq!(session.event(First, Decision::Drop, rng), Err(Refusal::NotYourTurn));
    assert_eq!(session.event(Second, Decision::Drop, rng), Ok(Event::Drop));
}

#[test]
fn a_record_is_stored_plainly() {
    let mut history = History::<Session>::new(Setup::match_to(5).unwrap());
    for event in [roll("31"), Event::Play(Play(vec![(8, 5), (6, 5)])), Event::Double] {
        history.play(event).unwrap();
    }
    let text = serde_json::to_string(&history.record()).unwrap();
    assert_eq!(
        text,
        r#"{"setup":{"match":5},"events":[{"roll":31},{"play":[[8,5],[6,5]]},"double"]}"#
    );
    assert!(serde_json::from_str::<Setup>(r#"{"match":0}"#).is_err());
}

#[test]
fn ten_thousand_random_games_keep_their_checkers_and_pay_the_right_points() {
    let mut rng = Rng::with_seed(1);
    let mut session = Session::start(&Setup::money());
    let (mut games, mut cube, mut score, mut kinds) = (0, 1, PerSeat::new(0, 0), [0; 4]);
    while games < 10_000 {
        let event = match session.stage {
            Stage::Move(dice) => {
                let goal = rng.choice(session.board.plays(dice)).unwrap();
                Event::Play(session.turn().unwrap().reaching(&goal).unwrap().play())
            }
            Stage::Doubled if rng.u8(..5) == 0 => Event::Drop,
            Stage::Doubled => Event::Take,
            Stage::Roll if rng.u8(..80) == 0 && session.after(&Event::Double).is_ok() => {
                Event::Double
            }
            _ => Event::Roll(session.roll(&mut rng)),
        };
        let actor = session.status().turn().unwrap();
        session = session.after(&event).unwrap();
        cube *= if event == Event::Take { 2 } else { 1 };
        let (own, other) = (session.side(actor), session.side(actor.other()));
        for side in [own, other] {
            assert_eq!((OFF..=BAR).map(|place| side[place]).sum::<u8>(), CHECKERS);
        }
        assert!((1..BAR).all(|point| own[point] == 0 || other[BAR - point] == 0));

        let trapped = (19..=BAR).any(|place| other[place] > 0);
        let result = match (event, own[OFF], other[OFF]) {
            (Event::Drop, ..) => Some((actor.other(), 1)),
            (_, CHECKERS, 0) => Some((actor, if trapped { 3 } else { 2 })),
            (_, CHECKERS, _) => Some((actor, 1)),
            _ => None,
        };
        assert_eq!(session.is_between_games(), result.is_some());
        if let Some((winner, times)) = result {
            score[winner] += cube * times;
            kinds[times as usize] += 1;
            (games, cube) = (games + 1, 1);
        }
        assert_eq!(session.stakes.score, score);
    }
    assert!(kinds[1..].iter().all(|&games| games > 500), "{kinds:?}");
}
