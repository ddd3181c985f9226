use backgammon::{Dice, Event, Play, Win};
use battleship::{Action, Decision, Fleet, Power, Settings};
use fastrand::Rng;
use game::Seat::{First, Second};
use protocol::{Act, Arms, Cause, Clock, Kind, Reason, Variant};

use super::*;

const TIMEOUTS: Timeouts = Timeouts { turn_ms: 180_000, grace_ms: 60_000 };
const NOBODY_AWAY: PerSeat<Option<Moment>> = PerSeat::new(None, None);

fn player(seat: Seat) -> PlayerId {
    PlayerId(seat as i64)
}

fn seated(variant: Variant, seats: &[Seat], brought: PerPower) -> Match {
    let terms = Terms::new(variant, false).unwrap();
    seated_on(terms, seats, brought)
}

fn seated_on(terms: Terms, seats: &[Seat], brought: PerPower) -> Match {
    let deal = deal(terms, &mut Rng::with_seed(1)).unwrap();
    let empty = Match::new(GameId(1), terms, &deal).unwrap();
    let entry = |&seat| Entry::Seated { seat, player: player(seat), brought, waits: false };
    seats.iter().map(entry).fold(empty, |game, entry| game.after(&entry, 0).unwrap())
}

fn running(variant: Variant) -> Match {
    seated(variant, &Seat::BOTH, PerPower::default())
}

fn decide(game: &Match, seat: Seat, act: Act) -> Result<Step, Reason> {
    decide_at(game, seat, act, 0)
}

fn decide_at(game: &Match, seat: Seat, act: Act, now: Moment) -> Result<Step, Reason> {
    let step = game.decide(player(seat), &act, TIMEOUTS, now, &mut Rng::with_seed(2));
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

fn clocked(variant: Variant, clock: Clock) -> Match {
    let terms = Terms::new(variant, true).unwrap().with_clock(Some(clock)).unwrap();
    seated_on(terms, &Seat::BOTH, PerPower::default())
}

/// Reversi in which both have moved by `now`.
fn begun(game: Match, now: Moment) -> Match {
    act(act(game, First, disc(0, "f5"), now), Second, disc(1, "d6"), now)
}

/// Backgammon in which both have moved, and the first seat is to roll.
fn begun_backgammon(game: Match) -> Match {
    let (roll, play) =
        (Event::Roll(Dice::new(3, 1).unwrap()), Event::Play(Play(vec![(8, 5), (6, 5)])));
    let events = [(First, roll.clone()), (First, play.clone()), (Second, roll), (Second, play)];
    let tagged =
        |event| serde_json::from_value(serde_json::json!({ "backgammon": event })).unwrap();
    events.into_iter().fold(game, |game, (seat, event)| {
        game.after(&Entry::Played(seat, tagged(event)), 0).unwrap()
    })
}

fn at_the_tables(game: Match, seat: Seat, decision: backgammon::Decision, now: Moment) -> Match {
    let stage = game.stage;
    act(game, seat, Act::Play { stage, choice: decision.into() }, now)
}

fn left_ms(game: &Match, now: Moment) -> [u64; 2] {
    Seat::BOTH.map(|seat| game.times(now).unwrap().left_ms[seat])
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
    assert_eq!(open.deadline(NOBODY_AWAY, TIMEOUTS).unwrap().1, Entry::Ended(Ending::CalledOff));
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
    let game = begun(running(Variant::Reversi), 5000);
    let ending = |left_at| game.deadline(PerSeat::new(left_at, None), TIMEOUTS).unwrap();
    assert_eq!(ending(None), (185_000, Entry::Ended(Ending::OutOfTime(First))));
    assert_eq!(ending(Some(7000)), (67_000, Entry::Ended(Ending::StayedAway(First))));
    // Time away before the game began does not count.
    assert_eq!(ending(Some(-50_000)).0, 60_000);
    assert_eq!(act(game, First, Act::Resign, 0).deadline(NOBODY_AWAY, TIMEOUTS), None);
}

#[test]
fn a_countdown_passes_the_turn_and_the_third_in_a_row_ends_the_game() {
    let mut game = fleets_placed(running(Variant::Battleship(Arms::Classic)));
    while let Some((moment, entry)) = game.deadline(NOBODY_AWAY, TIMEOUTS) {
        game = game.after(&entry, moment).unwrap();
    }
    assert_eq!((game.ending, game.turn_began), (Some(Ending::CalledOff), 151_000));
}

#[test]
fn a_shield_does_not_stop_the_countdown() {
    let game = seated(Variant::Battleship(Arms::Bought), &Seat::BOTH, PerPower([1, 0, 0, 0]));
    let shield = Action { power: Some(Power::Shield), at: "a1".parse().unwrap() };
    let game = act(fleets_placed(game), First, at_sea(2, Decision::Act(shield)), 9000);
    assert_eq!(game.turn_deadline(TIMEOUTS).unwrap().0, 31_000);
}

#[test]
fn an_act_is_late_from_the_deadline_on_whoever_makes_it() {
    let game = begun(running(Variant::Reversi), 5000);
    assert!(matches!(decide_at(&game, First, disc(2, "c3"), 184_999), Ok(Step::Append(_))));
    assert_eq!(decide_at(&game, First, disc(2, "c3"), 185_000), Ok(Step::Late));
    assert_eq!(decide_at(&game, Second, Act::Resign, 185_000), Ok(Step::Late));

    let overdue = game.overdue(NOBODY_AWAY, TIMEOUTS, 185_000).unwrap();
    let game = game.after(&overdue, 185_000).unwrap();
    assert_eq!(game.ending, Some(Ending::OutOfTime(First)));
    assert_eq!(decide_at(&game, First, disc(2, "c3"), 185_000), Err(Reason::Invalid));
}

#[test]
fn a_shot_after_the_countdown_is_stale() {
    let game = fleets_placed(running(Variant::Battleship(Arms::Classic)));
    let shot = at_sea(2, Decision::Act(Action { power: None, at: "a1".parse().unwrap() }));
    assert_eq!(decide_at(&game, First, shot.clone(), 31_000), Ok(Step::Late));
    let overdue = game.overdue(NOBODY_AWAY, TIMEOUTS, 31_000).unwrap();
    let game = game.after(&overdue, 31_000).unwrap();
    assert_eq!(decide_at(&game, First, shot, 31_000), Err(Reason::Stale));
}

#[test]
fn deals_and_events_are_stored_as_in_schema_1() {
    fn stored(value: &impl Serialize) -> String {
        serde_json::to_string(value).unwrap()
    }
    let dealt = |variant| {
        stored(&deal(Terms::new(variant, false).unwrap(), &mut Rng::with_seed(1)).unwrap())
    };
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

#[test]
fn until_both_have_moved_every_way_out_calls_the_game_off() {
    let game = act(running(Variant::Reversi), First, disc(0, "f5"), 0);
    let called_off = Entry::Ended(Ending::CalledOff);
    for (seat, act) in [(First, Act::Resign), (Second, Act::Resign), (First, Act::CallOff)] {
        assert_eq!(decide(&game, seat, act), Ok(Step::Append(called_off.clone())));
    }
    for left_at in [NOBODY_AWAY, PerSeat::new(Some(0), None)] {
        assert_eq!(game.deadline(left_at, TIMEOUTS).unwrap().1, called_off);
    }
    let placed = fleets_placed(running(Variant::Battleship(Arms::Classic)));
    assert_eq!(decide(&placed, Second, Act::Resign), Ok(Step::Append(called_off)));

    let game = act(game, Second, disc(1, "d6"), 0);
    let taken_back = game.after(&Entry::TookBack(First), 0).unwrap();
    assert_eq!(decide(&taken_back, First, Act::CallOff), Err(Reason::Invalid));
}

#[test]
fn a_game_waits_until_both_players_are_there_at_once() {
    let guest = Entry::Seated {
        seat: Second,
        player: player(Second),
        brought: PerPower::default(),
        waits: true,
    };
    let game = seated(Variant::Reversi, &[First], PerPower::default()).after(&guest, 0).unwrap();
    let both_away = PerSeat::new(Some(0), Some(0));
    assert_eq!(
        game.deadline(both_away, TIMEOUTS),
        Some((clock::DAY_MS, Entry::Ended(Ending::CalledOff)))
    );
    assert_eq!(decide(&game, First, disc(0, "f5")), Ok(Step::Arrive));

    let game =
        act(game.after(&Entry::Arrived { alone: true }, 0).unwrap(), First, disc(0, "f5"), 0);
    let alone = game.clone().after(&Entry::Arrived { alone: true }, 0).unwrap();
    let refusal = alone.decide(player(Second), &disc(1, "d6"), TIMEOUTS, 0, &mut Rng::with_seed(0));
    assert_eq!(refusal, Err(Cause::OpponentNotHere.into()));
    let met = game.after(&Entry::Arrived { alone: false }, 500_000).unwrap();
    assert_eq!(met.deadline(NOBODY_AWAY, TIMEOUTS).unwrap().0, 680_000);
    // The guest's leaving became known only after the host had come.
    let after_leaving_at = |left| met.deadline(PerSeat::new(None, Some(left)), TIMEOUTS).unwrap().1;
    assert_eq!(after_leaving_at(502_000), Entry::Missed(Second));
    assert_eq!(after_leaving_at(560_000), Entry::Ended(Ending::CalledOff));
}

#[test]
fn clocks_start_once_both_have_moved_and_a_move_earns_the_increment() {
    let game = begun(clocked(Variant::Reversi, Clock::Live { seconds: 10, increment: 3 }), 50_000);
    assert_eq!(left_ms(&game, 54_000), [6000, 10_000]);
    let game = act(game, First, disc(2, "c3"), 54_000);
    assert_eq!(left_ms(&game, 55_000), [9000, 9000]);
    assert_eq!(
        game.deadline(NOBODY_AWAY, TIMEOUTS),
        Some((64_500, Entry::Ended(Ending::OutOfTime(Second))))
    );
}

#[test]
fn lag_is_forgiven_once_and_not_for_every_move() {
    let game = begun(clocked(Variant::Reversi, Clock::Live { seconds: 10, increment: 0 }), 0);
    let game = act(act(game, First, disc(2, "c3"), 10_400), Second, disc(3, "d3"), 11_000);
    assert_eq!(decide_at(&game, First, disc(4, "c4"), 11_100), Ok(Step::Late));
}

#[test]
fn backgammon_has_one_delay_for_the_roll_and_its_play() {
    let game = begun_backgammon(clocked(Variant::Backgammon(3), Clock::minutes(1, 12)));
    let game = at_the_tables(game, First, backgammon::Decision::Roll, 9000);
    assert_eq!((left_ms(&game, 11_000), game.times(11_000).unwrap().delay_ms), ([60_000; 2], 1000));
    assert_eq!(left_ms(&game, 20_000), [52_000, 60_000]);
}

#[test]
fn an_offer_to_resign_costs_its_maker_time_and_never_wins() {
    let offer =
        |game, now| at_the_tables(game, First, backgammon::Decision::Resign(Win::Single), now);
    let game = offer(begun_backgammon(running(Variant::Backgammon(1))), 10_000);
    let game = offer(at_the_tables(game, Second, backgammon::Decision::Refuse, 15_000), 100_000);
    let ending = |left_at| {
        let mut game = game.clone();
        while let Some((moment, entry)) = game.deadline(left_at, TIMEOUTS) {
            game = game.after(&entry, moment).unwrap();
        }
        (game.ending.unwrap(), game.turn_began)
    };
    assert_eq!(ending(NOBODY_AWAY), (Ending::OutOfTime(First), 180_000));
    assert_eq!(
        ending(PerSeat::new(None, Some(50_000))),
        (Ending::PlayedOut(game::Outcome::Win(Second)), 110_000)
    );
}

#[test]
fn with_days_a_move_only_the_days_count() {
    let game = clocked(Variant::Battleship(Arms::Classic), Clock::Days { days: 3 });
    let deadline = fleets_placed(game).deadline(PerSeat::new(Some(0), Some(0)), TIMEOUTS);
    assert_eq!(deadline, Some((1000 + 3 * clock::DAY_MS, Entry::Ended(Ending::CalledOff))));
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_opponents() {
    let (offer, agree) = (Act::Propose(Proposal::Draw), Act::Agree(Proposal::Draw));
    assert_eq!(decide(&running(Variant::Reversi), First, offer.clone()), Err(Reason::Invalid));
    let game =
        act(act(begun(running(Variant::Reversi), 0), First, offer, 0), First, disc(2, "c3"), 0);
    assert_eq!(act(game.clone(), Second, agree.clone(), 0).ending, Some(Ending::DrawAgreed));
    assert_eq!(decide(&act(game, Second, disc(3, "d3"), 0), Second, agree), Err(Reason::Invalid));
}

#[test]
fn a_declined_rematch_is_said_and_can_be_asked_for_again() {
    let ask = Act::Propose(Proposal::Rematch);
    let asked =
        act(act(begun(running(Variant::Reversi), 0), First, Act::Resign, 0), First, ask.clone(), 0);
    assert_eq!(act(asked.clone(), First, Act::Decline, 0).declined, None);
    let declined = act(asked, Second, Act::Decline, 0);
    assert_eq!(declined.declined, Some((First, Proposal::Rematch)));
    assert_eq!(act(declined, First, ask, 0).proposal, Some((First, Proposal::Rematch)));
}

#[test]
fn an_account_that_takes_a_guests_seat_has_the_whole_time_to_come() {
    let game =
        running(Variant::Reversi).after(&Entry::Reseated(Second, PlayerId(9)), 100_000).unwrap();
    assert_eq!(game.deadline(PerSeat::new(None, Some(0)), TIMEOUTS).unwrap().0, 160_000);
}
