//! Search on boards too large to solve. A "four" is any move that threatens to win at once,
//! whatever the length of the line.

use game::Seat;

use super::field::Field;

const WIN: i32 = 1 << 28;
/// How many of its most promising moves a side tries, at the root and below it.
const ROOT_WIDTH: usize = 16;
const WIDTH: usize = 8;
/// How many fours a chain may have, at the root and inside the search.
const LONG_CHAIN: u32 = 16;
const SHORT_CHAIN: u32 = 3;

/// Counts steps, so that the same position gets the same move on any machine that is fast enough.
pub struct Budget<'a> {
    pub steps: u32,
    pub out_of_time: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    fn spend(&mut self) -> Option<()> {
        if self.steps.is_multiple_of(64) && (self.out_of_time)() {
            self.steps = 0;
        }
        self.steps = self.steps.checked_sub(1)?;
        Some(())
    }
}

/// The first move of the shortest win by continuous fours, each of which leaves one reply.
pub fn win_by_fours(field: &mut Field, seat: Seat, budget: &mut Budget) -> Option<usize> {
    (1..=LONG_CHAIN).find_map(|length| chain(field, seat, length, budget))
}

/// `seat` is to move, and cannot win at once.
fn chain(field: &mut Field, seat: Seat, length: u32, budget: &mut Budget) -> Option<usize> {
    let mut fours = field.gaps(seat, 2);
    // A reply that is itself a four must be blocked, and the block has to carry the chain on.
    for block in field.gaps(seat.other(), 1) {
        fours.retain(|&four| four == block);
    }
    fours.into_iter().find(|&four| {
        budget.spend().is_some()
            && field.trying(four, seat, |field| match field.gaps(seat, 1)[..] {
                [reply] => {
                    length > 1
                        && field.trying(reply, seat.other(), |field| {
                            chain(field, seat, length - 1, budget).is_some()
                        })
                }
                _ => true,
            })
    })
}

/// The best of `moves`, which come most promising first, by ever deeper alpha-beta searches.
pub fn search(
    field: &mut Field,
    seat: Seat,
    moves: &[usize],
    depth: u32,
    budget: &mut Budget,
) -> Option<usize> {
    let mut moves = moves[..moves.len().min(ROOT_WIDTH)].to_vec();
    'deepening: for depth in 0..depth {
        let (mut alpha, mut best) = (-2 * WIN, 0);
        for (index, &cell) in moves.iter().enumerate() {
            let reply = field.trying(cell, seat, |field| {
                score(field, seat.other(), depth, (-2 * WIN, -alpha), budget)
            });
            let Some(reply) = reply else { break 'deepening };
            if -reply > alpha {
                (alpha, best) = (-reply, index);
            }
        }
        moves.get_mut(..=best)?.rotate_right(1);
        if alpha.abs() >= WIN {
            break;
        }
    }
    moves.first().copied()
}

/// Those of `moves` after which the other side has no win by fours, if there are any.
pub fn safe_moves(
    field: &mut Field,
    seat: Seat,
    moves: &[usize],
    budget: &mut Budget,
) -> Vec<usize> {
    let is_safe = |&cell: &usize| {
        field.trying(cell, seat, |field| chain(field, seat.other(), LONG_CHAIN, budget).is_none())
    };
    let safe: Vec<_> = moves.iter().copied().filter(is_safe).take(ROOT_WIDTH).collect();
    if safe.is_empty() { moves.to_vec() } else { safe }
}

/// The prospects of `seat`, who is to move. A win counts for more the sooner it comes.
fn score(
    field: &mut Field,
    seat: Seat,
    depth: u32,
    (mut alpha, beta): (i32, i32),
    budget: &mut Budget,
) -> Option<i32> {
    budget.spend()?;
    let win = WIN + depth as i32;
    if !field.gaps(seat, 1).is_empty() {
        return Some(win + 1);
    }
    match field.gaps(seat.other(), 1)[..] {
        [] => {}
        // A forced block costs no depth.
        [block] => {
            return field.trying(block, seat, |field| {
                Some(-score(field, seat.other(), depth, (-beta, -alpha), budget)?)
            });
        }
        _ => return Some(-win),
    }
    if chain(field, seat, SHORT_CHAIN, budget).is_some() {
        return Some(win);
    }
    if depth == 0 {
        // Being on the move makes the same windows worth more.
        return Some(3 * field.strength(seat) / 2 - field.strength(seat.other()));
    }
    let mut moves: Vec<_> =
        field.empty_cells().map(|cell| (-field.merit(cell, seat), cell)).collect();
    if moves.is_empty() {
        return Some(0);
    } else if moves.len() > WIDTH {
        moves.select_nth_unstable(WIDTH);
        moves.truncate(WIDTH);
    }
    moves.sort_unstable();
    for (_, cell) in moves {
        let reply = field.trying(cell, seat, |field| {
            score(field, seat.other(), depth - 1, (-beta, -alpha), budget)
        });
        alpha = alpha.max(-reply?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}
