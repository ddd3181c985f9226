//! What the engine's figures say of a move, and of a player's game.

use game::Seat;
use reversi::{Flaw, Position, Square};
use reversi_engine::{Analysis, Value};
use worker::reversi::loses_the_game;

use crate::text::{Worded, sentences};

/// In tenths of a disc.
const MISTAKE: i32 = 40;
const BLUNDER: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Sound,
    Mistake,
    Blunder,
}

/// A move that has been analysed. Its values are those of the side that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// How many moves came before it.
    pub ply: usize,
    /// The position in which it was made.
    pub position: Position,
    pub seat: Seat,
    pub square: Square,
    pub value: Value,
    pub best_value: Value,
    /// The best move and the play that follows it.
    pub best_line: Vec<Square>,
}

impl Grade {
    pub const fn mark(self) -> &'static str {
        match self {
            Self::Best | Self::Sound => "",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl Judgement {
    pub fn new(ply: usize, position: Position, analysis: &Analysis) -> Option<Self> {
        let (played, best_line) = (analysis.played?, analysis.line.clone());
        let (seat, best_value) = (position.turn(), analysis.best.value);
        Some(Self {
            ply,
            position,
            seat,
            square: played.square,
            value: played.value,
            best_value,
            best_line,
        })
    }

    /// In tenths of a disc.
    pub fn loss(&self) -> i32 {
        self.best_value.tenths() - self.value.tenths()
    }

    /// An estimate has a decimal, and an exact loss has none.
    pub fn loss_text(&self) -> String {
        let decimals = usize::from(!self.value.is_exact());
        format!("{:.decimals$}", f64::from(self.loss()) / 10.0)
    }

    /// Where the result is known, a move that changes it is never a small matter.
    pub fn grade(&self) -> Grade {
        let results_lost = self.best_value.tenths().signum() - self.value.tenths().signum();
        let results_lost = if self.value.is_exact() { results_lost } else { 0 };
        match self.loss() {
            loss if loss >= BLUNDER || results_lost == 2 => Grade::Blunder,
            loss if loss >= MISTAKE || results_lost == 1 => Grade::Mistake,
            0 => Grade::Best,
            _ => Grade::Sound,
        }
    }

    pub fn sentence(&self) -> String {
        let (square, loss) = (self.square, self.loss_text());
        let exact = self.value.is_exact();
        let verdict = match self.grade() {
            Grade::Best => return t!(review_best, square),
            Grade::Sound => return t!(review_sound, square, exact, loss),
            Grade::Mistake => t!(review_mistake, square, exact, loss),
            Grade::Blunder => t!(review_blunder, square, exact, loss),
        };
        let flaw =
            self.best_line.first().and_then(|&best| reversi::flaw(self.position, square, best));
        sentences([Some(verdict), flaw.map(|flaw| flaw.words())])
    }
}

impl Worded for Flaw {
    fn words(&self) -> String {
        match self {
            Self::GivesAwayCorner(corner) => t!(review_gives_away_corner, corner),
            Self::MissesCorner(_) => t!(review_misses_corner).into(),
            Self::MissesPass => t!(review_misses_pass).into(),
            Self::LeavesMoreMoves { played, better } => {
                t!(review_leaves_more_moves, played, better)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub moves: u32,
    pub best: u32,
    pub mistakes: u32,
    pub blunders: u32,
    /// In tenths of a disc.
    loss: i32,
}

impl Summary {
    pub fn of(seat: Seat, judgements: &[Judgement]) -> Self {
        let mut summary = Self::default();
        for judgement in judgements.iter().filter(|judgement| judgement.seat == seat) {
            summary.moves += 1;
            summary.loss += judgement.loss();
            match judgement.grade() {
                Grade::Best => summary.best += 1,
                Grade::Sound => {}
                Grade::Mistake => summary.mistakes += 1,
                Grade::Blunder => summary.blunders += 1,
            }
        }
        summary
    }

    /// In discs.
    pub fn mean_loss(&self) -> f64 {
        f64::from(self.loss) / 10.0 / f64::from(self.moves.max(1))
    }
}

/// The last move at which `loser` still stood level or better, and went wrong.
pub fn turning_point(loser: Seat, judgements: &[Judgement]) -> Option<&Judgement> {
    judgements.iter().rfind(|judgement| {
        judgement.seat == loser && loses_the_game(judgement.best_value, judgement.value)
    })
}

#[cfg(test)]
mod tests {
    use reversi::{BLACK, WHITE};

    use super::*;

    fn judged(ply: usize, best_value: Value, value: Value) -> Judgement {
        let square = "a1".parse().unwrap();
        Judgement {
            ply,
            position: Position::START,
            seat: BLACK,
            square,
            value,
            best_value,
            best_line: Vec::new(),
        }
    }

    fn exact(ply: usize, best: i8, played: i8) -> Judgement {
        judged(ply, Value::Exact { discs: best }, Value::Exact { discs: played })
    }

    #[test]
    fn a_move_is_graded_by_its_loss_and_by_the_result_that_it_gives_away() {
        let about =
            |tenths| judged(0, Value::Estimate { tenths: 5 }, Value::Estimate { tenths }).grade();
        use Grade::*;
        assert_eq!([5, -34, -35, -95].map(about), [Best, Sound, Mistake, Blunder]);
        let known =
            [(4, 2), (2, 0), (0, -2), (2, -2)].map(|(best, played)| exact(0, best, played).grade());
        assert_eq!(known, [Sound, Mistake, Mistake, Blunder]);
    }

    #[test]
    fn a_game_is_lost_at_the_last_chance_that_was_missed() {
        let moves = [exact(0, 6, -8), exact(2, 2, -2), exact(4, -2, -20), exact(6, -20, -20)];
        assert_eq!(turning_point(BLACK, &moves).map(|judgement| judgement.ply), Some(2));
        assert_eq!(turning_point(WHITE, &moves), None);
        let summary = Summary::of(BLACK, &moves);
        assert_eq!((summary.mean_loss(), summary.best, summary.blunders), (9.0, 1, 3));
    }
}
