//! An online game as a pure fold over its entries: seats, moves, clocks, proposals and the end.

mod board;
mod decide;

use battleship::{PerPower, Power};
use game::{PerSeat, Seat};
use protocol::{Ending, GameId, Move, PlayerId, Proposal, Refusal, Terms};
use serde::{Deserialize, Serialize};

pub use board::{Board, Deal, Event};
pub use decide::Step;

use crate::uptime::Moment;

/// An invitation that nobody takes up is called off after this long.
const INVITATION_MS: i64 = 24 * 3600 * 1000;
/// Letting this many countdowns run out in a row loses a game of Battleship.
const MAX_LAPSES: u8 = 3;

#[derive(Clone, Copy)]
pub struct Clocks {
    pub turn_ms: i64,
    pub grace_ms: i64,
}

/// One thing that happened, as the table `entries` stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Seated {
        seat: Seat,
        player: PlayerId,
        brought: PerPower,
    },
    Played(Seat, Event),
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
    pub board: Board,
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
    /// The stage, so that nobody can pester.
    last_proposal: PerSeat<Option<(u32, Proposal)>>,
    lapses: PerSeat<u8>,
}

impl Match {
    pub fn new(id: GameId, terms: Terms, deal: Deal) -> Self {
        Self {
            id,
            terms,
            board: Board::new(deal),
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
            lapses: PerSeat::default(),
        }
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
                self.board.arm(seat, brought);
                (self.seated_at, self.turn_began) = (now, now);
            }
            Entry::Played(seat, ref event) => self.play(seat, event, now)?,
            Entry::Proposed(seat, proposal) => {
                self.proposal = Some((seat, proposal));
                self.last_proposal[seat] = Some((self.stage, proposal));
            }
            Entry::Declined => {}
            Entry::TookBack(seat) => {
                self.board = self.board.before_last_move_of(seat)?;
                (self.stage, self.turn_began) = (self.stage + 1, now);
            }
            Entry::Ended(ending) => self.ending = Some(ending),
            Entry::Rematched(game) => self.rematch = Some(game),
        }
        Ok(self)
    }

    fn play(&mut self, seat: Seat, event: &Event, now: Moment) -> Result<(), Refusal> {
        self.board.play(event.clone())?;
        match event.choice() {
            Some(choice) => {
                (self.last_move[seat], self.lapses[seat]) = (Some((self.stage, choice)), 0)
            }
            None => self.lapses[seat] += 1,
        }
        self.stage += 1;
        let placing = self.board.battle().is_some_and(battleship::Battle::is_placing);
        if !placing && event.power() != Some(Power::Shield) {
            self.turn_began = now;
        }
        self.ending = self.board.status().outcome().map(Ending::PlayedOut);
        Ok(())
    }

    /// When the turn's clock runs out, and what happens then.
    pub fn turn_deadline(&self, clocks: Clocks) -> Option<(Moment, Entry)> {
        let seat = self.board.status().turn().filter(|_| self.is_running())?;
        let countdown = self.board.countdown_ms();
        let entry = if countdown.is_some() && self.lapses[seat] + 1 < MAX_LAPSES {
            Entry::Played(seat, Event::LAPSE)
        } else {
            Entry::Ended(Ending::OutOfTime(seat))
        };
        Some((self.turn_began + clocks.turn_ms.min(countdown.unwrap_or(i64::MAX)), entry))
    }

    /// When a player who left at `left_at` loses.
    pub fn grace_deadline(&self, left_at: Option<Moment>, clocks: Clocks) -> Option<Moment> {
        left_at.filter(|_| self.is_running()).map(|left| left.max(self.seated_at) + clocks.grace_ms)
    }

    /// The first of all deadlines, and what happens then.
    pub fn deadline(
        &self,
        left_at: PerSeat<Option<Moment>>,
        clocks: Clocks,
    ) -> Option<(Moment, Entry)> {
        if self.open_seat().is_some() {
            return Some((self.seated_at + INVITATION_MS, Entry::Ended(Ending::CalledOff)));
        }
        let absence = |seat| {
            Some((
                self.grace_deadline(left_at[seat], clocks)?,
                Entry::Ended(Ending::StayedAway(seat)),
            ))
        };
        let deadlines = Seat::BOTH.map(absence).into_iter().chain([self.turn_deadline(clocks)]);
        deadlines.flatten().min_by_key(|(moment, _)| *moment)
    }
}

#[cfg(test)]
mod tests;
