//! Ranked plays and cube decisions, for hints, reviews and the computer's own turn.

use serde::{Deserialize, Serialize};

use super::search::Search;
use super::{Chances, Evaluator};
use crate::{Board, Dice, Play, Session, Stage, Win};

/// How many rolls the strongest level looks ahead.
pub(super) const FULL_DEPTH: u8 = 2;
/// Before each further roll of lookahead: how many plays go on, and within what equity of the best.
const FILTERS: [(usize, f32); FULL_DEPTH as usize] = [(12, 0.2), (5, 0.08)];
const PLAYS_IN_A_HINT: usize = 5;

/// Equities count the cube, and are scaled so that a single game at its present value is 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// The best first.
    Plays(Vec<RankedPlay>),
    Cube(CubeAdvice),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedPlay {
    pub play: Play,
    pub chances: Chances,
    pub equity: f32,
}

/// Everything is the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubeAdvice {
    pub chances: Chances,
    pub no_double: f32,
    /// None where the mover may not double. A dropped double is worth 1.
    pub double_taken: Option<f32>,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub board: Board,
    pub chances: Chances,
    pub equity: f32,
}

impl CubeAdvice {
    /// What doubling gains, given the right answer to it.
    pub fn gain(&self) -> Option<f32> {
        self.double_taken.map(|taken| taken.min(1.0) - self.no_double)
    }

    /// A certain win is cashed too, which spares both players the rest of the game.
    pub fn should_double(&self) -> bool {
        self.gain().is_some_and(|gain| gain > if self.should_take() { 0.0 } else { -1e-4 })
    }

    pub fn should_take(&self) -> bool {
        self.double_taken.is_none_or(|taken| taken < 1.0)
    }
}

impl Evaluator {
    /// Advice for the decision at hand, if it is about a play or the cube. Once `hurry` says so,
    /// no further play is looked into.
    pub fn hint(&self, session: &Session, hurry: &dyn Fn() -> bool) -> Option<Hint> {
        match session.stage() {
            Stage::Roll | Stage::Doubled => Some(Hint::Cube(self.cube_advice(session, FULL_DEPTH))),
            Stage::Move(dice) => {
                let turn = session.turn()?;
                let filters =
                    [FILTERS[0], (PLAYS_IN_A_HINT, 0.0)].map(|(most, _)| (most, f32::INFINITY));
                let ranked = self.filtered(session, dice, &filters, hurry).into_iter();
                let plays = ranked.filter_map(|Candidate { board, chances, equity }| {
                    Some(RankedPlay { play: turn.reaching(&board)?.play(), chances, equity })
                });
                Some(Hint::Plays(plays.take(PLAYS_IN_A_HINT).collect()))
            }
            Stage::Opening | Stage::Finished(_) => None,
        }
    }

    pub(super) fn cube_advice(&self, session: &Session, depth: u8) -> CubeAdvice {
        let search = Search::new(self, *session.stakes());
        let (seat, cube) = (session.mover(), session.stakes().cube);
        let taken = search.worth.may_double(seat, cube).then(|| cube.taken_by(seat.other()));
        let outlook = search.rolling(seat, session.board(), &[cube, taken.unwrap_or(cube)], depth);
        let equity = |index: usize| search.worth.equity(seat, outlook.worths[index]);
        CubeAdvice {
            chances: outlook.chances,
            no_double: equity(0),
            double_taken: taken.map(|_| equity(1)),
        }
    }

    /// Whether the mover's resignation gives the other side all that it can expect.
    pub(super) fn is_enough(&self, session: &Session, win: Win) -> bool {
        let (search, seat) = (Search::new(self, *session.stakes()), session.mover().other());
        let offered =
            search.worth.equity(seat, search.worth.of_win(seat, session.stakes().cube, win));
        let resigner = match session.stage() {
            Stage::Move(dice) => {
                self.ranked(session, dice, 1, &|| false).first().map(|best| best.equity)
            }
            _ => None,
        };
        offered + 0.002 >= -resigner.unwrap_or_else(|| self.cube_advice(session, 1).no_double)
    }

    /// The plays that were worth looking `depth` rolls into, the best first.
    pub(super) fn ranked(
        &self,
        session: &Session,
        dice: Dice,
        depth: u8,
        hurry: &dyn Fn() -> bool,
    ) -> Vec<Candidate> {
        self.filtered(session, dice, &FILTERS[..depth.into()], hurry)
    }

    fn filtered(
        &self,
        session: &Session,
        dice: Dice,
        filters: &[(usize, f32)],
        hurry: &dyn Fn() -> bool,
    ) -> Vec<Candidate> {
        let search = Search::new(self, *session.stakes());
        let plays = session.board().plays(dice).into_iter();
        let mut ranked = best_first(plays.map(|play| search.candidate(session, play, 0)).collect());
        for (depth, &(most, margin)) in (1..).zip(filters) {
            let close =
                ranked.iter().take(most).filter(|play| play.equity >= ranked[0].equity - margin);
            let close: Vec<_> = close.collect();
            let deeper = close.iter().take_while(|_| close.len() > 1 && !hurry());
            let deeper: Vec<_> =
                deeper.map(|play| search.candidate(session, play.board, depth)).collect();
            if deeper.len() < 2 {
                break;
            }
            ranked = best_first(deeper);
        }
        ranked
    }
}

impl Search<'_> {
    pub(super) fn candidate(&self, session: &Session, board: Board, depth: u8) -> Candidate {
        let outlook = self.after_play(session.mover(), &board, &[session.stakes().cube], depth);
        let equity = self.worth.equity(session.mover(), outlook.worths[0]);
        Candidate { board, chances: outlook.chances, equity }
    }
}

/// Where the result is certain, equities tie. Bearing off then decides, as a person would expect.
pub(super) fn best_first(mut plays: Vec<Candidate>) -> Vec<Candidate> {
    let merit = |play: &Candidate| {
        play.equity
            + 1e-3 * play.chances.equity()
            + 1e-5 * f32::from(play.board.mover()[crate::OFF])
    };
    plays.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    plays
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{position, shipped};

    #[test]
    fn the_best_opening_plays_are_those_of_the_books() {
        let evaluator = shipped();
        for (dice, best) in
            [("31", "8/5 6/5"), ("61", "13/7 8/7"), ("42", "8/4 6/4"), ("65", "24/13")]
        {
            let session =
                position(&format!("XGID=-b----E-C---eE---c-e----B-:0:0:1:{dice}:0:0:0:0:10"));
            let Some(Hint::Plays(plays)) = evaluator.hint(&session, &|| false) else { panic!() };
            assert_eq!(session.turn().unwrap().finished(&plays[0].play).unwrap().to_string(), best);
            assert_eq!(plays.len(), PLAYS_IN_A_HINT);
        }
    }

    #[test]
    fn short_bear_offs_get_their_exact_cube_decisions() {
        let evaluator = shipped();
        let advice = |board: &str| {
            evaluator
                .cube_advice(&position(&format!("XGID={board}:0:0:1:00:0:0:0:0:10")), FULL_DEPTH)
        };
        // 19 of 36 rolls win: a double, and an easy take.
        let last_roll = advice("--A--A------------------a-");
        assert!((last_roll.double_taken.unwrap() - 4.0 / 36.0).abs() < 1e-4, "{last_roll:?}");
        assert!(last_roll.should_double() && last_roll.should_take());
        let two_rolls = advice("-D----------------------d-");
        assert!(two_rolls.should_double() && !two_rolls.should_take());
        assert!(!advice("---A-A------------------a-").should_double());
    }

    #[test]
    fn the_score_changes_the_cube_decision() {
        let evaluator = shipped();
        let doubles = |score: &str| {
            let session = position(&format!("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:{score}:10"));
            evaluator.cube_advice(&session, FULL_DEPTH).should_double()
        };
        assert!(doubles("1:4:0:5"), "the trailer doubles at once after the Crawford game");
        assert!(!doubles("1:4:1:5") && !doubles("0:0:0:5") && !doubles("0:0:0:0"));
    }
}
