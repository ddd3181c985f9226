//! Gives each checker an identity, so that the difference between two boards can be animated.

use backgammon::{BAR, OFF, Side};

/// For each place, the checkers on it from the bottom up.
#[derive(Clone, Debug, PartialEq)]
pub struct Stacks([Vec<u8>; BAR as usize + 1]);

pub struct Checker {
    pub id: u8,
    pub place: u8,
    /// How many checkers lie below it.
    pub height: usize,
}

impl Stacks {
    pub fn new(side: &Side) -> Self {
        let mut ids = 0..;
        Self(std::array::from_fn(|place| ids.by_ref().take(side[place as u8].into()).collect()))
    }

    /// Moves as few checkers as it takes to show `side`, each from the top of its stack.
    pub fn follow(&mut self, side: &Side) {
        let mut lifted = Vec::new();
        for (place, stack) in (OFF..).zip(&mut self.0) {
            lifted.extend(stack.drain(stack.len().min(side[place].into())..));
        }
        let mut lifted = lifted.into_iter();
        for (place, stack) in (OFF..).zip(&mut self.0) {
            stack.extend(lifted.by_ref().take(usize::from(side[place]) - stack.len()));
        }
    }

    /// Always in the same order, so that each keeps its element.
    pub fn checkers(&self) -> Vec<Checker> {
        let stacks = (OFF..).zip(&self.0).flat_map(|(place, stack)| {
            stack.iter().enumerate().map(move |(height, &id)| Checker { id, place, height })
        });
        let mut checkers: Vec<_> = stacks.collect();
        checkers.sort_unstable_by_key(|checker| checker.id);
        checkers
    }
}

#[cfg(test)]
mod tests {
    use backgammon::{Board, Dice, Turn};

    use super::*;

    #[test]
    fn only_the_top_checker_of_the_source_moves() {
        let before = Stacks::new(Board::START.mover());
        let turn = Turn::new(Board::START, Dice::new(6, 5).unwrap()).moved(13, 2).unwrap();
        let mut after = before.clone();
        after.follow(turn.board().mover());
        let pairs = before.checkers().into_iter().zip(after.checkers());
        let moved = pairs.filter(|(old, new)| (old.place, old.height) != (new.place, new.height));
        let moved: Vec<_> = moved.map(|(old, new)| (old.place, old.height, new.place)).collect();
        assert_eq!(moved, [(13, 4, 2)]);
    }
}
