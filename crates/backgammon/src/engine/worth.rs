//! What chances are worth at a score, with a cube.
//!
//! Following Janowski, the worth lies between that of a dead cube, which is never turned again, and
//! that of a live one, which is always turned exactly at the opponent's take point. A worth is
//! points in money play, and the chance of winning the match less one half in a match, so the other
//! side's is always its negative.

use game::{PerSeat, Seat};

use super::Chances;
use super::match_equity::MatchEquities;
use crate::{Cube, Stakes, Win};

const CUBES: usize = Cube::MOST_DOUBLINGS as usize + 1;
/// Redoubles beyond this many move a take point by less than a thousandth.
const REDOUBLES: u8 = 4;

pub struct Worth {
    stakes: Stakes,
    /// The winner's worth by winner, doublings and kind of win.
    wins: PerSeat<[[f32; 3]; CUBES]>,
}

/// A chance of winning, and the worth there.
type Knot = (f32, f32);

impl Worth {
    pub fn new(stakes: Stakes, equities: &MatchEquities) -> Self {
        let win = |seat: Seat, doublings: usize, win| {
            let cube = Cube { doublings: doublings as u8, owner: (doublings > 0).then_some(seat) };
            let points = Stakes { cube, ..stakes }.points(win);
            stakes.away(seat).zip(stakes.away(seat.other())).map_or(
                points as f32,
                |(own, other)| {
                    equities.chance(own.saturating_sub(points), other, own.min(other) == 1) - 0.5
                },
            )
        };
        let wins =
            |seat| std::array::from_fn(|doublings| Win::ALL.map(|kind| win(seat, doublings, kind)));
        Self { stakes, wins: PerSeat::from_fn(wins) }
    }

    pub fn may_double(&self, seat: Seat, cube: Cube) -> bool {
        Stakes { cube, ..self.stakes }.check_double(seat).is_ok()
    }

    /// Whether the Jacoby rule is holding gammons back.
    pub fn counts_no_gammons(&self) -> bool {
        self.stakes.points(Win::Gammon) == self.stakes.points(Win::Single)
    }

    pub fn of_win(&self, seat: Seat, cube: Cube, win: Win) -> f32 {
        self.wins[seat][usize::from(cube.doublings)][win as usize - 1]
    }

    /// Rescales a worth so that a single game at the present cube is +1 won and -1 lost.
    pub fn equity(&self, seat: Seat, worth: f32) -> f32 {
        let [won, lost] =
            [seat, seat.other()].map(|seat| self.of_win(seat, self.stakes.cube, Win::Single));
        2.0 * (worth + lost) / (won + lost) - 1.0
    }

    /// The chance of winning the match that an [equity](Self::equity) stands for, in a match.
    pub fn match_chance(&self, seat: Seat, equity: f32) -> Option<f32> {
        let [won, lost] =
            [seat, seat.other()].map(|seat| self.of_win(seat, self.stakes.cube, Win::Single));
        self.stakes.away(seat).map(|_| 0.5 + (equity + 1.0) * (won + lost) / 2.0 - lost)
    }

    /// The worth of `seat`'s `chances` if the cube is never turned again.
    pub fn dead(&self, seat: Seat, chances: Chances, cube: Cube) -> f32 {
        chances.win * self.mean_win(seat, chances, cube)
            - (1.0 - chances.win) * self.mean_win(seat.other(), chances.flipped(), cube)
    }

    /// `liveness` runs from 0 for a dead cube to 1 for a live one.
    pub fn with_cube(&self, seat: Seat, chances: Chances, cube: Cube, liveness: f32) -> f32 {
        let (other, theirs) = (seat.other(), chances.flipped());
        let lost = (0.0, -self.mean_win(other, theirs, cube));
        let won = (1.0, self.mean_win(seat, chances, cube));
        let doubled_out = self.cash_point(other, theirs, cube, REDOUBLES).map_or(lost, mirror);
        let cash = self.cash_point(seat, chances, cube, REDOUBLES).unwrap_or(won);
        let (from, to) = match chances.win {
            win if win < doubled_out.0 => (lost, doubled_out),
            win if win > cash.0 => (cash, won),
            _ => (doubled_out, cash),
        };
        let live = from.1 + (to.1 - from.1) * (chances.win - from.0) / (to.0 - from.0).max(1e-6);
        liveness * live + (1.0 - liveness) * self.dead(seat, chances, cube)
    }

    /// Where a double by `seat` is as good taken as dropped, if `seat` may double.
    fn cash_point(&self, seat: Seat, chances: Chances, cube: Cube, redoubles: u8) -> Option<Knot> {
        if redoubles == 0 || !self.may_double(seat, cube) {
            return None;
        }
        let (other, theirs, taken) = (seat.other(), chances.flipped(), cube.taken_by(seat.other()));
        let redoubled_out = self.cash_point(other, theirs, taken, redoubles - 1).map(mirror);
        let from = redoubled_out.unwrap_or_else(|| (0.0, -self.mean_win(other, theirs, taken)));
        let (cash, won) =
            (self.of_win(seat, cube, Win::Single), self.mean_win(seat, chances, taken));
        Some((from.0 + (1.0 - from.0) * (cash - from.1) / (won - from.1), cash))
    }

    /// The worth of `seat`'s wins on average, gammons included.
    fn mean_win(&self, seat: Seat, chances: Chances, cube: Cube) -> f32 {
        let [single, gammon, backgammon] = self.wins[seat][usize::from(cube.doublings)];
        let extra =
            chances.win_gammon * (gammon - single) + chances.win_backgammon * (backgammon - gammon);
        single + extra / chances.win.max(chances.win_gammon).max(1e-6)
    }
}

fn mirror((chance, worth): Knot) -> Knot {
    (1.0 - chance, -worth)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    #[test]
    fn a_live_cube_without_gammons_is_cashed_at_80_percent() {
        let worth = Worth::new(*Setup::money().0.stakes(), &MatchEquities::compute(0));
        let chances = Chances { win: 0.7, ..Chances::default() };
        let (point, _) = worth.cash_point(Seat::First, chances, Cube::CENTRED, REDOUBLES).unwrap();
        assert!((point - 0.8).abs() < 0.001, "{point}");
    }
}
