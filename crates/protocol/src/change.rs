//! What has changed in a game or the lobby, for a client that has the state before.

use game::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    BoardChange, Ending, GameId, GameView, Lobby, Pairing, Person, Proposal, Seated, Seek, Times,
};

/// The change does not follow from the state at hand. Look again, to be sent the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a change does not follow from the state before it")]
pub struct Gap;

/// The next [`GameView`] of the game that is being looked at. Of `board` and `seats` it has only
/// what is new, and its other fields take the place of the view's.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameChange {
    /// The stage that it follows.
    pub from: u32,
    pub stage: u32,
    pub number: u32,
    pub board: Option<BoardChange>,
    pub seats: Option<PerSeat<Option<Seated>>>,
    pub clock_ms: Option<u64>,
    pub times: Option<Times>,
    pub proposal: Option<(Seat, Proposal)>,
    pub declined: Option<(Seat, Proposal)>,
    pub awaited: Option<Seat>,
    pub ending: Option<Ending>,
    pub rematch: Option<GameId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yet_to_move: Vec<Seat>,
}

impl GameView {
    /// `elapsed_ms` is the time since this view came.
    pub fn apply(&mut self, change: GameChange, elapsed_ms: u64) -> Result<(), Gap> {
        let GameChange {
            from,
            stage,
            number,
            board,
            seats,
            clock_ms,
            times,
            proposal,
            declined,
            awaited,
            ending,
            rematch,
            yet_to_move,
        } = change;
        if from != self.stage {
            return Err(Gap);
        }
        board.map_or(Ok(()), |board| self.board.extend(board))?;
        for seated in self.seats.both_mut(Seat::First).into_iter().flatten() {
            seated.grace_ms = seated.grace_ms.map(|left| left.saturating_sub(elapsed_ms));
        }
        if let Some(seats) = seats {
            self.seats = seats;
        }
        (self.stage, self.number, self.clock_ms, self.times) = (stage, number, clock_ms, times);
        (self.proposal, self.declined, self.awaited) = (proposal, declined, awaited);
        (self.ending, self.rematch, self.yet_to_move) = (ending, rematch, yet_to_move);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyChange {
    pub online_count: u32,
    pub online: Vec<Piece<Person>>,
    pub seeks: Vec<Piece<Seek>>,
    pub games: Vec<Piece<Pairing>>,
}

/// A part of a new list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Piece<T> {
    /// The old list's entries from the first index up to, but without, the second.
    Kept(usize, usize),
    New(T),
}

impl Lobby {
    pub fn change_since(&self, old: &Self) -> LobbyChange {
        LobbyChange {
            online_count: self.online_count,
            online: pieces(&old.online, &self.online),
            seeks: pieces(&old.seeks, &self.seeks),
            games: pieces(&old.games, &self.games),
        }
    }

    pub fn after(&self, change: LobbyChange) -> Result<Self, Gap> {
        Ok(Self {
            online_count: change.online_count,
            online: join(&self.online, change.online)?,
            seeks: join(&self.seeks, change.seeks)?,
            games: join(&self.games, change.games)?,
        })
    }
}

/// Quadratic, which the lobby's short lists allow.
fn pieces<T: Clone + PartialEq>(old: &[T], new: &[T]) -> Vec<Piece<T>> {
    let mut pieces = Vec::new();
    for entry in new {
        match (pieces.last_mut(), old.iter().position(|kept| kept == entry)) {
            (Some(Piece::Kept(_, end)), Some(index)) if index == *end => *end += 1,
            (_, Some(index)) => pieces.push(Piece::Kept(index, index + 1)),
            (_, None) => pieces.push(Piece::New(entry.clone())),
        }
    }
    pieces
}

fn join<T: Clone>(old: &[T], pieces: Vec<Piece<T>>) -> Result<Vec<T>, Gap> {
    let mut new = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Kept(start, end) => new.extend_from_slice(old.get(start..end).ok_or(Gap)?),
            Piece::New(entry) => new.push(entry),
        }
    }
    Ok(new)
}

#[cfg(test)]
mod tests {
    use game::Rng;

    use super::*;

    #[test]
    fn any_list_is_made_again_from_its_pieces() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..1000 {
            let [old, new] =
                [(); 2].map(|()| (0..rng.u8(..8)).map(|_| rng.u8(..10)).collect::<Vec<_>>());
            let sent = serde_json::to_string(&pieces(&old, &new)).unwrap();
            assert_eq!(join(&old, serde_json::from_str(&sent).unwrap()), Ok(new));
        }
    }

    #[test]
    fn what_stays_is_not_sent_again() {
        let (old, new): (Vec<_>, Vec<_>) =
            ((0..100).collect(), (0..40).chain([500]).chain(41..100).collect());
        assert_eq!(serde_json::to_string(&pieces(&old, &new)).unwrap(), "[[0,40],500,[41,100]]");
        assert_eq!(join(&old[..50], pieces(&old, &new)), Err(Gap));
    }
}
