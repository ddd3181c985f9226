//! Looking ahead: an average over the 21 rolls, with a cube decision before each.

use game::Seat;

use super::match_equity::MatchEquities;
use super::worth::Worth;
use super::{Chances, Evaluator};
use crate::{Board, Cube, Dice, Format, Stakes, Win};

pub struct Search<'a> {
    evaluator: &'a Evaluator,
    cube: Cube,
    pub worth: Worth,
}

/// A side's chances, and its worth with each of the cubes that were asked about.
pub struct Outlook {
    pub chances: Chances,
    pub worths: Vec<f32>,
}

impl<'a> Search<'a> {
    pub fn new(evaluator: &'a Evaluator, stakes: Stakes) -> Self {
        let length = if let Format::Match { length, .. } = stakes.format { length } else { 0 };
        Self {
            evaluator,
            cube: stakes.cube,
            worth: Worth::new(stakes, &MatchEquities::compute(length)),
        }
    }

    /// For `seat`, who has just played to `board`, looking `rolls` ahead.
    pub fn after_play(&self, seat: Seat, board: &Board, cubes: &[Cube], rolls: u8) -> Outlook {
        if rolls == 0 || board.mover().has_finished() {
            return self.judged(
                seat,
                board,
                self.evaluator.chances(&board.flipped()).flipped(),
                cubes,
            );
        }
        let other = seat.other();
        let doubled = |cube: Cube| {
            if self.worth.may_double(other, cube) { cube.taken_by(seat) } else { cube }
        };
        let both: Vec<Cube> = cubes.iter().flat_map(|&cube| [cube, doubled(cube)]).collect();
        let reply = self.rolling(other, &board.flipped(), &both, rolls);
        let best_action = |(&cube, &[kept, taken]): (&Cube, &[f32; 2])| {
            -self.with_best_action(other, cube, kept, taken)
        };
        let worths = cubes.iter().zip(reply.worths.as_chunks().0).map(best_action).collect();
        Outlook { chances: reply.chances.flipped(), worths }
    }

    /// For `seat`, who has not doubled and now rolls the first of `rolls`.
    pub fn rolling(&self, seat: Seat, board: &Board, cubes: &[Cube], rolls: u8) -> Outlook {
        let mut mean = Outlook { chances: Chances::default(), worths: vec![0.0; cubes.len()] };
        for (dice, share) in Dice::all() {
            let outlook = self.rolled(seat, board, dice, cubes, rolls);
            mean.chances = mean.chances.plus(share, outlook.chances);
            mean.worths
                .iter_mut()
                .zip(outlook.worths)
                .for_each(|(sum, worth)| *sum += share * worth);
        }
        mean
    }

    /// For `seat`, who has rolled `dice` as the first of `rolls`.
    pub fn rolled(
        &self,
        seat: Seat,
        board: &Board,
        dice: Dice,
        cubes: &[Cube],
        rolls: u8,
    ) -> Outlook {
        // Under the Jacoby rule a play should still go for the gammon, which a double brings to life.
        let cube =
            if self.worth.counts_no_gammons() { self.cube.taken_by(seat) } else { self.cube };
        match self.evaluator.best(&board.plays(dice), |it| self.worth.dead(seat, it, cube)) {
            Some((play, chances)) if rolls == 1 => self.judged(seat, &play, chances, cubes),
            best => self.after_play(seat, &best.map_or(*board, |(play, _)| play), cubes, rolls - 1),
        }
    }

    fn judged(&self, seat: Seat, board: &Board, chances: Chances, cubes: &[Cube]) -> Outlook {
        let (other, liveness) = (seat.other(), liveness(board));
        let held = |cube| self.worth.with_cube(seat, chances, cube, liveness);
        // Without the double that the other side may make next, waiting would seem to lose its market.
        let worth = |&cube: &Cube| match self.worth.may_double(other, cube)
            && !board.mover().has_finished()
        {
            true => -self.with_best_action(other, cube, -held(cube), -held(cube.taken_by(seat))),
            false => held(cube),
        };
        Outlook { chances, worths: cubes.iter().map(worth).collect() }
    }

    /// For `seat`, from its worths if the cube is `kept` as it is, and if a double is `taken`.
    fn with_best_action(&self, seat: Seat, cube: Cube, kept: f32, taken: f32) -> f32 {
        kept.max(taken.min(self.worth.of_win(seat, cube, Win::Single)))
    }
}

/// The shorter a race, the more one roll swings it, and the less often a double comes just in time.
fn liveness(board: &Board) -> f32 {
    if board.has_contact() {
        0.68
    } else {
        (0.55 + board.mover().pips() as f32 / 800.0).clamp(0.6, 0.7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{position, shipped};

    #[test]
    fn a_side_that_could_cash_at_the_end_of_the_look_ahead_is_worth_a_whole_game() {
        // White has just played, and Black leads a race by 60 pips to 72.
        let session = position("XGID=------L------------j------:0:0:1:00:0:0:0:0:10");
        let evaluator = shipped();
        let search = Search::new(&evaluator, *session.stakes());
        let outlook = search.after_play(Seat::First, session.board(), &[Cube::CENTRED], 0);
        assert!((0.05..0.2).contains(&outlook.chances.win), "{:?}", outlook.chances);
        assert_eq!(outlook.worths, [-1.0]);
    }

    #[test]
    fn the_screen_seldom_holds_back_the_best_play() {
        let (evaluator, mut rng) = (shipped(), fastrand::Rng::with_seed(1));
        let (mut board, mut lost, turns) = (Board::START, 0.0, 1000);
        for _ in 0..turns {
            let plays = board.plays(Dice::roll(&mut rng));
            let equity = |play: &Board| -evaluator.chances(&play.flipped()).equity();
            if let Some((play, chances)) = evaluator.best(&plays, Chances::equity) {
                lost += plays.iter().map(equity).fold(f32::MIN, f32::max) - chances.equity();
                board = play;
            }
            board = if board.has_contact() { board.flipped() } else { Board::START };
        }
        assert!(lost / (turns as f32) < 0.003, "{lost} in {turns} turns");
    }
}
