//! An online game as a pure fold over its entries: seats, moves, clocks, proposals and the end.

mod board;
mod clock;
mod deadlines;
mod decide;

use battleship::PerPower;
use game::{PerSeat, Seat};
use protocol::{Ending, GameId, Move, PlayerId, Proposal, Refusal, Terms, Turn};
use serde::{Deserialize, Serialize};

use board::{Board, Played};
pub use board::{Tagged, deal};
pub use deadlines::Timeouts;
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
        /// The game is to wait for the other player, who may not know of it yet.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        waits: bool,
    },
    Reseated(Seat, PlayerId),
    /// The player for whom the game was waiting. If the other has left meanwhile, it waits for them.
    Arrived {
        alone: bool,
    },
    /// The player had already gone when the other arrived, so the game waits for them after all.
    Missed(Seat),
    Played(Seat, Tagged),
    Proposed(Seat, Proposal),
    Declined,
    Withdrew,
    /// This seat's last move, and all that followed it.
    TookBack(Seat),
    Ended(Ending),
    Rematched(GameId),
}

/// The column `games.phase`.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Open,
    Running,
    Over,
    #[serde(rename = "called off")]
    CalledOff,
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
    /// The proposal that the last entry turned down.
    pub declined: Option<(Seat, Proposal)>,
    pub awaited: Option<Seat>,
    pub ending: Option<Ending>,
    pub rematch: Option<GameId>,
    /// The stage after the last take-back.
    taken_back_to: u32,
    has_moved: PerSeat<bool>,
    has_waited: bool,
    seated_at: Moment,
    played_at: Moment,
    turn_began: Moment,
    /// On each player's clock when the turn began.
    left_ms: PerSeat<i64>,
    /// With its stage, to know a move that is sent twice.
    last_move: PerSeat<Option<(u32, Move)>>,
    /// During play, a seat may propose each thing only once a stage.
    asked: Vec<(Seat, Proposal)>,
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
            declined: None,
            awaited: None,
            ending: None,
            rematch: None,
            taken_back_to: 0,
            has_moved: PerSeat::default(),
            has_waited: false,
            seated_at: 0,
            played_at: 0,
            turn_began: 0,
            left_ms: PerSeat::from_fn(|_| terms.clock().map_or(0, clock::full_ms)),
            last_move: PerSeat::default(),
            asked: Vec::new(),
            time_outs: PerSeat::default(),
        })
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.players.find(|&seated| seated == Some(player))
    }

    pub fn seated_players(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().filter_map(|(_, player)| *player)
    }

    /// Whether it has ended in any way but by being called off.
    pub fn has_result(&self) -> bool {
        self.ending.and_then(Ending::outcome).is_some()
    }

    pub fn open_seat(&self) -> Option<Seat> {
        self.players.find(Option::is_none).filter(|_| self.ending.is_none())
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none() && self.open_seat().is_none()
    }

    pub fn phase(&self) -> Phase {
        match self.ending {
            Some(Ending::CalledOff) => Phase::CalledOff,
            Some(_) => Phase::Over,
            None if self.is_running() => Phase::Running,
            None => Phase::Open,
        }
    }

    /// How many events have been added since `stage`, if nothing else has happened to the board.
    pub fn events_since(&self, stage: u32) -> Option<usize> {
        self.stage
            .checked_sub(stage)
            .filter(|_| stage >= self.taken_back_to)
            .map(|events| events as usize)
    }

    /// Whether both sides have moved. Taking a move back does not undo that.
    pub fn is_begun(&self) -> bool {
        self.has_moved == PerSeat::new(true, true)
    }

    pub fn yet_to_move(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|&seat| !self.has_moved[seat]).collect()
    }

    /// Whom the game waits for, as `seat` sees it.
    pub fn turn(&self, seat: Seat) -> Turn {
        match self.awaited {
            Some(awaited) if awaited == seat => Turn::AwaitsMe,
            Some(_) => Turn::AwaitsThem,
            None if !self.is_running() => Turn::Nobodys,
            None if self.board.may_act(seat) => Turn::Mine,
            None => Turn::Theirs,
        }
    }

    /// The game after `entry`, unless the rules refuse it.
    pub fn after(mut self, entry: &Entry, now: Moment) -> Result<Self, Refusal> {
        self.number += 1;
        let (proposal, paying) = (self.proposal.take(), self.on_the_clock());
        self.declined = proposal.filter(|_| *entry == Entry::Declined);
        match *entry {
            Entry::Seated { seat, player, brought, waits } => {
                (self.players[seat], self.brought[seat]) = (Some(player), brought);
                self.board.add_power_ups(seat, brought);
                self.wait_for(waits.then_some(seat.other()), now);
            }
            // The account was not away from a game that it had no seat in.
            Entry::Reseated(seat, player) => {
                (self.players[seat], self.seated_at) = (Some(player), now)
            }
            Entry::Arrived { alone } => {
                self.has_waited |= self.is_late_arrival(now);
                self.wait_for(self.awaited.map(Seat::other).filter(|_| alone), now);
            }
            Entry::Missed(seat) => self.wait_for(Some(seat), now),
            Entry::Played(seat, ref event) => {
                self.play(seat, event, now)?;
                self.proposal =
                    proposal.filter(|it| *it == (seat, Proposal::Draw) && self.is_running());
            }
            Entry::Proposed(seat, proposal) => {
                self.proposal = Some((seat, proposal));
                self.asked.extend(self.is_running().then_some((seat, proposal)));
            }
            Entry::Declined | Entry::Withdrew => {}
            Entry::TookBack(seat) => {
                self.board.take_back(seat)?;
                self.next_stage();
                self.taken_back_to = self.stage;
                if self.on_the_clock() != paying {
                    self.end_turn(paying, false, now);
                }
            }
            Entry::Ended(ending) => {
                self.end_turn(paying, false, now);
                self.ending = Some(ending);
            }
            Entry::Rematched(game) => self.rematch = Some(game),
        }
        self.awaited = self.awaited.filter(|_| self.ending.is_none());
        Ok(self)
    }

    fn wait_for(&mut self, awaited: Option<Seat>, now: Moment) {
        (self.awaited, self.seated_at, self.turn_began) = (awaited, now, now);
    }

    fn play(&mut self, seat: Seat, event: &Tagged, now: Moment) -> Result<(), Refusal> {
        let paying = self.on_the_clock();
        let Played { choice, ends_turn, is_move } = self.board.play(event)?;
        match choice {
            Some(choice) => {
                (self.last_move[seat], self.time_outs[seat]) = (Some((self.stage, choice)), 0)
            }
            None => self.time_outs[seat] += 1,
        }
        if ends_turn {
            self.end_turn(paying, is_move, now);
        }
        self.has_moved[seat] |= is_move;
        self.played_at = now;
        self.next_stage();
        self.ending = self.board.status().outcome().map(Ending::PlayedOut);
        Ok(())
    }

    fn next_stage(&mut self) {
        self.stage += 1;
        self.asked.clear();
    }
}

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
