//! What a player's act comes to.

use fastrand::Rng;
use game::{PerSeat, Seat};
use protocol::{Act, Cause, Ending, Move, PlayerId, Proposal, Refusal};

use super::{Clocks, Entry, Match, Moment};
use crate::failure::require;

/// Far more than the longest honest game: beyond it, only the clock or resigning ends one.
const MAX_ENTRIES: u32 = 10_000;

/// What must be committed.
#[derive(Debug, PartialEq)]
pub enum Step {
    /// It has been done already.
    Nothing,
    /// The act came too late. Commit what is [overdue](Match::overdue), and then decide again.
    Late,
    Append(Entry),
    Seat(Seat, PlayerId),
    Rematch,
}

impl Match {
    pub fn decide(
        &self,
        player: PlayerId,
        act: &Act,
        clocks: Clocks,
        now: Moment,
        rng: &mut Rng,
    ) -> Result<Step, Refusal> {
        let seat = self.seat_of(player).ok_or(Cause::OnlyWatching)?;
        if self.overdue(PerSeat::default(), clocks, now).is_some() {
            return Ok(Step::Late);
        }
        let within_limit = self.number < MAX_ENTRIES || *act == Act::Resign;
        require(within_limit, Cause::GameTooLong)?;
        match *act {
            Act::Play { stage, ref choice } => self.decide_move(seat, stage, choice, rng),
            Act::Resign if self.ending == Some(Ending::Resigned(seat)) => Ok(Step::Nothing),
            Act::Resign if self.open_seat().is_some() => Ok(end(Ending::CalledOff)),
            Act::Resign => self.require_running().map(|()| end(Ending::Resigned(seat))),
            Act::Propose(Proposal::Rematch) | Act::Agree(Proposal::Rematch)
                if self.proposal == Some((seat.other(), Proposal::Rematch)) =>
            {
                Ok(Step::Rematch)
            }
            Act::Agree(Proposal::TakeBack)
                if self.proposal == Some((seat.other(), Proposal::TakeBack)) =>
            {
                Ok(Step::Append(Entry::TookBack(seat.other())))
            }
            Act::Agree(_) => Err(Cause::OfferGone.into()),
            Act::Propose(proposal) => self.propose(seat, proposal),
            Act::Decline => {
                Ok(self.proposal.map_or(Step::Nothing, |_| Step::Append(Entry::Declined)))
            }
        }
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
        Ok(Step::Append(Entry::Played(seat, self.board.event(seat, choice.clone(), rng)?)))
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
            Proposal::Rematch => {
                let played = self.ending.and_then(Ending::outcome).is_some();
                require(played, Cause::RematchTooEarly)?;
                require(self.rematch.is_none(), Cause::RematchBegun)?;
            }
        }
        let first_time = self.last_proposal[seat] != Some((self.stage, proposal));
        require(first_time, Cause::AskedAlready)?;
        Ok(Step::Append(Entry::Proposed(seat, proposal)))
    }

    fn require_running(&self) -> Result<(), Refusal> {
        require(self.ending.is_none(), Cause::GameOver)?;
        require(self.is_running(), Cause::OpponentNotJoined)
    }
}

fn end(ending: Ending) -> Step {
    Step::Append(Entry::Ended(ending))
}
