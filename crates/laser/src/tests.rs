use std::collections::HashSet;
use std::rc::Rc;

use fastrand::Rng;
use game::{Game, History};

use crate::*;

fn level(id: &str) -> Level {
    Level::from_link(id).unwrap()
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn proof(level: &Level) -> (Board, u64) {
    let Verdict::Unique { solution, steps } = judge(level, 100_000) else { panic!("{level}") };
    assert_eq!(level.check(&solution), Ok(()));
    (solution, steps)
}

/// Every way to place and turn the pieces, each held to the rules alone.
fn brute_force(level: &Level) -> usize {
    let with = |mut board: Board, square, piece| {
        board[square] = Some(piece);
        board
    };
    let mut boards = HashSet::from([level.board]);
    for square in level.loose {
        let turns = level.board[square].unwrap().kind().turns();
        let turned = |board| turns.clone().map(move |piece| with(board, square, piece));
        boards = boards.into_iter().flat_map(turned).collect();
    }
    for kind in &level.tray {
        let placed = |board: Board| {
            (board.empty_squares())
                .flat_map(move |square| kind.turns().map(move |piece| with(board, square, piece)))
        };
        boards = boards.into_iter().flat_map(placed).collect();
    }
    boards.iter().filter(|board| level.check(board).is_ok()).count()
}

#[test]
fn a_target_has_a_target_face_a_blind_face_and_a_mirror() {
    // The laser shines at `T^` on c3 from the north, east, south and west.
    for (board, touched, lit, last) in [
        ("2Ls9Tn12", true, true, "c3"),
        ("12Tn1Lw10", false, false, "c3"),
        ("12Tn9Ln2", true, false, "a3"),
        ("10Le1Tn12", true, false, "c5"),
    ] {
        let beam = Beam::trace(&board.parse().unwrap());
        assert_eq!((beam.touched.contains(at("c3")), beam.lit.contains(at("c3"))), (touched, lit));
        assert_eq!(beam.path().last(), Some(at(last)), "{board}");
    }
}

#[test]
fn a_loop_sends_light_back_and_ends() {
    // Three splitters in a row and a loop after them light five targets.
    let board: Board = "1TsTsDnDeLeSnSnSnDn1TnTnTn11".parse().unwrap();
    assert_eq!(Beam::trace(&board).lit.len(), 5);
    assert_eq!(count(&level(&format!("5--{board}")), |_| ()), 1);
}

#[test]
fn light_that_leaves_a_splitter_twice_is_one_beam() {
    assert_eq!(count(&level("1-M-3TwTn3SeSe1Le6TsDn5"), |_| ()), 2);
}

#[test]
fn the_solver_counts_what_brute_force_counts() {
    let mut rng = Rng::with_seed(1);
    let mut solvable = 0;
    for seed in 0..150 {
        // Random boards are hardly ever solvable, so these start from a solution.
        let source = generate(Difficulty::ALL[seed % 2], seed as u64);
        let mut draft = Draft { board: proof(&source).0, tray: Vec::new(), ..(*source).clone() };
        let mut squares: Vec<_> = draft.board.squares_of(|kind| kind != Kind::Blocker).collect();
        rng.shuffle(&mut squares);
        draft.tray.extend(squares[..2].iter().map(|&at| draft.board[at].take().unwrap().kind()));
        draft.loose = squares[2..].iter().copied().take(1).collect();
        draft.targets -= usize::from(rng.bool());
        if rng.bool() {
            draft.board[squares[3]] = Some(Piece::new(Kind::Splitter, rng.usize(..2)));
        }
        let Ok(level) = Level::new(draft) else { continue };
        let solutions = brute_force(&level);
        assert_eq!(count(&level, |_| ()), solutions as u64, "{level}");
        solvable += usize::from(solutions > 0);
    }
    assert!(solvable > 50);
}

#[test]
fn a_verdict_stops_at_two_solutions_or_when_the_steps_run_out() {
    let open = level("3-LTTTTTSSDC-Bn24");
    assert!(matches!(judge(&open, 1_000_000), Verdict::Several([one, other]) if one != other));
    assert_eq!(judge(&open, 10), Verdict::Undecided);
    assert_eq!(judge(&level("4-LTTTTTSSDC-Bn24"), 10), Verdict::Unsolvable);
    assert_eq!(judge(&level("1--Le23Tn"), 10), Verdict::Unsolvable);
}

#[test]
fn only_a_true_solution_passes_the_check() {
    let level = level("1-D-Le12mn11");
    let check = |board: &str| level.check(&board.parse().unwrap());
    assert_eq!(check("Le2De9Mn11"), Ok(()));
    assert_eq!(check("Ls9De2Mw11"), Err(Unsolved::Tampered(at("a1"))));
    assert_eq!(check("Le2De9Tn11"), Err(Unsolved::Tampered(at("d3"))));
    assert_eq!(check("Le2Se9Mn11"), Err(Unsolved::OtherPieces));
    assert_eq!(check("LeCe1De9Mn11"), Err(Unsolved::OtherPieces));
    assert_eq!(check("Le2Dn9Mn11"), Err(Unsolved::Untouched(at("d3"))));
    assert_eq!(check("Le2De9Ms11"), Err(Unsolved::Dark(at("d3"))));
}

#[test]
fn given_pieces_stay_and_placed_ones_move() {
    let mut game = History::<Attempt>::new(Rc::new(level("1-D-Le12tn11")));
    let mirror = Kind::DoubleMirror;
    assert_eq!(game.play(Move::Turn(at("a1"))), Err(Refusal::Locked(at("a1"))));
    assert_eq!(game.play(Move::Lift(at("d3"))), Err(Refusal::Given(at("d3"))));
    assert_eq!(game.play(Move::Shift(at("d3"), at("d4"))), Err(Refusal::Given(at("d3"))));
    assert_eq!(game.play(Move::Place(mirror, at("d3"))), Err(Refusal::Taken(at("d3"))));
    game.play(Move::Place(mirror, at("b2"))).unwrap();
    assert_eq!(game.play(Move::Place(mirror, at("b3"))), Err(Refusal::NotInTray(mirror)));
    assert_eq!(game.play(Move::Shift(at("b2"), at("a1"))), Err(Refusal::Taken(at("a1"))));
    game.play(Move::Shift(at("b2"), at("d1"))).unwrap();
    game.play(Move::Turn(at("d1"))).unwrap();
    assert!(game.status().is_over());
    assert_eq!(game.play(Move::Turn(at("d1"))), Err(Refusal::Solved));
    game.play(Move::Reset).unwrap();
    assert_eq!(game.state(), &game.states()[0]);
}

#[test]
fn hints_lead_from_any_muddle_to_the_solution() {
    let mut rng = Rng::with_seed(2);
    for level in built_in() {
        let mut board = level.board;
        for kind in &level.tray {
            let square = rng.choice(Vec::from(board.empty_squares())).unwrap();
            board[square] = kind.turns().last();
        }
        for _ in 0..2 * level.kinds().count() {
            match hint(level, &board) {
                Hint::Wrong(square) => board[square] = None,
                Hint::Turn(square, piece) | Hint::Place(square, piece) => {
                    board[square] = Some(piece)
                }
                other => assert_eq!(other, Hint::Solved),
            }
        }
        assert_eq!(level.check(&board), Ok(()));
    }
}

#[test]
fn a_hint_keeps_to_the_solution_that_the_player_has_begun() {
    let begun = "Le2Tn21".parse().unwrap();
    assert_eq!(hint(&level("1-T-Le24"), &begun), Hint::Turn(at("d1"), Piece::new(Kind::Target, 3)));
    assert_eq!(hint(&level("1-T-Ln24"), &"Ln24".parse().unwrap()), Hint::Unsolvable);
}

#[test]
fn the_built_in_levels_are_the_generators_and_rise_smoothly() {
    assert_eq!(built_in(), compose_course(1));
    let ids: HashSet<_> = built_in().iter().map(Level::id).collect();
    assert_eq!(ids.len(), 64);
    let mut last = 3;
    for level in built_in() {
        let steps = proof(level).1;
        assert!(last <= steps && steps <= last + last / 3 + 8, "{last} steps, then {steps}");
        assert_eq!(level.difficulty, Difficulty::of(steps).name());
        assert!(!Attempt::start(&Rc::new(level.clone())).status().is_over());
        last = steps;
    }
}

#[test]
fn a_fresh_level_has_its_grade_and_one_solution() {
    for (seed, difficulty) in (0..20).zip(Difficulty::ALL.into_iter().cycle()) {
        let level = generate(difficulty, seed);
        assert_eq!(Difficulty::of(proof(&level).1), difficulty);
        let stored = serde_json::to_string(&level).unwrap();
        assert_eq!(serde_json::from_str::<Level>(&stored).unwrap(), level);
    }
}
