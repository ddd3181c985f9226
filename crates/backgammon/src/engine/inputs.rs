//! What the net is told about a board: the checkers, and the things that players count.

use super::net::Term;
use crate::board::{HOME, descending, mirrored};
use crate::{BAR, Board, OFF, Side};

/// A blot, a bare point, a point with spares, and further spares. Off, only the last two are used.
const UNITS_A_PLACE: u32 = 4;
const PLACE_UNITS: u32 = (BAR as u32 + 1) * UNITS_A_PLACE;
const MEASURES: usize = 18;
const SIDE_UNITS: u32 = PLACE_UNITS + MEASURES as u32;
pub const INPUTS: usize = 2 * SIDE_UNITS as usize;

const HOME_POINTS: u32 = 0b111_1110;

/// For each pattern of held points on the 12 ahead of a checker (the nearest in the highest bit),
/// how many of the 36 rolls it can play in full.
static ESCAPES: [u8; 1 << 12] = {
    let mut table = [0; 1 << 12];
    let mut case = 0;
    while case < 36 << 12 {
        let (held, first, second) = (case / 36, case % 6 + 1, case / 6 % 6 + 1);
        let halfway_blocked = held >> (12 - first) & held >> (12 - second);
        table[held] += (!(halfway_blocked | held >> (12 - first - second)) & 1) as u8;
        case += 1;
    }
    table
};

/// One side with what is worked out once for both halves of the inputs.
struct Army<'a> {
    side: &'a Side,
    held: u32,
    pips: f32,
}

/// Makes `terms` the checkers alone, which is quick.
pub fn checkers(board: &Board, terms: &mut Vec<Term>) {
    terms.clear();
    for (first, side) in [(0, board.mover()), (SIDE_UNITS, board.opponent())] {
        for place in side.places() {
            let (unit, count) = (first + UNITS_A_PLACE * u32::from(place), side[place]);
            terms.push((unit + u32::from(count.min(3)) - 1, 1.0));
            terms.extend((count > 3).then(|| (unit + 3, f32::from(count - 3) / 2.0)));
        }
        if side[OFF] > 0 {
            terms.extend([(first + 2, 1.0), (first + 3, f32::from(side[OFF]) / 5.0)]);
        }
    }
}

/// Makes `terms` the checkers, and the things that players count.
pub fn all(board: &Board, terms: &mut Vec<Term>) {
    checkers(board, terms);
    let army = |side| Army { side, held: side.held(), pips: side.pips() as f32 };
    let (mover, opponent) = (army(board.mover()), army(board.opponent()));
    for (first, own, other) in [(0, &mover, &opponent), (SIDE_UNITS, &opponent, &mover)] {
        terms.extend((first + PLACE_UNITS..).zip(measures(own, other)).filter(|it| it.1 != 0.0));
    }
}

fn measures(own: &Army, other: &Army) -> [f32; MEASURES] {
    let side = own.side;
    let (walls, enemy_last) = (mirrored(other.held), BAR - other.side.last());
    let (mut pips_to_pass, mut pips_to_home, mut spare_pips, mut in_zone) = (0, 0, 0, 0);
    for place in side.places() {
        let count = u32::from(side[place]);
        pips_to_pass += count * u32::from((place + 1).saturating_sub(enemy_last));
        pips_to_home += count * u32::from(place.saturating_sub(HOME));
        // What can be played before an anchor or a home point has to be given up.
        let kept = if (7..18).contains(&place) || count == 1 { 0 } else { 2 };
        spare_pips += (count - kept) * u32::from(place.saturating_sub(3));
        in_zone += count * u32::from((3..=11).contains(&place));
    }
    let blots = mirrored(other.side.occupied() & !other.held) & !(1 << OFF);
    let shots = Shots::count(side, walls, blots);
    let escapes = |place: u8| ESCAPES[(u64::from(walls) << 12 >> place) as usize & 0xfff];
    let contained = (16..BAR).map(escapes).min().unwrap_or(36);
    let closed = (other.held & HOME_POINTS).count_ones() as f32 / 6.0;
    let forward_anchor = (own.held >> 18 | 1 << 7).trailing_zeros();
    // Only what stands before an opposing checker can block it or be hit by it.
    let ahead_of_enemy = u32::MAX << enemy_last << 1;
    let shorter = |&run: &u32| Some(run & run >> 1);
    let runs = std::iter::successors(Some(own.held & ahead_of_enemy), shorter);
    let prime = runs.take_while(|&run| run != 0).count().min(6).saturating_sub(2) as f32 / 3.0;
    [
        prime * prime,
        (own.held >> 19).count_ones().saturating_sub(1) as f32,
        (side.occupied() & !own.held & ahead_of_enemy).count_ones() as f32 / 3.0,
        (own.pips - 100.0) / 80.0,
        (other.pips - own.pips).max(0.0) / (own.pips + other.pips + 8.0).sqrt() / 2.0,
        pips_to_pass as f32 / 80.0,
        pips_to_home as f32 / 60.0,
        spare_pips as f32 / 60.0,
        (in_zone as f32 - 8.0) / 4.0,
        f32::from(side.last()) / 12.0 - 1.0,
        (7 - forward_anchor) as f32 / 6.0,
        f32::from(36 - escapes(side.last())) / 18.0,
        f32::from(36 - contained) / 18.0,
        2.0 * closed * closed,
        2.0 * closed * closed * f32::from(side[BAR].min(3)),
        shots.rolls as f32 / 18.0,
        shots.pips as f32 / 200.0,
        shots.double_rolls as f32 / 9.0,
    ]
}

/// What a side could hit, summed over the 36 rolls.
#[derive(Debug, Default, PartialEq)]
struct Shots {
    rolls: u32,
    /// The rolls that reach two blots.
    double_rolls: u32,
    /// The pips that the costliest hit would take from the other side.
    pips: u32,
}

impl Shots {
    fn count(side: &Side, walls: u32, blots: u32) -> Self {
        let mut shots = Self::default();
        if blots & ((1 << side.last()) - 1) == 0 {
            return shots;
        }
        let (checkers, waiting) = (side.occupied() & !(1 << BAR), side[BAR]);
        let step = |from: u32, die: u8| from >> die & !walls;
        // Where `first` and then `second` can land.
        let reach = |first: u8, second: u8| {
            let landed = step(if waiting > 0 { 1 << BAR } else { checkers }, first);
            let free = waiting == 0 || waiting == 1 && landed != 0;
            landed | if free { step(checkers | landed, second) } else { 0 }
        };
        for high in 1..=6 {
            for low in 1..high {
                shots.add(2, blots & (reach(high, low) | reach(low, high)));
            }
            let mut landed = if waiting > 0 { step(1 << BAR, high) } else { 0 };
            if waiting == 0 || landed != 0 {
                (waiting..4).for_each(|_| landed |= step(checkers | landed, high));
            }
            shots.add(1, blots & landed);
        }
        shots
    }

    fn add(&mut self, rolls: u32, hit: u32) {
        self.rolls += rolls * u32::from(hit != 0);
        self.double_rolls += rolls * u32::from(hit & hit.wrapping_sub(1) != 0);
        self.pips += rolls * u32::from(descending(hit).next().unwrap_or(0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::board;

    #[test]
    fn shots_are_those_of_the_books() {
        let shots = |distance: u8| {
            Shots::count(board(&[(20, 1)], &[]).mover(), 0, 1 << (20 - distance)).rolls
        };
        assert_eq!([1, 2, 6, 7, 8, 11, 12].map(shots), [11, 12, 17, 6, 6, 2, 3]);
    }

    #[test]
    fn nothing_escapes_a_full_prime() {
        assert_eq!((ESCAPES[0], ESCAPES[0b1111_1100_0000]), (36, 0));
    }
}
