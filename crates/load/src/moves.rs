//! A legal move in any game, chosen at random.

use backgammon::{BAR, Session};
use battleship::{Action, Fleet};
use fastrand::Rng;
use game::{Game, Record, Seat};
use protocol::{Board, Move};

/// Who is to act on `board`, and a move for them. None once the game is over.
pub fn next_move(board: &Board, rng: &mut Rng) -> Option<(Seat, Move)> {
    match board {
        Board::Reversi(record) => {
            let position = replay(record)?;
            Some((position.status().turn()?, rng.choice(position.legal_moves())?.into()))
        }
        Board::TicTacToe(record) => {
            let position = replay(record)?;
            Some((
                position.status().turn()?,
                rng.choice(position.legal_moves().collect::<Vec<_>>())?.into(),
            ))
        }
        Board::Gomoku(record) => {
            let position = replay(record)?;
            let events: Vec<_> = position.legal_events().collect();
            Some((position.status().turn()?, rng.choice(events)?.into()))
        }
        Board::Backgammon(record) => {
            let session = replay(record)?;
            Some((session.status().turn()?, backgammon_decision(&session, rng)?.into()))
        }
        Board::Battleship(view) => {
            let seat = view.status.turn()?;
            let decision = if view.is_placing() {
                battleship::Decision::Place(Fleet::random(&view.settings, rng))
            } else {
                let shots = view.log.iter().filter(|entry| entry.seat == seat).count();
                battleship::Decision::Act(Action {
                    power: None,
                    at: view.settings.sea().nth(shots)?,
                })
            };
            Some((seat, decision.into()))
        }
    }
}

fn replay<G: Game>(record: &Record<G>) -> Option<G> {
    record.events.iter().try_fold(G::start(&record.setup), |state, event| state.after(event)).ok()
}

/// It never doubles.
fn backgammon_decision(session: &Session, rng: &mut Rng) -> Option<backgammon::Decision> {
    let Some(mut turn) = session.turn() else { return Some(backgammon::Decision::Roll) };
    while !turn.is_complete() {
        let hops =
            (1..=BAR).flat_map(|from| turn.targets(from).into_iter().map(move |to| (from, to)));
        let (from, to) = rng.choice(hops.collect::<Vec<_>>())?;
        turn = turn.moved(from, to).ok()?;
    }
    Some(backgammon::Decision::Play(turn.play()))
}
