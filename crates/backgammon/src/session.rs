use fastrand::Rng;
use game::{Game, Outcome, Seat, Status};

use crate::{
    Board, Decision, Dice, Event, Exception, Format, Refusal, Setup, Side, Stakes, Turn, Win,
};

/// A match or a money session between two events. A money session never ends by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// As `mover` sees it.
    board: Board,
    mover: Seat,
    stage: Stage,
    stakes: Stakes,
    /// What the mover has offered to lose.
    resignation: Option<Win>,
    last_turn: Option<(Seat, Turn)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Before the first game's opening roll.
    Opening,
    /// The mover may double or roll.
    Roll,
    /// The mover has doubled.
    Doubled,
    Move(Dice),
    /// The last board stays until the next game's opening roll.
    Finished(Finish),
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub winner: Seat,
    pub win: Win,
    pub points: u32,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    BorneOff,
    Dropped,
    Resigned,
}

impl Session {
    pub(crate) fn new(board: Board, mover: Seat, stage: Stage, stakes: Stakes) -> Self {
        let mut session = Self { board, mover, stage, stakes, resignation: None, last_turn: None };
        if let Some(turn) = session.turn().filter(Turn::is_complete) {
            session.end_turn(turn);
        }
        session
    }

    /// The checkers as the [`mover`](Self::mover) sees them.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The seat that has the dice. While an offer is open, the other seat is to act.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    pub fn side(&self, seat: Seat) -> &Side {
        if seat == self.mover { self.board.mover() } else { self.board.opponent() }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn stakes(&self) -> &Stakes {
        &self.stakes
    }

    /// What the mover has offered to lose, while the offer is open.
    pub fn resignation(&self) -> Option<Win> {
        self.resignation
    }

    /// The last finished turn of this game. It has no hops if the roll could not be played.
    pub fn last_turn(&self) -> Option<(Seat, &Turn)> {
        self.last_turn.as_ref().map(|(seat, turn)| (*seat, turn))
    }

    /// The roll that waits to be played.
    pub fn turn(&self) -> Option<Turn> {
        let Stage::Move(dice) = self.stage else { return None };
        Some(Turn::new(self.board, dice))
    }

    /// Whether the next roll would open a game.
    pub fn is_between_games(&self) -> bool {
        matches!(self.stage, Stage::Opening | Stage::Finished(_))
    }

    /// Whether `seat` has a decision to make. Either seat may start a game.
    pub fn may_act(&self, seat: Seat) -> bool {
        self.status().turn().is_some_and(|turn| turn == seat || self.is_between_games())
    }

    /// Whose `event` is. An opening roll is the starter's.
    pub fn maker(&self, event: &Event) -> Option<Seat> {
        match *event {
            Event::Roll(dice) if self.is_between_games() => Some(starter(dice)),
            Event::Exception(Exception::Concession { loser, .. }) => Some(loser),
            _ => self.status().turn(),
        }
    }

    /// The dice for a roll made now.
    pub fn roll(&self, rng: &mut Rng) -> Dice {
        if self.is_between_games() { Dice::roll_opening(rng) } else { Dice::roll(rng) }
    }

    /// The event for what `seat` has decided, with dice from `rng`. A referee accepts only
    /// decisions, so nobody can choose their dice or act for the other seat.
    pub fn event(&self, seat: Seat, decision: Decision, rng: &mut Rng) -> Result<Event, Refusal> {
        if !self.may_act(seat) {
            return Err(if self.status().is_over() {
                Refusal::MatchOver
            } else {
                Refusal::NotYourTurn
            });
        }
        Ok(match decision {
            Decision::Roll => Event::Roll(self.roll(rng)),
            Decision::Play(play) => Event::Play(play),
            Decision::Double => Event::Double,
            Decision::Take => Event::Take,
            Decision::Drop => Event::Drop,
            Decision::Resign(win) => Event::Resign(win),
            Decision::Accept => Event::Accept,
            Decision::Refuse => Event::Refuse,
        })
    }

    /// Between games, those of the next one.
    pub(crate) fn stakes_in_play(&self) -> Stakes {
        match self.stage {
            Stage::Finished(finish) => self.stakes.for_next_game(finish.winner),
            _ => self.stakes,
        }
    }

    fn open(&self, dice: Dice) -> Result<Self, Refusal> {
        if dice.is_double() {
            return Err(Refusal::OpeningDouble);
        }
        Ok(Self::new(Board::START, starter(dice), Stage::Move(dice), self.stakes_in_play()))
    }

    fn make_exception(&mut self, exception: Exception) -> Result<(), Refusal> {
        match (exception, self.stage) {
            (Exception::Double, Stage::Roll) => {
                self.stakes.check_cube(self.mover)?;
                if let Format::Match { crawford, .. } = &mut self.stakes.format {
                    *crawford = false;
                }
                self.stage = Stage::Doubled;
            }
            (Exception::Beaver, Stage::Doubled) => {
                let taker = self.mover.other();
                self.stakes.cube = self.stakes.cube.taken_by(taker);
                self.stakes.check_cube(taker)?;
                (self.stakes.cube, self.stage) = (self.stakes.cube.taken_by(taker), Stage::Roll);
            }
            (Exception::Concession { loser, points }, _) => {
                if self.is_between_games() {
                    *self = Self::new(Board::START, loser, Stage::Opening, self.stakes_in_play());
                }
                let (winner, points) = (loser.other(), points.max(1).into());
                let win = self.stakes.win_for(points).unwrap_or(Win::Single);
                self.record(Finish { winner, win, points, ending: Ending::Resigned });
            }
            (_, stage) => return Err(stage.refusal()),
        }
        Ok(())
    }

    fn end_turn(&mut self, turn: Turn) {
        self.board = *turn.board();
        self.last_turn = Some((self.mover, turn));
        if self.board.mover().has_finished() {
            self.finish(self.mover, self.board.win_at_stake(), Ending::BorneOff);
        } else {
            (self.board, self.mover, self.stage) =
                (self.board.flipped(), self.mover.other(), Stage::Roll);
        }
    }

    fn finish(&mut self, winner: Seat, win: Win, ending: Ending) {
        self.record(Finish { winner, win, points: self.stakes.points(win), ending });
    }

    fn record(&mut self, finish: Finish) {
        let score = &mut self.stakes.score[finish.winner];
        *score = score.saturating_add(finish.points);
        self.stage = Stage::Finished(finish);
    }
}

impl Stage {
    /// For an event that does not belong to this stage.
    const fn refusal(self) -> Refusal {
        match self {
            Self::Move(_) => Refusal::AlreadyRolled,
            Self::Doubled => Refusal::AnswerDouble,
            Self::Opening | Self::Roll | Self::Finished(_) => Refusal::RollFirst,
        }
    }
}

fn starter(opening_roll: Dice) -> Seat {
    let [first, second] = opening_roll.faces();
    if first > second { Seat::First } else { Seat::Second }
}

impl Game for Session {
    type Setup = Setup;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        setup.0.clone()
    }

    fn after(&self, event: &Event) -> Result<Self, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::MatchOver);
        }
        let mut next = Self { resignation: None, ..self.clone() };
        if let Some(win) = self.resignation {
            match event {
                Event::Accept => next.finish(self.mover.other(), win, Ending::Resigned),
                Event::Refuse => {}
                _ => return Err(Refusal::AnswerResignation),
            }
            return Ok(next);
        }
        match (self.stage, event) {
            (Stage::Opening | Stage::Finished(_), &Event::Roll(dice)) => return self.open(dice),
            (Stage::Roll, &Event::Roll(dice)) => {
                next.stage = Stage::Move(dice);
                if let Some(unplayable) = next.turn().filter(Turn::is_complete) {
                    next.end_turn(unplayable);
                }
            }
            (Stage::Roll, Event::Double) => {
                self.stakes.check_double(self.mover)?;
                next.stage = Stage::Doubled;
            }
            (Stage::Doubled, Event::Take) => {
                next.stakes.cube = self.stakes.cube.taken_by(self.mover.other());
                next.stage = Stage::Roll;
            }
            (Stage::Doubled, Event::Drop) => next.finish(self.mover, Win::Single, Ending::Dropped),
            (Stage::Move(dice), Event::Play(play)) => {
                next.end_turn(Turn::new(self.board, dice).finished(play)?)
            }
            (Stage::Roll | Stage::Move(_), &Event::Resign(win)) => next.resignation = Some(win),
            (_, &Event::Exception(exception)) => next.make_exception(exception)?,
            (stage, _) => return Err(stage.refusal()),
        }
        Ok(next)
    }

    /// Between games it is the turn of the seat that lost, or of the first seat.
    fn status(&self) -> Status {
        if let Some(winner) = self.stakes.match_winner() {
            return Status::Over(Outcome::Win(winner));
        }
        Status::Turn(match self.stage {
            Stage::Finished(finish) => finish.winner.other(),
            Stage::Doubled => self.mover.other(),
            _ if self.resignation.is_some() => self.mover.other(),
            _ => self.mover,
        })
    }
}

#[cfg(test)]
mod tests;
