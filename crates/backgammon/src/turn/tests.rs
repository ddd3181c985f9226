use fastrand::Rng;

use super::*;
use crate::board::board;

fn turn(board: Board, dice: &str) -> Turn {
    Turn::new(board, dice.parse().unwrap())
}

/// Every board that tapping a checker and then one of its targets can end on.
fn explore(turn: &Turn, seen: &mut Vec<(Board, Vec<u8>)>, ends: &mut Vec<Board>) {
    let key = (turn.board, turn.unplayed.clone());
    if seen.contains(&key) {
        return;
    }
    seen.push(key);
    if turn.is_complete() && !turn.hops.is_empty() && !ends.contains(&turn.board) {
        ends.push(turn.board);
    }
    let mut has_move = false;
    for from in turn.board.mover().places() {
        let targets = turn.targets(from);
        assert_eq!(turn.check_movable(from).is_ok(), !targets.is_empty());
        for to in targets {
            has_move = true;
            explore(&turn.moved(from, to).unwrap(), seen, ends);
        }
    }
    assert_eq!(has_move, !turn.is_complete(), "a dead end in {turn:?}");
}

#[test]
fn moving_checker_by_checker_allows_exactly_the_legal_plays() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..25 {
        let mut board = Board::START;
        while !board.opponent().has_finished() {
            let turn = Turn::new(board, Dice::roll(&mut rng));
            let (plays, mut ends) = (board.plays(turn.dice), Vec::new());
            explore(&turn, &mut Vec::new(), &mut ends);
            assert_eq!(ends.len(), plays.len(), "{turn:?}");
            assert!(ends.iter().all(|end| plays.contains(end)), "{turn:?}");

            let (from, to) = (rng.u8(..28), rng.u8(..28));
            assert_eq!(turn.moved(from, to).is_ok(), turn.targets(from).contains(&to));
            if let Some(play) = rng.choice(plays) {
                let made = turn.reaching(&play).unwrap();
                assert_eq!(turn.finished(&made.play()).unwrap().board, play);
                board = play;
            }
            board = board.flipped();
        }
    }
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    use IllegalMove::*;
    let opening = turn(Board::START, "65");
    assert_eq!(opening.moved(23, 18), Err(NoChecker));
    assert_eq!(opening.moved(24, 19), Err(Held(19)));
    assert_eq!(opening.moved(13, 9), Err(NoDieFits));
    assert_eq!(opening.moved(13, 18), Err(Backwards));
    assert_eq!(opening.moved(6, OFF), Err(NotAllHome));
    assert_eq!(opening.moved(24, 13).unwrap().moved(13, 8), Err(NothingLeft));
    assert_eq!(turn(Board::START, "55").moved(24, 14), Err(Held(19)));

    let entering = turn(board(&[(BAR, 2), (8, 2)], &[(10, 2)]), "21");
    assert_eq!(entering.moved(8, 6), Err(EnterFirst));
    assert_eq!(entering.moved(BAR, 22), Err(EnterFirst));
    assert_eq!(turn(board(&[(6, 2), (2, 2)], &[(1, 2)]), "43").moved(2, OFF), Err(NotHighest));
}

#[test]
fn both_dice_are_played_if_any_order_allows_it() {
    // The only six is 24/18 after which 6/5 is free; but 24/23 would leave no six.
    let turn = turn(board(&[(24, 1), (6, 2)], &[(8, 2)]), "61");
    assert_eq!(turn.moved(24, 23), Err(IllegalMove::BothDice));
    assert!(turn.moved(6, 5).unwrap().moved(24, 18).unwrap().is_complete());
}

#[test]
fn the_larger_die_is_played_if_only_one_can_be() {
    let turn = turn(board(&[(24, 1)], &[(12, 2)]), "65");
    assert_eq!(turn.moved(24, 19), Err(IllegalMove::LargerDie));
    assert_eq!(turn.targets(24), [18]);
}

#[test]
fn ending_early_is_refused_with_a_move_to_try() {
    let refusal = turn(Board::START, "65").finished(&Play(vec![(24, 18)])).unwrap_err();
    assert_eq!(refusal.to_string(), "You can still move: try 18/13.");
}

#[test]
fn a_move_with_both_dice_hits_on_the_way_only_if_it_must() {
    let hits = |opponent: &[(u8, u8)]| {
        turn(board(&[(13, 2)], opponent), "62").moved(13, 5).unwrap().to_string()
    };
    assert_eq!(hits(&[(18, 1)]), "13/5");
    assert_eq!(hits(&[(18, 1), (14, 2)]), "13/7*/5");
}

#[test]
fn equal_moves_are_written_once_and_can_be_taken_back() {
    let start = turn(Board::START, "33");
    let made = start.finished(&Play(vec![(8, 5), (6, 3), (8, 5), (6, 3)])).unwrap();
    assert_eq!(made.to_string(), "8/5(2) 6/3(2)");
    assert_eq!(made.rewound(1), start.moved(8, 5).unwrap());
}
