//! Each reason is held against the list of every stretch that would win.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use game::{Outcome, Status};

use super::*;
use crate::position::tests::{after, cell};
use crate::{Setup, X};

type Marks = Vec<Option<Seat>>;

/// `sixes` are the stretches of six cells, where five win.
fn expected(
    position: &Position,
    cell: Cell,
    windows: &[Vec<usize>],
    sixes: &[Vec<usize>],
) -> Option<Merit> {
    let after = position.after(&cell).ok()?;
    let (mover, index) = (position.status().turn()?, position.setup().index(cell)?);
    let (own, mut opposing) = (after.marks().to_vec(), position.marks().to_vec());
    let opponent = Some(mover.other());
    opposing[index] = opponent;
    let winning_cells = |marks: &Marks, mark| {
        let gap = |window: &Vec<usize>| {
            let mut lacking = window.iter().copied().filter(|&at| marks[at] != mark);
            lacking.next().filter(|&at| marks[at].is_none() && lacking.next().is_none())
        };
        windows.iter().filter_map(gap).collect::<HashSet<_>>().len()
    };
    let through = || windows.iter().filter(|window| window.contains(&index));
    let open = through().filter(|window| window.iter().all(|&at| own[at] != opponent)).count();
    let open_four = [None, opponent, opponent, opponent, opponent, None];
    let is_open_four =
        |six: &Vec<usize>| six.contains(&index) && six.iter().map(|&at| opposing[at]).eq(open_four);
    let threats = winning_cells(&own, Some(mover));
    [
        (after.status() == Status::Over(Outcome::Win(mover))).then_some(Merit::Wins),
        through()
            .any(|window| window.iter().all(|&at| opposing[at] == opponent))
            .then_some(Merit::BlocksWin),
        (threats > 1).then_some(Merit::MakesTwoThreats),
        sixes.iter().any(is_open_four).then_some(Merit::BlocksOpenThree),
        (winning_cells(&opposing, opponent) > 1).then_some(Merit::PreventsTwoThreats),
        (threats == 1).then_some(Merit::Threatens),
        (open > 1).then_some(Merit::OnOpenLines(open)),
    ]
    .into_iter()
    .find_map(|merit| merit)
}

#[test]
fn every_kind_of_reason_is_met_and_is_true() {
    let (mut rng, mut met) = (Rng::with_seed(1), HashSet::new());
    for (size, line, games) in
        [(3, 3, 50), (4, 4, 20), (5, 3, 20), (6, 4, 10), (9, 5, 6), (25, 5, 1)]
    {
        let setup = Setup::new(size, line, X).unwrap();
        let windows: Vec<_> = setup.windows().collect();
        let sixes = Setup::new(size, 6, X).into_iter().filter(|_| line == 5);
        let sixes: Vec<_> = sixes.flat_map(Setup::windows).collect();
        for _ in 0..games {
            let mut position = Position::start(&setup);
            loop {
                // Some of these are taken, and some lie off the board.
                for _ in 0..(600 / size / size).clamp(2, 12) {
                    let Some(cell) = Cell::at(rng.usize(..=size), rng.usize(..=size)) else {
                        continue;
                    };
                    let merit = merit(&position, cell);
                    assert_eq!(
                        merit,
                        expected(&position, cell, &windows, &sixes),
                        "{position:?} {cell}"
                    );
                    met.extend(merit.as_ref().map(discriminant));
                }
                let Some(next) = rng.choice(position.legal_moves().collect::<Vec<_>>()) else {
                    break;
                };
                position = position.after(&next).unwrap();
            }
        }
    }
    assert_eq!(met.len(), 7);
}

#[test]
fn a_three_is_not_open_towards_the_edge() {
    let position = after(Setup::GOMOKU, "b8 h1 c8 j2 d8");
    assert_eq!(merit(&position, cell("e8")), Some(Merit::BlocksOpenThree));
    assert_eq!(merit(&position, cell("a8")), Some(Merit::OnOpenLines(7)));
}
