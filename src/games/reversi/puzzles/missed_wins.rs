//! Finds the wins that a player missed in their latest games, whether they reviewed them or not.

use reversi::{Position, Square};
use worker::reversi::FindMissedWins;
use yew::prelude::*;

use super::progress::{Action, PuzzleProgress};
use crate::games::reversi::own_games::own_games;
use crate::jobs::use_answer;
use crate::storage::Store;
use crate::table::LocalGame;
use crate::ui::use_async;

const LATEST_GAMES: usize = 30;
/// A win that is further from the end is more than a person can be expected to see.
const MOST_EMPTIES: usize = 14;

/// Searches once `is_due`, and returns whether it is still at it.
#[hook]
pub fn use_missed_wins(progress: &Store<PuzzleProgress>, is_due: bool) -> bool {
    let (games, since) = (use_async((), || own_games(LATEST_GAMES)), progress.searched_until);
    let all = games.iter().flat_map(|it| it.iter()).map(|filed| &filed.game);
    let new: Vec<_> = all.filter(|game| game.last_move > since).collect();
    let until = new.iter().map(|game| game.last_move).max();
    let job = until
        .filter(|_| is_due)
        .map(|_| FindMissedWins(new.iter().rev().flat_map(|it| endgame(it)).collect()));
    let onfound =
        progress.callback(move |missed| Action::Searched { until: until.unwrap_or(since), missed });
    use_answer(job, 0, onfound).is_thinking() || games.is_none()
}

/// The last moves that a person made in `game`, each with its position.
fn endgame(game: &LocalGame<Position>) -> impl Iterator<Item = (Position, Square)> {
    let moves = game.history.states().iter().copied().zip(game.history.played().iter().copied());
    moves.filter(|(it, _)| {
        game.opponent.is_person(it.turn()) && it.board().empties().len() <= MOST_EMPTIES
    })
}
