//! Each reason is held against what happens when the moves are played through the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;

/// What came of one legal move.
struct Tried {
    square: Square,
    wins: bool,
    moves_again: bool,
    replies: Vec<Square>,
}

fn is_corner(square: &Square) -> bool {
    ["a1", "h1", "a8", "h8"].contains(&square.to_string().as_str())
}

fn try_move(position: Position, square: Square) -> Option<Tried> {
    let (mover, after) = (position.turn(), position.after(&square).ok()?);
    let is_reply = |at: &Square| after.turn() != mover && after.after(at).is_ok();
    Some(Tried {
        square,
        wins: after.status().outcome() == Some(Outcome::Win(mover)),
        moves_again: after.status() == Status::Turn(mover),
        replies: Squares::ALL.filter(is_reply).collect(),
    })
}

fn expected_merit(tried: &Tried, all: &[Tried]) -> Option<Merit> {
    let risky = all.iter().filter(|any| any.replies.iter().any(is_corner)).count();
    let is_safe = !tried.replies.iter().any(is_corner);
    let (counts, left) = (|| all.iter().map(|any| any.replies.len()), tried.replies.len());
    let is_fewest = counts().min() == Some(left) && counts().max() != Some(left);
    [
        (all.len() == 1).then_some(Merit::OnlyMove),
        tried.wins.then_some(Merit::EndsInAWin),
        is_corner(&tried.square).then_some(Merit::TakesCorner),
        tried.moves_again.then_some(Merit::ForcesPass),
        (is_safe && risky >= all.len() - 1 - risky).then_some(Merit::KeepsCornersSafe),
        (is_fewest && left <= 4).then_some(Merit::LeavesFewMoves(left)),
    ]
    .into_iter()
    .find_map(|merit| merit)
}

fn expected_flaw(played: &Tried, better: &Tried) -> Option<Flaw> {
    let given = played.replies.iter().find(|at| !better.replies.contains(at) && is_corner(at));
    let (more, fewer) = (played.replies.len(), better.replies.len());
    [
        given.copied().map(Flaw::GivesAwayCorner),
        (is_corner(&better.square) && !is_corner(&played.square))
            .then_some(Flaw::MissesCorner(better.square)),
        (better.moves_again && !played.moves_again).then_some(Flaw::MissesPass),
        (more > fewer + 2).then_some(Flaw::LeavesMoreMoves { played: more, better: fewer }),
    ]
    .into_iter()
    .find_map(|flaw| flaw)
}

#[test]
fn every_kind_of_reason_is_met_and_is_true() {
    let mut rng = Rng::with_seed(1);
    let (mut merits, mut flaws) = (HashSet::new(), HashSet::new());
    for _ in 0..300 {
        let mut position = Position::START;
        while let Some(next) = rng.choice(position.legal_moves()) {
            let all: Vec<_> = Squares::ALL.filter_map(|at| try_move(position, at)).collect();
            let better = rng.choice(&all).unwrap();
            for tried in &all {
                let (merit, flaw) =
                    (merit(position, tried.square), flaw(position, tried.square, better.square));
                assert_eq!(merit, expected_merit(tried, &all), "{position} {}", tried.square);
                assert_eq!(flaw, expected_flaw(tried, better), "{position} {}", tried.square);
                merits.extend(merit.as_ref().map(discriminant));
                flaws.extend(flaw.as_ref().map(discriminant));
            }
            let illegal = rng.choice(Squares(!position.legal_moves().0)).unwrap();
            assert_eq!(merit(position, illegal), None);
            assert_eq!([flaw(position, illegal, next), flaw(position, next, illegal)], [None; 2]);
            position = position.after(&next).unwrap();
        }
    }
    assert_eq!((merits.len(), flaws.len()), (6, 4));
}
