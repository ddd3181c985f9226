//! A hint, and what can be said for it.

use fastrand::Rng;
use game::Game;
use gomoku::{Event, Phase, Position};
use serde::{Deserialize, Serialize};

use crate::{Board, Clock, Engine, Level, Point, Threat};

const PROOF_NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub event: Event,
    pub merit: Option<Merit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    MakesFive,
    BlocksFive,
    /// Or two fours.
    MakesOpenFour,
    /// With so many moves of the mover's, this one and the five included, unless fours put it off.
    StartsForcedWin(usize),
    BlocksOpenThree,
    MakesFour,
    MakesOpenThree,
    /// There the opponent would make two threats at once.
    PreventsTwoThreats,
    /// There the opponent would make an open three or a four.
    PreventsThreat,
    /// It shares at least two open lines of five with stones of its colour.
    Develops,
    /// In Swap2: the stone leaves neither colour far ahead.
    LeavesItLevel,
    /// In Swap2: this colour seems to stand better.
    BetterColour,
    /// In Swap2: neither does.
    NoBetterColour,
}

impl Merit {
    /// The first that holds for the mover's stone on `point`, from the lines through it alone.
    pub fn of(board: &Board, point: Point) -> Option<Self> {
        let (mover, opponent) = (board.mover(), board.mover().other());
        let stops_open_four = board.is_threatened()
            && !board.clone().trying(point, |after| after.can_make(opponent, Threat::OpenFour));
        let lines_shared = board.lines(point).iter().filter(|it| it.is_shared(mover)).count();
        Some(match (board.threat(point, mover), board.threat(point, opponent)) {
            (Threat::Five, _) => Self::MakesFive,
            (_, Threat::Five) => Self::BlocksFive,
            (Threat::OpenFour, _) => Self::MakesOpenFour,
            _ if stops_open_four => Self::BlocksOpenThree,
            (Threat::Four | Threat::FourAndOpenThree, _) => Self::MakesFour,
            (Threat::OpenThree | Threat::TwoOpenThrees, _) => Self::MakesOpenThree,
            (_, Threat::TwoOpenThrees | Threat::FourAndOpenThree | Threat::OpenFour) => {
                Self::PreventsTwoThreats
            }
            (_, Threat::OpenThree | Threat::Four) => Self::PreventsThreat,
            _ if lines_shared >= 2 => Self::Develops,
            (Threat::Nothing, Threat::Nothing) => return None,
        })
    }
}

impl Engine {
    /// None once the game is over.
    pub fn advise(&mut self, position: &Position, rng: &mut Rng, clock: Clock) -> Option<Advice> {
        position.status().turn()?;
        let (board, is_playing) =
            (Board::of(position), matches!(position.phase(), Phase::Playing { .. }));
        // A shorter win has a merit of its own.
        if let Some(line) =
            self.forced_win(&board, PROOF_NODES).filter(|it| is_playing && it.len() > 3)
        {
            let merit = Some(Merit::StartsForcedWin(line.len().div_ceil(2)));
            return Some(Advice { event: Event::Stone(line[0]), merit });
        }
        let event = self.choose(position, Level::Master, rng, clock)?;
        let merit = match event {
            Event::Stone(cell) if is_playing => Merit::of(&board, Point::of(cell)?),
            Event::Stone(_) => (position.stones_to_lay_out() == 1).then_some(Merit::LeavesItLevel),
            Event::Take(_) => Some(Merit::BetterColour),
            Event::AddTwo => Some(Merit::NoBetterColour),
        };
        Some(Advice { event, merit })
    }
}
