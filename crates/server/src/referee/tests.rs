use battleship::{Action, Decision, Fleet, Settings};
use fastrand::Rng;
use game::Seat::{First, Second};
use protocol::{Act, Arms, Reason, Variant};

use super::*;

const CLOCKS: Clocks = Clocks { turn_ms: 180_000, grace_ms: 60_000 };
const NOBODY_AWAY: PerSeat<Option<Moment>> = PerSeat::new(None, None);

fn player(seat: Seat) -> PlayerId {
    PlayerId(seat as i64)
}

fn seated(variant: Variant, seats: &[Seat], brought: PerPower) -> Match {
    let terms = Terms::new(variant, false).unwrap();
    let empty = Match::new(GameId(1), terms, Deal::new(terms, &mut Rng::with_seed(1)).unwrap());
    let entry = |&seat| Entry::Seated { seat, player: player(seat), brought };
    seats.iter().map(entry).fold(empty, |game, entry| game.after(&entry, 0).unwrap())
}

fn running(variant: Variant) -> Match {
    seated(variant, &Seat::BOTH, PerPower::default())
}

fn decide(game: &Match, seat: Seat, act: Act) -> Result<Step, Reason> {
    game.decide(player(seat), &act, &mut Rng::with_seed(2)).map_err(|refusal| refusal.reason)
}

fn act(game: Match, seat: Seat, act: Act, now: Moment) -> Match {
    let Ok(Step::Append(entry)) = decide(&game, seat, act) else { panic!("nothing to append") };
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
    assert_eq!(decide(&game, First, disc(0, "f5")), Ok(Step::Rest));
    assert_eq!(decide(&game, First, disc(0, "c3")), Err(Reason::Stale));
    assert_eq!(decide(&game, Second, disc(2, "c3")), Err(Reason::Invalid));
}

#[test]
fn a_roll_sent_twice_rolls_once() {
    let roll = Act::Play { stage: 0, choice: Move::Backgammon(backgammon::Decision::Roll) };
    let game = act(running(Variant::Backgammon(1)), Second, roll.clone(), 0);
    assert_eq!(decide(&game, Second, roll.clone()), Ok(Step::Rest));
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
