use std::collections::HashMap;

use game::{Outcome, Status};

use super::*;
use crate::position::tests::{after, cell};
use crate::{O, Setup, X};

fn play(position: &Position, level: Level, rng: &mut Rng) -> Position {
    position.after(&choose(position, level, rng, &|| Duration::ZERO).unwrap()).unwrap()
}

type Values = HashMap<Vec<Option<Seat>>, i8>;

/// Plain minimax on the rules alone: 1 if X wins, -1 if O does.
fn minimax(position: &Position, known: &mut Values) -> i8 {
    let sign = |seat| if seat == X { 1 } else { -1 };
    let seat = match position.status() {
        Status::Turn(seat) => seat,
        Status::Over(Outcome::Win(seat)) => return sign(seat),
        Status::Over(Outcome::Draw) => return 0,
    };
    if let Some(&value) = known.get(position.marks()) {
        return value;
    }
    let mut best = -1;
    for at in position.legal_moves() {
        if best < 1 {
            best = best.max(sign(seat) * minimax(&position.after(&at).unwrap(), known));
        }
    }
    known.insert(position.marks().to_vec(), sign(seat) * best);
    sign(seat) * best
}

#[test]
fn no_game_of_any_opponent_beats_the_top_level() {
    fn explore(position: &Position, computer: Seat, rng: &mut Rng) {
        match position.status() {
            Status::Over(outcome) => assert_ne!(outcome, Outcome::Win(computer.other())),
            Status::Turn(seat) if seat == computer => {
                explore(&play(position, Level::Expert, rng), computer, rng)
            }
            Status::Turn(_) => position
                .legal_moves()
                .for_each(|at| explore(&position.after(&at).unwrap(), computer, rng)),
        }
    }
    for seed in 0..10 {
        for computer in Seat::BOTH {
            explore(&Position::start(&Setup::CLASSIC), computer, &mut Rng::with_seed(seed));
        }
    }
}

#[test]
fn the_top_level_keeps_the_minimax_value_on_small_boards() {
    let mut rng = Rng::with_seed(1);
    for (size, line, marks) in [(3, 3, 0), (4, 3, 2), (4, 4, 6)] {
        let (setup, mut known) = (Setup::new(size, line, X).unwrap(), Values::new());
        for _ in 0..25 {
            let mut position = Position::start(&setup);
            for ply in 0.. {
                let Some(random) = rng.choice(position.legal_moves().collect::<Vec<_>>()) else {
                    break;
                };
                if ply >= marks {
                    let next = play(&position, Level::Expert, &mut rng);
                    assert_eq!(
                        minimax(&next, &mut known),
                        minimax(&position, &mut known),
                        "{position:?}"
                    );
                }
                position = position.after(&random).unwrap();
            }
        }
    }
}

#[test]
fn a_win_comes_before_a_block_and_a_block_before_all_else_even_with_no_time() {
    let now = std::cell::Cell::new(Duration::ZERO);
    let racing = || now.replace(now.get() + Duration::from_secs(9));
    let setup = Setup::new(25, 5, X).unwrap();
    assert_eq!(hint(&after(setup, "a1 y21 a2 y22 a4 y23 a5 y24"), &racing), Some(cell("a3")));
    assert_eq!(hint(&after(setup, "a1 m11 a2 m12 a4 m13 a5"), &racing), Some(cell("a3")));
    assert!(hint(&after(setup, "m13 m12"), &racing).is_some());
}

#[test]
fn the_top_level_wins_by_continuous_fours() {
    // A closed three and a pair: no single move makes two threats.
    let mut position = after(Setup::GOMOKU, "b4 a4 c4 o1 d4 o15 e5 o8 e6 a15");
    let mut rng = Rng::with_seed(1);
    let mut fours = 0;
    while !position.status().is_over() {
        position = play(&position, Level::Expert, &mut rng);
        if !position.status().is_over() {
            assert!(!Field::new(&position).gaps(X, 1).is_empty(), "every move is a four");
            position = play(&position, Level::Expert, &mut rng);
            fours += 1;
        }
    }
    assert_eq!(position.status(), Status::Over(Outcome::Win(X)));
    assert!(fours > 1);
}

#[test]
fn every_level_finishes_a_game_on_any_kind_of_board() {
    let mut rng = Rng::with_seed(2);
    for level in Level::ALL {
        for (size, line) in [(3, 3), (5, 5), (7, 4), (25, 3)] {
            let mut position = Position::start(&Setup::new(size, line, O).unwrap());
            while !position.status().is_over() {
                position = play(&position, level, &mut rng);
            }
            assert_eq!(hint(&position, &|| Duration::ZERO), None);
        }
    }
}
