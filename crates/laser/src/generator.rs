//! Lays out a solved board at random, then takes from the player's sight as much of it as leaves
//! the solution unique.

use std::ops::Range;

use fastrand::Rng;

use crate::Kind::{Blocker, Checkpoint, DoubleMirror, Laser, MarkedTarget, Splitter, Target};
use crate::{Beam, Board, Difficulty, Draft, Kind, Level, Piece, Square, Squares, Verdict, judge};

const MAX_BLOCKERS: usize = 2;

/// A level with exactly one solution. A seed gives the same level on every machine.
pub fn generate(difficulty: Difficulty, seed: u64) -> Level {
    let mut rng = Rng::with_seed(seed);
    loop {
        let (kinds, targets) = assortment(difficulty, &mut rng);
        if let Some(level) = try_level(&kinds, targets, difficulty.steps(), &mut rng) {
            return level;
        }
    }
}

/// The pieces for a level, laser and blockers apart, and how many targets to light.
pub(crate) fn assortment(difficulty: Difficulty, rng: &mut Rng) -> (Vec<Kind>, usize) {
    let (splitters, others) = match difficulty {
        Difficulty::Beginner => (0..=1, 2..=3),
        Difficulty::Intermediate => (0..=2, 2..=4),
        Difficulty::Advanced => (1..=2, 3..=4),
        Difficulty::Expert => (1..=2, 4..=5),
    };
    let splitters = usize::from(rng.u8(splitters));
    let targets = splitters + usize::from(splitters == 0 || rng.u8(..4) > 0);
    let mut spare =
        [vec![Target; 5 - targets], vec![DoubleMirror, DoubleMirror, Checkpoint]].concat();
    shuffle(&mut spare, rng);
    spare.truncate(rng.u8(others).into());
    let mut kinds = [vec![Splitter; splitters], vec![Target; targets], spare].concat();
    // A mark says something only where some target stays dark.
    if kinds.iter().filter(|kind| kind.is_target()).count() > targets && rng.bool() {
        kinds[splitters] = MarkedTarget;
    }
    (kinds, targets)
}

/// One try at a level of these pieces whose proof takes a number of steps in `effort`.
pub(crate) fn try_level(
    kinds: &[Kind],
    targets: usize,
    effort: Range<u64>,
    rng: &mut Rng,
) -> Option<Level> {
    let solution = (0..200).find_map(|_| lay_out(kinds, targets, rng))?;
    let (mut draft, mut steps) = (Draft { targets, board: solution, ..Draft::default() }, 0);
    let mut squares: Vec<_> = solution.squares_of(|_| true).collect();
    shuffle(&mut squares, rng);
    for to_tray in [true, false] {
        for &square in &squares {
            let Some(piece) = draft.board[square] else { continue };
            let mut looser = draft.clone();
            if to_tray {
                looser.board[square] = None;
                looser.tray.push(piece.kind());
            } else {
                looser.loose.set(square, true);
            }
            if let Some(unique) = made_unique(looser, &solution, effort.end - 1, rng) {
                (draft, steps) = unique;
            }
        }
    }
    for square in draft.loose {
        let turns = draft.board[square]?.kind().turns();
        draft.board[square] = pick(turns.filter(|&turn| Some(turn) != solution[square]), rng);
    }
    draft.difficulty = Difficulty::of(steps).name().to_owned();
    let has_work = !(draft.tray.is_empty() && draft.loose.is_empty());
    Level::new(draft).ok().filter(|_| has_work && effort.contains(&steps))
}

/// `draft` with the blockers that leave it no solution but `solution`, and the steps to prove so.
fn made_unique(
    mut draft: Draft,
    solution: &Board,
    max_steps: u64,
    rng: &mut Rng,
) -> Option<(Draft, u64)> {
    loop {
        let rivals = match judge(&Level::new(draft.clone()).ok()?, max_steps) {
            Verdict::Unique { steps, .. } => return Some((draft, steps)),
            Verdict::Several(rivals) => rivals,
            Verdict::Unsolvable | Verdict::Undecided => return None,
        };
        if draft.board.squares_of(|kind| kind == Blocker).len() == MAX_BLOCKERS {
            return None;
        }
        let is_used =
            |&at: &Square| draft.board[at].is_none() && rivals.iter().any(|it| it[at].is_some());
        let square = pick(solution.empty_squares().filter(is_used), rng)?;
        draft.board[square] = Some(Piece::new(Blocker, 0));
    }
}

/// One try at a solved board: each piece is put in the way of a beam that leaves the board.
fn lay_out(kinds: &[Kind], targets: usize, rng: &mut Rng) -> Option<Board> {
    let mut board = Board::default();
    board[pick(Square::all(), rng)?] = pick(Laser.turns(), rng);
    // The first targets are those to light. They end beams, so they go in last.
    let (mut relays, mut ends) = (Vec::new(), Vec::new());
    for &kind in kinds {
        if kind.is_target() && ends.len() < targets { &mut ends } else { &mut relays }.push(kind);
    }
    shuffle(&mut relays, rng);
    let mut beam = Beam::trace(&board);
    for (placed, &kind) in relays.iter().chain(&ends).enumerate() {
        let lit = (placed + 1).saturating_sub(relays.len());
        let mut places: Vec<_> = (stray_squares(&board, &beam))
            .flat_map(|square| kind.turns().map(move |piece| (square, piece)))
            .collect();
        shuffle(&mut places, rng);
        (board, beam) = places.into_iter().find_map(|(square, piece)| {
            let mut board = board;
            board[square] = Some(piece);
            let beam = Beam::trace(&board);
            let goes_on = lit == targets || !stray_squares(&board, &beam).is_empty();
            let fits = beam.touched.len() == placed + 2 && beam.lit.len() == lit && goes_on;
            fits.then_some((board, beam))
        })?;
    }
    board.squares_of(|kind| kind == MarkedTarget).without(beam.lit).is_empty().then_some(board)
}

/// The empty squares that light crosses on its way off the board.
fn stray_squares(board: &Board, beam: &Beam) -> Squares {
    let exits = beam.rays.iter().filter(|ray| ray.from.toward(ray.heading).is_none());
    exits
        .flat_map(|ray| {
            std::iter::successors(Some(ray.from), |at| at.toward(ray.heading.reversed()))
                .take_while(|&at| board[at].is_none())
        })
        .collect()
}

// `Rng::choice` and `Rng::shuffle` draw a `usize`, which differs between a browser and a desktop.

fn pick<T>(mut items: impl Iterator<Item = T> + Clone, rng: &mut Rng) -> Option<T> {
    let last = items.clone().count().checked_sub(1)?;
    items.nth(rng.u32(..=last as u32) as usize)
}

fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
