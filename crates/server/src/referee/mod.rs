//! An online game as a pure fold over its entries: seats, moves, clocks, proposals and the end.

mod board;
mod deadlines;
mod decide;

use battleship::PerPower;
use game::{PerSeat, Seat};
use protocol::{Ending, GameId, Move, PlayerId, Proposal, Refusal, Terms};
use serde::{Deserialize, Serialize};

use board::{Board, Played};
pub use board::{Tagged, deal};
pub use deadlines::Clocks;
pub use decide::Step;

/// Milliseconds on the clock that games run on. The referee reads no clock: it is given the time.
pub type Moment = i64;

/// One thing that happened, as the table `entries` stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Seated {
        seat: Seat,
        player: PlayerId,
        brought: PerPower,
    },
    Played(Seat, Tagged),
    Proposed(Seat, Proposal),
    Declined,
    /// This seat's last move, and all that followed it.
    TookBack(Seat),
    Ended(Ending),
    Rematched(GameId),
}

#[derive(Clone, Debug)]
pub struct Match {
    pub id: GameId,
    pub terms: Terms,
    pub board: Box<dyn Board>,
    pub players: PerSeat<Option<PlayerId>>,
    /// The power-ups that came out of each inventory.
    pub brought: PerSeat<PerPower>,
    /// How many entries there are.
    pub number: u32,
    pub stage: u32,
    pub proposal: Option<(Seat, Proposal)>,
    pub ending: Option<Ending>,
    pub rematch: Option<GameId>,
    seated_at: Moment,
    turn_began: Moment,
    /// With its stage, to know a move that is sent twice.
    last_move: PerSeat<Option<(u32, Move)>>,
    /// With its stage, since a seat may propose each thing only once a stage.
    last_proposal: PerSeat<Option<(u32, Proposal)>>,
    /// How many countdowns in a row each seat has let run out.
    time_outs: PerSeat<u8>,
}

impl Match {
    pub fn new(id: GameId, terms: Terms, deal: &Tagged) -> Result<Self, Refusal> {
        Ok(Self {
            id,
            terms,
            board: board::start(terms.kind(), deal)?,
            players: PerSeat::default(),
            brought: PerSeat::default(),
            number: 0,
            stage: 0,
            proposal: None,
            ending: None,
            rematch: None,
            seated_at: 0,
            turn_began: 0,
            last_move: PerSeat::default(),
            last_proposal: PerSeat::default(),
            time_outs: PerSeat::default(),
        })
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.players.find(|&seated| seated == Some(player))
    }

    pub fn open_seat(&self) -> Option<Seat> {
        self.players.find(Option::is_none).filter(|_| self.ending.is_none())
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none() && self.open_seat().is_none()
    }

    /// The game after `entry`, unless the rules refuse it.
    pub fn after(mut self, entry: &Entry, now: Moment) -> Result<Self, Refusal> {
        self.number += 1;
        self.proposal = None;
        match *entry {
            Entry::Seated { seat, player, brought } => {
                (self.players[seat], self.brought[seat]) = (Some(player), brought);
                self.board.add_power_ups(seat, brought);
                (self.seated_at, self.turn_began) = (now, now);
            }
            Entry::Played(seat, ref event) => self.play(seat, event, now)?,
            Entry::Proposed(seat, proposal) => {
                self.proposal = Some((seat, proposal));
                self.last_proposal[seat] = Some((self.stage, proposal));
            }
            Entry::Declined => {}
            Entry::TookBack(seat) => {
                self.board.take_back(seat)?;
                (self.stage, self.turn_began) = (self.stage + 1, now);
            }
            Entry::Ended(ending) => self.ending = Some(ending),
            Entry::Rematched(game) => self.rematch = Some(game),
        }
        Ok(self)
    }

    fn play(&mut self, seat: Seat, event: &Tagged, now: Moment) -> Result<(), Refusal> {
        let Played { choice, ends_turn } = self.board.play(event)?;
        match choice {
            Some(choice) => {
                (self.last_move[seat], self.time_outs[seat]) = (Some((self.stage, choice)), 0)
            }
            None => self.time_outs[seat] += 1,
        }
        self.stage += 1;
        if ends_turn {
            self.turn_began = now;
        }
        self.ending = self.board.status().outcome().map(Ending::PlayedOut);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
