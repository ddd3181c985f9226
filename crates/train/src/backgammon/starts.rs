//! Where training games begin. From the usual start, self-play seldom reaches a back game or a prime.

use backgammon::{BAR, Board, OFF, Side};
use fastrand::Rng;

pub fn start(rng: &mut Rng) -> Board {
    loop {
        let usual = *Board::START.mover();
        let sides = match rng.u8(..20) {
            0..14 => [usual; 2],
            14..16 => [sent_back(usual, 2, rng), sent_back(usual, rng.u8(..3), rng)],
            16..19 => [back_game(rng), coming_home(rng)],
            _ => [prime(rng), prime(rng)],
        };
        if let Ok(board) = Board::new(sides[0], sides[1]) {
            return if rng.bool() { board } else { board.flipped() };
        }
    }
}

fn add(side: Side, places: impl IntoIterator<Item = u8>) -> Side {
    places.into_iter().fold(side, |side, place| side.shifted(OFF, place).unwrap_or(side))
}

/// `side` with the checkers that are still off put on places that `place` picks.
fn filled(side: Side, place: impl FnMut() -> u8) -> Side {
    add(side, std::iter::repeat_with(place).take(side[OFF].into()))
}

fn sent_back(side: Side, checkers: u8, rng: &mut Rng) -> Side {
    (0..checkers).fold(side, |side, _| {
        let from = rng.choice([13, 13, 8, 6]).unwrap_or(13);
        side.shifted(from, rng.u8(20..=BAR)).unwrap_or(side)
    })
}

/// Two anchors or more, and some time to spare.
fn back_game(rng: &mut Rng) -> Side {
    let anchors = [rng.u8(22..=24), rng.u8(20..=23)];
    let side = add(Side::EMPTY, anchors.into_iter().flat_map(|point| [point; 2]).chain([6, 6]));
    let spares = [anchors[0], anchors[1], rng.u8(20..=BAR), 13, 13, 13, 13, 9, 8, 8, 7, 6, 5, 5, 4];
    filled(side, || spares[rng.usize(..spares.len())])
}

fn coming_home(rng: &mut Rng) -> Side {
    let side = add(Side::EMPTY, [6, 6, 8, 8].into_iter().chain([rng.u8(4..=7); 2]));
    let places = [14, 14, 11, 10, 9, 9, 8, 7, 7, 6, 6, 5, 5, 4, 3];
    filled(side, || places[rng.usize(..places.len())])
}

/// Four or five points in a row, and checkers that have still to escape.
fn prime(rng: &mut Rng) -> Side {
    let (first, length) = (rng.u8(3..=5), rng.u8(4..=5));
    let side = add(Side::EMPTY, (first..first + length).flat_map(|point| [point; 2]));
    let side = add(side, (0..rng.u8(1..=3)).map(|_| rng.u8(22..=BAR)).collect::<Vec<_>>());
    filled(side, || rng.u8(5..=13))
}
