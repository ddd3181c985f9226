//! Each reason is held against turns that are made a checker at a time.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;
use crate::Turn;
use crate::board::board;

fn next_hops(turn: &Turn) -> impl Iterator<Item = Turn> {
    let mut dice = turn.unplayed().to_vec();
    dice.dedup();
    let hops =
        dice.into_iter().flat_map(|die| turn.board().mover().places().map(move |from| (from, die)));
    hops.filter_map(|(from, die)| turn.moved(from, from.saturating_sub(die)).ok())
}

fn random_play(mut turn: Turn, rng: &mut Rng) -> Turn {
    while let Some(next) = rng.choice(next_hops(&turn).collect::<Vec<_>>()) {
        turn = next;
    }
    turn
}

fn hits_made(turn: &Turn) -> u8 {
    turn.hops().iter().filter(|hop| hop.hit).count() as u8
}

fn borne_off(turn: &Turn) -> u8 {
    turn.hops().iter().filter(|hop| hop.to == OFF).count() as u8
}

/// A turn can always be finished, so any hop that hits is part of a legal play.
fn can_hit(turn: &Turn, seen: &mut Vec<Board>) -> bool {
    if seen.contains(turn.board()) {
        return false;
    }
    seen.push(*turn.board());
    hits_made(turn) > 0 || next_hops(turn).any(|next| can_hit(&next, seen))
}

fn counted_shots(after: &Board) -> u8 {
    let rolls = (11..=66).filter_map(|digits| Dice::try_from(digits).ok());
    rolls.filter(|&dice| can_hit(&Turn::new(after.flipped(), dice), &mut Vec::new())).count() as u8
}

fn in_contact(board: &Board) -> bool {
    board.mover().places().any(|own| (0..own).any(|ahead| board.opponent()[BAR - ahead] > 0))
}

fn holds(board: &Board, point: u8) -> bool {
    board.mover()[point] >= 2
}

fn point_held(board: &Board, test: impl Fn(u8) -> bool) -> Option<u8> {
    POINTS_BY_WORTH
        .into_iter()
        .find(|&point| in_contact(board) && holds(board, point) && test(point))
}

fn expected_merit(before: &Board, turn: &Turn) -> Option<Merit> {
    let after = turn.board();
    [
        (hits_made(turn) > 0).then_some(Merit::Hits(hits_made(turn))),
        point_held(after, |point| !holds(before, point)).map(Merit::MakesPoint),
        (borne_off(turn) > 0).then_some(Merit::BearsOff(borne_off(turn))),
        (in_contact(before) && !in_contact(after)).then_some(Merit::BreaksContact),
        (in_contact(after) && shots(after) == 0).then_some(Merit::LeavesNoShot),
    ]
    .into_iter()
    .find_map(|merit| merit)
}

fn expected_flaw(before: &Board, played: &Turn, better: &Turn) -> Option<Flaw> {
    let lacks = |was_held| {
        point_held(better.board(), |point| {
            !holds(played.board(), point) && holds(before, point) == was_held
        })
    };
    let (more, fewer) = (shots(played.board()), shots(better.board()));
    [
        (hits_made(played) == 0 && hits_made(better) > 0).then_some(Flaw::MissesHit),
        lacks(false).map(Flaw::MissesPoint),
        (more > fewer + 3).then_some(Flaw::LeavesShots { played: more, better: fewer }),
        lacks(true).map(Flaw::GivesUpPoint),
        (borne_off(played) < borne_off(better)).then_some(Flaw::BearsOffFewer),
    ]
    .into_iter()
    .find_map(|flaw| flaw)
}

/// Calls `check` for each playable roll of some random games, with the board and two plays.
fn each_turn(games: usize, mut check: impl FnMut(&Board, &Turn, &Turn)) {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..games {
        let mut before = Board::START;
        while !before.opponent().has_finished() {
            let turn = Turn::new(before, Dice::roll(rng));
            let [played, other] = [(); 2].map(|()| random_play(turn.clone(), rng));
            if !turn.is_complete() {
                check(&before, &played, &other);
            }
            before = played.board().flipped();
        }
    }
}

#[test]
fn every_kind_of_reason_is_met_and_is_true() {
    let (mut merits, mut flaws) = (HashSet::new(), HashSet::new());
    each_turn(20, |before, played, better| {
        let (merit, flaw) =
            (merit(before, played.board()), flaw(before, played.board(), better.board()));
        assert_eq!(merit, expected_merit(before, played), "{played:?}");
        assert_eq!(flaw, expected_flaw(before, played, better), "{played:?} {better:?}");
        merits.extend(merit.as_ref().map(discriminant));
        flaws.extend(flaw.as_ref().map(discriminant));
    });
    assert_eq!((merits.len(), flaws.len()), (5, 5));
}

#[test]
fn shots_are_the_rolls_with_which_a_turn_can_hit() {
    each_turn(2, |_, played, _| {
        assert_eq!(shots(played.board()), counted_shots(played.board()), "{played:?}");
    });
}

#[test]
fn a_lone_blot_has_the_published_number_of_shots() {
    let at_distance = |pips: u8| shots(&board(&[(1 + pips, 1)], &[(24, 1)]));
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(at_distance),
        [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]
    );
}

#[test]
fn of_two_new_points_the_more_valuable_is_named() {
    let after = board(
        &[(24, 2), (13, 5), (8, 1), (7, 2), (6, 3), (5, 2)],
        &[(24, 2), (13, 5), (8, 3), (6, 5)],
    );
    assert_eq!(merit(&Board::START, &after), Some(Merit::MakesPoint(5)));
    assert!((1..=24).all(|point| POINTS_BY_WORTH.contains(&point)));
}

#[test]
fn boards_that_no_play_joins_have_no_reason() {
    let (start, late) = (Board::START, board(&[(2, 2)], &[(BAR, 3)]));
    for (before, after) in [(start, late), (late, start), (start, start)] {
        assert_eq!(merit(&before, &after), None);
        assert_eq!(flaw(&before, &after, &before), None);
    }
}
