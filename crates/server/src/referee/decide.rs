//! What a player's act comes to.

use fastrand::Rng;
use game::{PerSeat, Seat};
use protocol::{Act, Cause, Ending, Move, PlayerId, Proposal, Refusal};

use super::{Entry, Match, Moment, Timeouts};
use crate::failure::require;

/// Far more than the longest honest game: beyond it, only the clock or resigning ends one.
const MAX_ENTRIES: u32 = 10_000;

/// What must be committed.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// It has been done already.
    Nothing,
    /// The act came too late. Commit what is [overdue](Match::overdue), and then decide again.
    Late,
    /// The game was waiting for this player. Commit their arrival, and then decide again.
    Arrive,
    Append(Entry),
    Seat(Seat, PlayerId),
    /// The seat goes to the account that its guest has logged in to.
    Reseat(Seat, PlayerId),
    /// On the proposal of this seat.
    Rematch(Seat),
}

impl Match {
    pub fn decide(
        &self,
        player: PlayerId,
        act: &Act,
        timeouts: Timeouts,
        now: Moment,
        rng: &mut Rng,
    ) -> Result<Step, Refusal> {
        let seat = self.seat_of(player).ok_or(Cause::OnlyWatching)?;
        if self.overdue(PerSeat::default(), timeouts, now).is_some() {
            return Ok(Step::Late);
        }
        let leaves = matches!(act, Act::Resign | Act::CallOff);
        require(leaves || self.number < MAX_ENTRIES, Cause::GameTooLong)?;
        if !leaves && self.awaited == Some(seat) {
            return Ok(Step::Arrive);
        }
        match *act {
            Act::Play { stage, ref choice } => self.decide_move(seat, stage, choice, rng),
            Act::Resign | Act::CallOff if self.ending == Some(Ending::CalledOff) => {
                Ok(Step::Nothing)
            }
            Act::Resign if self.ending == Some(Ending::Resigned(seat)) => Ok(Step::Nothing),
            Act::Resign | Act::CallOff => {
                require(self.ending.is_none(), Cause::GameOver)?;
                require(*act == Act::Resign || !self.is_begun(), Cause::GameBegun)?;
                Ok(Step::Append(self.end(Ending::Resigned(seat))))
            }
            Act::Propose(proposal @ (Proposal::Rematch | Proposal::Draw))
            | Act::Agree(proposal)
                if self.proposal == Some((seat.other(), proposal)) =>
            {
                Ok(match proposal {
                    Proposal::TakeBack => Step::Append(Entry::TookBack(seat.other())),
                    Proposal::Rematch => Step::Rematch(seat.other()),
                    Proposal::Draw => Step::Append(self.end(Ending::DrawAgreed)),
                })
            }
            Act::Agree(_) => Err(Cause::OfferGone.into()),
            Act::Propose(proposal) => self.propose(seat, proposal),
            Act::Decline => Ok(match self.proposal {
                Some((proposer, _)) if proposer == seat => Step::Append(Entry::Withdrew),
                Some(_) => Step::Append(Entry::Declined),
                None => Step::Nothing,
            }),
        }
    }

    /// What becomes of the seat of a guest who logs in to `account`. A game that has begun stays
    /// the guest's, or an account could claim only the games that go well.
    pub fn decide_log_in(&self, guest: PlayerId, account: PlayerId) -> Step {
        match self.seat_of(guest).filter(|_| self.ending.is_none() && !self.is_begun()) {
            Some(_) if self.seat_of(account).is_some() => {
                Step::Append(Entry::Ended(Ending::CalledOff))
            }
            Some(seat) => Step::Reseat(seat, account),
            None => Step::Nothing,
        }
    }

    /// Every ending but that of the rules is made here, so that no game counts unless both have moved.
    pub(super) fn end(&self, ending: Ending) -> Entry {
        Entry::Ended(if self.is_begun() { ending } else { Ending::CalledOff })
    }

    fn decide_move(
        &self,
        seat: Seat,
        stage: u32,
        choice: &Move,
        rng: &mut Rng,
    ) -> Result<Step, Refusal> {
        // When both seats decide at once, neither player can know the stage.
        let any_stage = self.board.is_simultaneous(choice);
        let is_repeat = |(at, last): &(u32, Move)| last == choice && (any_stage || *at == stage);
        if self.last_move[seat].as_ref().is_some_and(is_repeat) {
            return Ok(Step::Nothing);
        }
        require(any_stage || stage == self.stage, Cause::GameMovedOn)?;
        self.require_running()?;
        let played = Entry::Played(seat, self.board.event(seat, choice.clone(), rng)?);
        if !self.is_begun() {
            let next = self.clone().after(&played, self.turn_began)?;
            require(self.awaited.is_none() || !next.is_begun(), Cause::OpponentNotHere)?;
            if let Some(ending) = next.ending.filter(|_| !next.is_begun()) {
                return Ok(Step::Append(self.end(ending)));
            }
        }
        Ok(Step::Append(played))
    }

    fn propose(&self, seat: Seat, proposal: Proposal) -> Result<Step, Refusal> {
        if self.proposal == Some((seat, proposal)) {
            return Ok(Step::Nothing);
        }
        match proposal {
            Proposal::TakeBack => {
                self.require_running()?;
                self.board.clone().take_back(seat)?;
            }
            Proposal::Draw => {
                self.require_running()?;
                require(self.is_begun(), Cause::DrawTooEarly)?;
            }
            Proposal::Rematch => {
                require(self.has_result(), Cause::RematchTooEarly)?;
                require(self.rematch.is_none(), Cause::RematchBegun)?;
            }
        }
        require(!self.asked.contains(&(seat, proposal)), Cause::AskedAlready)?;
        Ok(Step::Append(Entry::Proposed(seat, proposal)))
    }

    fn require_running(&self) -> Result<(), Refusal> {
        require(self.ending.is_none(), Cause::GameOver)?;
        require(self.is_running(), Cause::OpponentNotJoined)
    }
}
