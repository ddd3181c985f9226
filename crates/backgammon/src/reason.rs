//! What can be said for a play, or against it, from the boards alone.
//!
//! Every board here is seen by the side that plays, as [`Turn::board`](crate::Turn::board) gives it.

use crate::{BAR, Board, Dice, OFF};

/// The usual order of worth: the best home points, the high anchors and the bar points come first.
const POINTS_BY_WORTH: [u8; 24] =
    [6, 5, 4, 20, 7, 21, 3, 18, 8, 9, 22, 10, 11, 2, 19, 23, 12, 13, 14, 15, 16, 17, 24, 1];
/// A smaller difference in shots explains nothing.
const TELLING_SHOTS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// This many checkers go to the bar.
    Hits(u8),
    /// The most valuable of the points that are newly held. There is still contact.
    MakesPoint(u8),
    BearsOff(u8),
    BreaksContact,
    /// There is still contact, and no roll hits.
    LeavesNoShot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The better play hits, and this one does not.
    MissesHit,
    /// Only the better play makes this point, and there is contact after it.
    MissesPoint(u8),
    /// The [`shots`] after each, which differ by at least four.
    LeavesShots {
        played: u8,
        better: u8,
    },
    /// Only the better play keeps this point, and there is contact after it.
    GivesUpPoint(u8),
    BearsOffFewer,
}

/// The first [`Merit`] that holds, if some roll's legal play leads from `before` to `after`.
pub fn merit(before: &Board, after: &Board) -> Option<Merit> {
    Some(if !is_play(before, after) {
        return None;
    } else if let hit @ 1.. = hits(before, after) {
        Merit::Hits(hit)
    } else if let Some(point) = best_point(after, !before.mover().held()) {
        Merit::MakesPoint(point)
    } else if let off @ 1.. = after.mover()[OFF] - before.mover()[OFF] {
        Merit::BearsOff(off)
    } else if before.has_contact() && !after.has_contact() {
        Merit::BreaksContact
    } else if after.has_contact() && shots(after) == 0 {
        Merit::LeavesNoShot
    } else {
        return None;
    })
}

/// The first [`Flaw`] that `played` has beside `better`, if each is a legal play of some roll.
pub fn flaw(before: &Board, played: &Board, better: &Board) -> Option<Flaw> {
    if !is_play(before, played) || !is_play(before, better) {
        return None;
    }
    let (was_held, lacking) = (before.mover().held(), !played.mover().held());
    let (given, needed) = (shots(played), shots(better));
    Some(if hits(before, played) == 0 && hits(before, better) > 0 {
        Flaw::MissesHit
    } else if let Some(point) = best_point(better, lacking & !was_held) {
        Flaw::MissesPoint(point)
    } else if given >= needed + TELLING_SHOTS {
        Flaw::LeavesShots { played: given, better: needed }
    } else if let Some(point) = best_point(better, lacking & was_held) {
        Flaw::GivesUpPoint(point)
    } else if played.mover()[OFF] < better.mover()[OFF] {
        Flaw::BearsOffFewer
    } else {
        return None;
    })
}

/// How many of the opponent's 36 rolls allow a legal play that hits.
pub fn shots(after: &Board) -> u8 {
    let board = after.flipped();
    let hitting = rolls().filter(|&dice| board.plays(dice).iter().any(|to| hits(&board, to) > 0));
    hitting.map(|dice| if dice.is_double() { 1 } else { 2 }).sum()
}

fn rolls() -> impl Iterator<Item = Dice> {
    Dice::all().map(|(dice, _)| dice)
}

fn is_play(before: &Board, after: &Board) -> bool {
    rolls().any(|dice| before.plays(dice).contains(after))
}

fn hits(before: &Board, after: &Board) -> u8 {
    after.opponent()[BAR] - before.opponent()[BAR]
}

/// The most valuable point that the mover holds `among` a set. Without contact none has a value.
fn best_point(board: &Board, among: u32) -> Option<u8> {
    let held = if board.has_contact() { board.mover().held() & among } else { 0 };
    POINTS_BY_WORTH.into_iter().find(|point| held >> point & 1 == 1)
}

#[cfg(test)]
mod tests;
