//! Follows the beam, and settles what stands on a square only when light first reaches it. Every
//! piece must be touched, so that finds every solution, and each once.

use std::ops::ControlFlow::{self, Break, Continue};

use serde::{Deserialize, Serialize};

use crate::piece::Meeting;
use crate::{Board, Heading, Kind, Level, Piece, Square, Squares};

/// How many solutions a level has, counted no further than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Unsolvable,
    /// `steps` is the effort of the proof, by which levels are graded.
    Unique {
        solution: Board,
        steps: u64,
    },
    Several([Board; 2]),
    /// The steps ran out.
    Undecided,
}

/// Looks for two solutions. A step is one try of a square's content.
pub fn judge(level: &Level, max_steps: u64) -> Verdict {
    let mut found = Vec::new();
    let steps = search(level, max_steps, &mut |board| {
        found.push(*board);
        if found.len() < 2 { Continue(()) } else { Break(()) }
    });
    match (found.as_slice(), steps) {
        (&[first, second], _) => Verdict::Several([first, second]),
        (_, None) => Verdict::Undecided,
        (&[solution], Some(steps)) => Verdict::Unique { solution, steps },
        (_, Some(_)) => Verdict::Unsolvable,
    }
}

/// The number of solutions, however long that takes. `progress` hears the count as it grows.
pub fn count(level: &Level, mut progress: impl FnMut(u64)) -> u64 {
    let mut count = 0;
    search(level, u64::MAX, &mut |_| {
        count += 1;
        progress(count);
        Continue(())
    });
    count
}

/// Hands each solution to `found`. Gives the steps taken, unless the search was cut short.
pub(crate) fn search(
    level: &Level,
    max_steps: u64,
    found: &mut dyn FnMut(&Board) -> ControlFlow<()>,
) -> Option<u64> {
    let splitters = level.kinds().filter(|&kind| kind == Kind::Splitter).count();
    let Some(spare_ends) = most_ends(splitters).checked_sub(level.targets) else { return Some(0) };
    let mut tray = [0; Kind::ALL.len()];
    level.tray.iter().for_each(|&kind| tray[kind as usize] += 1);
    let start = Partial {
        board: level.board,
        open: level.board.empty_squares().chain(level.loose).collect(),
        tray,
        sent: Default::default(),
        waiting: Default::default(),
        untouched: level.board.squares_of(|kind| !matches!(kind, Kind::Blocker | Kind::Laser)),
        dark: level.board.squares_of(|kind| kind == Kind::MarkedTarget),
        to_light: level.targets as u8,
        spare_ends: spare_ends as u8,
    };
    let mut search = Search { steps_left: max_steps, found };
    search.aim_laser(level, start).is_continue().then_some(max_steps - search.steps_left)
}

/// In how many places light can end, apart from the laser.
///
/// Without a loop each splitter adds one. A loop sends light back, and so out of each splitter's
/// fourth side, but it uses up two of the `2 * splitters + 1` sides that are free in a tree.
fn most_ends(splitters: usize) -> usize {
    (splitters + 1).max((2 * splitters).saturating_sub(1))
}

/// A board that is settled as far as the light has come.
#[derive(Clone, Copy)]
struct Partial {
    board: Board,
    /// The squares whose piece or turn is not settled.
    open: Squares,
    /// How many of each kind are left.
    tray: [u8; Kind::ALL.len()],
    /// For each heading, the squares that light has left that way, and those where it waits.
    sent: [Squares; 4],
    waiting: [Squares; 4],
    untouched: Squares,
    /// Targets that must be lit and are not yet.
    dark: Squares,
    to_light: u8,
    /// How many more beams may end on anything but a target.
    spare_ends: u8,
}

impl Partial {
    /// Sends light on from `from` until it ends or waits at an open square. `None` is a dead end.
    fn send(&mut self, from: Square, heading: Heading) -> Option<()> {
        if self.sent[heading as usize].contains(from) {
            return Some(());
        }
        self.sent[heading as usize].set(from, true);
        let Some(square) = from.toward(heading) else { return self.lose_beam() };
        if self.open.contains(square) && (self.board[square].is_some() || !self.tray_is_empty()) {
            self.waiting[heading as usize].set(square, true);
            return Some(());
        }
        self.enter(square, heading)
    }

    fn enter(&mut self, square: Square, heading: Heading) -> Option<()> {
        let Some(piece) = self.board[square] else { return self.send(square, heading) };
        let meeting = piece.meet(heading);
        if meeting.touches() {
            self.untouched.set(square, false);
        }
        match meeting {
            Meeting::Stops if piece.kind() == Kind::Laser => Some(()),
            Meeting::Stops => self.lose_beam(),
            Meeting::Lights => {
                self.dark.set(square, false);
                self.to_light = self.to_light.checked_sub(1)?;
                Some(())
            }
            Meeting::Misses => self.send(square, heading),
            Meeting::Leaves(onward) => self.send(square, onward),
            Meeting::Splits(reflected) => {
                self.send(square, heading)?;
                self.send(square, reflected)
            }
        }
    }

    fn lose_beam(&mut self) -> Option<()> {
        self.spare_ends = self.spare_ends.checked_sub(1)?;
        Some(())
    }

    /// This board with `piece` on the open `square`, and the light that waited there sent on.
    fn settled(mut self, square: Square, piece: Option<Piece>) -> Option<Self> {
        if let Some(kind) = piece.map(Piece::kind).filter(|_| self.board[square].is_none()) {
            self.tray[kind as usize] -= 1;
            self.untouched.set(square, kind != Kind::Laser);
            self.dark.set(square, kind == Kind::MarkedTarget);
        }
        self.board[square] = piece;
        self.open.set(square, false);
        for heading in Heading::ALL {
            if self.waiting[heading as usize].contains(square) {
                self.waiting[heading as usize].set(square, false);
                self.enter(square, heading)?;
            }
        }
        let must_light = self.dark.len() + usize::from(self.tray[Kind::MarkedTarget as usize]);
        (must_light <= self.to_light.into()).then_some(self)
    }

    fn is_solved(&self) -> bool {
        self.to_light == 0
            && self.untouched.is_empty()
            && self.dark.is_empty()
            && self.tray_is_empty()
    }

    fn tray_is_empty(&self) -> bool {
        self.tray == [0; Kind::ALL.len()]
    }
}

struct Search<'a> {
    steps_left: u64,
    found: &'a mut dyn FnMut(&Board) -> ControlFlow<()>,
}

impl Search<'_> {
    fn aim_laser(&mut self, level: &Level, start: Partial) -> ControlFlow<()> {
        let given = level.board.laser();
        let squares = given.map_or(level.board.empty_squares(), |(at, _)| Squares::from_iter([at]));
        let locked = given.filter(|&(at, _)| !level.loose.contains(at)).map(|(_, laser)| laser);
        for square in squares {
            for laser in Kind::Laser.turns().filter(|&turn| locked.is_none_or(|it| it == turn)) {
                self.follow(
                    start
                        .settled(square, Some(laser))
                        .and_then(|mut aimed| aimed.send(square, laser.facing()).map(|()| aimed)),
                )?;
            }
        }
        Continue(())
    }

    fn follow(&mut self, partial: Option<Partial>) -> ControlFlow<()> {
        let Some(left) = self.steps_left.checked_sub(1) else { return Break(()) };
        self.steps_left = left;
        let Some(partial) = partial else { return Continue(()) };
        let Some(square) = partial.waiting.into_iter().find_map(|mut squares| squares.next())
        else {
            return if partial.is_solved() { (self.found)(&partial.board) } else { Continue(()) };
        };
        let given = partial.board[square].map(Piece::kind);
        for kind in Kind::ALL {
            if given.map_or(partial.tray[kind as usize] > 0, |given| given == kind) {
                kind.turns()
                    .try_for_each(|turn| self.follow(partial.settled(square, Some(turn))))?;
            }
        }
        if given.is_none() { self.follow(partial.settled(square, None)) } else { Continue(()) }
    }
}
