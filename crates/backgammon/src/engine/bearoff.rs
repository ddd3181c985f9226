//! For each of the 54,264 ways to have up to 15 checkers at home, the chance of needing each
//! number of rolls to bear them off. It is quicker to compute than to download.

use crate::board::HOME;
use crate::{CHECKERS, Dice, Side};

/// Fifteen checkers on the 6-point take 30 rolls of 2-1.
const MOST_ROLLS: usize = 32;
const POINTS: usize = HOME as usize;

/// Checkers on the points 1 to 6.
type Home = [u8; POINTS];
/// The chance of finishing in exactly `n` rolls.
type Rolls = [f32; MOST_ROLLS];

pub struct Bearoffs(Vec<Rolls>);

/// The best home that some dice can reach. Orders by the rolls still to expect.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Best {
    mean_rolls: f32,
    rank: u16,
}

impl Bearoffs {
    /// Each home is solved from those of lower rank, one die at a time.
    pub fn compute() -> Self {
        let finished = Best { mean_rolls: 0.0, rank: 0 };
        let mut table: Vec<Rolls> = vec![std::array::from_fn(|rolls| f32::from(rolls == 0))];
        // `repeated[rank][die - 1][n]` is the best home after playing that die `n` times.
        let mut repeated = vec![[[finished; 4]; POINTS]];
        let mut home = [0; POINTS];
        while advance(&mut home) {
            let moves: [Vec<usize>; POINTS] = std::array::from_fn(|die| successors(home, die));
            let best = |first: usize, then: usize, times: usize| {
                let options = moves[first].iter().map(|&rank| repeated[rank][then][times]);
                options.reduce(better).unwrap_or(finished)
            };
            let mut rolls = [0.0; MOST_ROLLS];
            let mut mean_rolls = 1.0;
            for (dice, chance) in Dice::all() {
                let [high, low] = dice.faces().map(|face| usize::from(face) - 1);
                let next = if dice.is_double() {
                    best(high, high, 3)
                } else {
                    better(best(high, low, 1), best(low, high, 1))
                };
                mean_rolls += chance * next.mean_rolls;
                for (sum, later) in rolls[1..].iter_mut().zip(&table[usize::from(next.rank)]) {
                    *sum += chance * later;
                }
            }
            let here = Best { mean_rolls, rank: table.len() as u16 };
            let row = |die| [here, best(die, die, 0), best(die, die, 1), best(die, die, 2)];
            repeated.push(std::array::from_fn(row));
            table.push(rolls);
        }
        Self(table)
    }

    /// The chance that `mover` finishes first. Both sides must be home.
    pub fn win_chance(&self, mover: &Side, opponent: &Side) -> f32 {
        let mut opponent_unfinished = 1.0;
        let mut win = 0.0;
        for (own, other) in self.rolls(mover).iter().zip(self.rolls(opponent)) {
            win += own * opponent_unfinished;
            opponent_unfinished -= other;
        }
        win.clamp(0.0, 1.0)
    }

    fn rolls(&self, side: &Side) -> &Rolls {
        &self.0[rank(std::array::from_fn(|index| side[index as u8 + 1]))]
    }
}

fn better(one: Best, other: Best) -> Best {
    if other.mean_rolls < one.mean_rolls { other } else { one }
}

/// The ranks of the homes after one move of a die that shows `die + 1`.
fn successors(home: Home, die: usize) -> Vec<usize> {
    let last = home.iter().rposition(|&count| count > 0).unwrap_or(0);
    let moved = |from: usize| {
        let mut next = home;
        next[from] -= 1;
        if from > die {
            next[from - die - 1] += 1;
        }
        rank(next)
    };
    (die.min(last)..=last).filter(|&from| home[from] > 0).map(moved).collect()
}

/// Numbers the homes without gaps, so that every move leads to a lower number: the combinatorial
/// number system over how many checkers stand on or behind each point.
fn rank(home: Home) -> usize {
    let mut behind = 0;
    let mut rank = 0;
    for (index, count) in home.into_iter().rev().enumerate() {
        behind += usize::from(count);
        let (product, factorial) =
            (0..=index).fold((1, 1), |(p, f), n| (p * (behind + n), f * (n + 1)));
        rank += product / factorial;
    }
    rank
}

/// Steps to the home of the next rank, if there is one.
fn advance(home: &mut Home) -> bool {
    // One checker goes back a point (or comes back in), and all that were behind it join it.
    let source = (0..POINTS - 1).rfind(|&point| home[point] > 0);
    let target = source.map_or(0, |point| point + 1);
    let gathered = std::mem::take(&mut home[POINTS - 1]) + 1;
    if let Some(source) = source {
        home[source] -= 1;
    }
    home[target] = gathered;
    gathered <= CHECKERS || source.is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::board;

    #[test]
    fn homes_are_visited_in_the_order_of_their_ranks() {
        let (mut home, mut count) = ([0; POINTS], 1);
        while advance(&mut home) {
            assert_eq!(rank(home), count);
            count += 1;
        }
        assert_eq!(count, 54_264);
    }

    #[test]
    fn the_table_gives_the_chances_that_can_be_counted_by_hand() {
        let table = Bearoffs::compute();
        let in_36 = |mover: &[(u8, u8)], opponent: &[(u8, u8)]| {
            let board = board(mover, opponent);
            (36_000.0 * table.win_chance(board.mover(), board.opponent())).round() / 1000.0
        };
        assert_eq!(in_36(&[(6, 1)], &[(1, 1)]), 27.0);
        assert_eq!(in_36(&[(5, 1), (2, 1)], &[(1, 1)]), 19.0);
        assert_eq!(in_36(&[(1, 4)], &[(1, 4)]), 31.0);
    }
}
