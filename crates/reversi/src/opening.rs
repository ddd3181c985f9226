//! The names of the common openings, as in Robert Gatliff's list.

use crate::{Board, Position, Square, Symmetry};

const OPENINGS: [(&str, &str); 42] = [
    ("c4c3", "Diagonal"),
    ("c4c3d3c5b2", "X-square"),
    ("c4c3d3c5b3", "Snake"),
    ("c4c3d3c5b4", "Heath"),
    ("c4c3d3c5b4d2d6", "Heath-Bat"),
    ("c4c3d3c5b4e3", "Heath-Chimney"),
    ("c4c3d3c5b5", "Raccoon Dog"),
    ("c4c3d3c5b6", "Rocket"),
    ("c4c3d3c5d6", "Cow"),
    ("c4c3d3c5d6e3", "Chimney"),
    ("c4c3d3c5d6f4b4", "Bat"),
    ("c4c3d3c5d6f4f5", "Rose-v-Toth"),
    ("c4c3d3c5d6f4f5d2", "Tanida"),
    ("c4c3d3c5d6f4f5d2b5", "Aircraft"),
    ("c4c3d3c5d6f4f5d2g4d7", "Sailboat"),
    ("c4c3d3c5d6f4f5e6c6d7", "Maruoka"),
    ("c4c3d3c5d6f4f5e6f6", "Landau"),
    ("c4c3d3c5f6", "Buffalo"),
    ("c4c3e6c5", "Wing"),
    ("c4c3f5c5", "Semi-Wing"),
    ("c4c5", "Parallel"),
    ("c4e3", "Perpendicular"),
    ("c4e3f4c5d6e6", "Mimura"),
    ("c4e3f4c5d6f3c6", "Shaman"),
    ("c4e3f4c5d6f3d3", "Inoue"),
    ("c4e3f4c5d6f3e6c3d3e2", "Rose"),
    ("c4e3f4c5d6f3e6c3d3e2b5", "Flat"),
    ("c4e3f4c5d6f3e6c6", "Ralle"),
    ("c4e3f4c5e6", "Horse"),
    ("c4e3f5b4", "No-Cat"),
    ("c4e3f5b4f3", "Swallow"),
    ("c4e3f5e6d3", "Italian"),
    ("c4e3f5e6f4", "Cat"),
    ("c4e3f6e6f5", "Tiger"),
    ("c4e3f6e6f5c5c3", "Stephenson"),
    ("c4e3f6e6f5c5c3b4", "No-Kung"),
    ("c4e3f6e6f5c5c3c6", "Comp'Oth"),
    ("c4e3f6e6f5c5c3g5", "Kung"),
    ("c4e3f6e6f5c5d3", "Leader's Tiger"),
    ("c4e3f6e6f5c5d6", "Brightwell"),
    ("c4e3f6e6f5c5f4g6f7", "Rose-Bill"),
    ("c4e3f6e6f5g6", "Aubrey"),
];

/// The name of the last named opening among a game's `positions`, in whichever orientation and by
/// whichever order of moves it was reached.
pub fn opening_name(positions: &[Position]) -> Option<&'static str> {
    positions.iter().rev().find_map(|position| {
        let board = position.board();
        let named = OPENINGS.iter().find(|(moves, _)| {
            moves.len() / 2 + board.empties().len() == 60 && {
                let opening = squares(moves).fold(Board::START, Board::play);
                Symmetry::ALL.iter().any(|symmetry| symmetry.board(opening) == board)
            }
        });
        named.map(|&(_, name)| name)
    })
}

fn squares(moves: &str) -> impl Iterator<Item = Square> {
    (0..moves.len()).step_by(2).filter_map(|at| moves.get(at..at + 2)?.parse().ok())
}

#[cfg(test)]
mod tests {
    use game::{History, Record};

    use super::*;

    fn name(events: impl Iterator<Item = Square>) -> Option<&'static str> {
        let record = Record { setup: Position::START, events: events.collect() };
        opening_name(History::<Position>::replay(record).unwrap().states())
    }

    #[test]
    fn every_opening_is_legal_and_known_in_all_four_orientations() {
        for (moves, wanted) in OPENINGS {
            for symmetry in Symmetry::ALL.iter().filter(|it| it.board(Board::START) == Board::START)
            {
                assert_eq!(name(squares(moves).map(|at| symmetry.square(at))), Some(wanted));
            }
        }
    }

    #[test]
    fn a_game_keeps_the_last_name_that_it_passed() {
        let name = |moves| name(squares(moves));
        assert_eq!(name("f5"), None);
        assert_eq!(name("f5d6c3d3c4f4"), Some("Tiger"));
        assert_eq!(name("f5d6c4d3c3"), Some("Tiger"), "by another order of moves");
    }
}
