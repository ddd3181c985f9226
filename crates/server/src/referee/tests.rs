use battleship::{Action, Decision, Fleet, Power, Settings};
use fastrand::Rng;
use game::Seat::{First, Second};
use protocol::{Act, Arms, Kind, Reason, Variant};

use super::*;

const CLOCKS: Clocks = Clocks { turn_ms: 180_000, grace_ms: 60_000 };
const NOBODY_AWAY: PerSeat<Option<Moment>> = PerSeat::new(None, None);

fn player(seat: Seat) -> PlayerId {
    PlayerId(seat as i64)
}

fn seated(variant: Variant, seats: &[Seat], brought: PerPower) -> Match {
    let terms = Terms::new(variant, false).unwrap();
    let deal = deal(variant, &mut Rng::with_seed(1)).unwrap();
    let empty = Match::new(GameId(1), terms, &deal).unwrap();
    let entry = |&seat| Entry::Seated { seat, player: player(seat), brought };
    seats.iter().map(entry).fold(empty, |game, entry| game.after(&entry, 0).unwrap())
}

fn running(variant: Variant) -> Match {
    seated(variant, &Seat::BOTH, PerPower::default())
}

fn decide(game: &Match, seat: Seat, act: Act) -> Result<Step, Reason> {
    decide_at(game, seat, act, 0)
}

fn decide_at(game: &Match, seat: Seat, act: Act, now: Moment) -> Result<Step, Reason> {
    let step = game.decide(player(seat), &act, CLOCKS, now, &mut Rng::with_seed(2));
    step.map_err(|refusal| refusal.reason)
}

fn act(game: Match, seat: Seat, act: Act, now: Moment) -> Match {
    let Ok(Step::Append(entry)) = decide_at(&game, seat, act, now) else {
        panic!("nothing to append")
    };
    game.after(&entry, now).unwrap()
}

fn disc(stage: u32, square: &str) -> Act {
    Act::Play { stage, choice: Move::Reversi(square.parse().unwrap()) }
}

fn at_sea(stage: u32, decision: Decision) -> Act {
    Act::Play { stage, choice: Move::Battleship(decision) }
}

fn fleets_placed(game: Match) -> Match {
    let fleet = Fleet::random(&Settings::standard(), &mut Rng::with_seed(3));
    let place = |game, seat| act(game, seat, at_sea(0, Decision::Place(fleet.clone())), 1000);
    [Second, First].into_iter().fold(game, place)
}

#[test]
fn a_move_sent_twice_counts_once_and_another_for_its_stage_is_stale() {
    let game = act(running(Variant::Reversi), First, disc(0, "f5"), 0);
    let game = act(game, Second, disc(1, "d6"), 0);
    assert_eq!(decide(&game, First, disc(0, "f5")), Ok(Step::Nothing));
    assert_eq!(decide(&game, First, disc(0, "c3")), Err(Reason::Stale));
    assert_eq!(decide(&game, Second, disc(2, "c3")), Err(Reason::Invalid));
}

#[test]
fn a_roll_sent_twice_rolls_once() {
    let roll = Act::Play { stage: 0, choice: Move::Backgammon(backgammon::Decision::Roll) };
    let game = act(running(Variant::Backgammon(1)), Second, roll.clone(), 0);
    assert_eq!(decide(&game, Second, roll.clone()), Ok(Step::Nothing));
    assert_eq!(decide(&game, First, roll), Err(Reason::Stale));
}

#[test]
fn nobody_moves_before_the_second_seat_is_taken() {
    let open = seated(Variant::Reversi, &[First], PerPower::default());
    assert_eq!(decide(&open, First, disc(0, "f5")), Err(Reason::Invalid));
    assert_eq!(open.deadline(NOBODY_AWAY, CLOCKS).unwrap().1, Entry::Ended(Ending::CalledOff));
    assert_eq!(act(open, First, Act::Resign, 0).ending, Some(Ending::CalledOff));
}

#[test]
fn a_take_back_needs_the_opponents_consent_and_is_asked_for_once() {
    let (ask, agree) = (Act::Propose(Proposal::TakeBack), Act::Agree(Proposal::TakeBack));
    let game = act(running(Variant::Reversi), First, disc(0, "f5"), 0);
    assert_eq!(decide(&game, Second, ask.clone()), Err(Reason::Invalid));
    let asked = act(act(game, Second, disc(1, "d6"), 0), First, ask.clone(), 0);
    assert_eq!(decide(&asked, First, agree.clone()), Err(Reason::Invalid));

    let declined = act(asked.clone(), Second, Act::Decline, 0);
    assert_eq!(decide(&declined, First, ask), Err(Reason::Limit));
    let moved_on = act(asked.clone(), First, disc(2, "c3"), 0);
    assert_eq!(decide(&moved_on, Second, agree.clone()), Err(Reason::Invalid));

    let agreed = act(asked, Second, agree, 0);
    assert_eq!(agreed.board.view(None), running(Variant::Reversi).board.view(None));
    assert_eq!(agreed.stage, 3);
}

#[test]
fn the_first_deadline_decides() {
    let game = act(running(Variant::Reversi), First, disc(0, "f5"), 5000);
    let ending = |left_at| game.deadline(PerSeat::new(left_at, None), CLOCKS).unwrap();
    assert_eq!(ending(None), (185_000, Entry::Ended(Ending::OutOfTime(Second))));
    assert_eq!(ending(Some(7000)), (67_000, Entry::Ended(Ending::StayedAway(First))));
    // Time away before the game began does not count.
    assert_eq!(ending(Some(-50_000)).0, 60_000);
    assert_eq!(act(game, First, Act::Resign, 0).deadline(NOBODY_AWAY, CLOCKS), None);
}

#[test]
fn a_countdown_passes_the_turn_and_the_third_in_a_row_loses() {
    let mut game = fleets_placed(running(Variant::Battleship(Arms::Classic)));
    while let Some((moment, entry)) = game.deadline(NOBODY_AWAY, CLOCKS) {
        game = game.after(&entry, moment).unwrap();
    }
    assert_eq!((game.ending, game.turn_began), (Some(Ending::OutOfTime(First)), 121_000));
}

#[test]
fn a_shield_does_not_stop_the_countdown() {
    let game = seated(Variant::Battleship(Arms::Bought), &Seat::BOTH, PerPower([1, 0, 0, 0]));
    let shield = Action { power: Some(Power::Shield), at: "a1".parse().unwrap() };
    let game = act(fleets_placed(game), First, at_sea(2, Decision::Act(shield)), 9000);
    assert_eq!(game.turn_deadline(CLOCKS).unwrap().0, 31_000);
}

#[test]
fn an_act_is_late_from_the_deadline_on_whoever_makes_it() {
    let game = act(running(Variant::Reversi), First, disc(0, "f5"), 5000);
    assert!(matches!(decide_at(&game, Second, disc(1, "d6"), 184_999), Ok(Step::Append(_))));
    assert_eq!(decide_at(&game, Second, disc(1, "d6"), 185_000), Ok(Step::Late));
    assert_eq!(decide_at(&game, First, Act::Resign, 185_000), Ok(Step::Late));

    let overdue = game.overdue(NOBODY_AWAY, CLOCKS, 185_000).unwrap();
    let game = game.after(&overdue, 185_000).unwrap();
    assert_eq!(game.ending, Some(Ending::OutOfTime(Second)));
    assert_eq!(decide_at(&game, Second, disc(1, "d6"), 185_000), Err(Reason::Invalid));
}

#[test]
fn a_shot_after_the_countdown_is_stale() {
    let game = fleets_placed(running(Variant::Battleship(Arms::Classic)));
    let shot = at_sea(2, Decision::Act(Action { power: None, at: "a1".parse().unwrap() }));
    assert_eq!(decide_at(&game, First, shot.clone(), 31_000), Ok(Step::Late));
    let overdue = game.overdue(NOBODY_AWAY, CLOCKS, 31_000).unwrap();
    let game = game.after(&overdue, 31_000).unwrap();
    assert_eq!(decide_at(&game, First, shot, 31_000), Err(Reason::Stale));
}

#[test]
fn deals_and_events_are_stored_as_in_schema_1() {
    fn stored(value: &impl Serialize) -> String {
        serde_json::to_string(value).unwrap()
    }
    let dealt = |variant| stored(&deal(variant, &mut Rng::with_seed(1)).unwrap());
    assert_eq!(dealt(Variant::Reversi), r#""reversi""#);
    assert_eq!(dealt(Variant::Backgammon(5)), r#"{"backgammon":{"match":5}}"#);
    let Ok(Step::Append(entry)) = decide(&running(Variant::Reversi), First, disc(0, "f5")) else {
        panic!()
    };
    assert_eq!(stored(&entry), r#"{"played":["first",{"reversi":"f5"}]}"#);
    for kind in Kind::ALL {
        assert_eq!(stored(&kind), format!("\"{kind}\""));
    }
}

#[test]
fn a_move_of_another_game_is_refused_and_dice_are_never_taken_back() {
    let game = running(Variant::Backgammon(1));
    assert_eq!(decide(&game, First, disc(0, "f5")), Err(Reason::Invalid));
    let roll = Act::Play { stage: 0, choice: Move::Backgammon(backgammon::Decision::Roll) };
    let game = act(game, First, roll, 0);
    assert_eq!(decide(&game, First, Act::Propose(Proposal::TakeBack)), Err(Reason::Invalid));
}
