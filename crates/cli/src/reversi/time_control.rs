//! The clocks of the Go Text Protocol: main time, and then periods for so many moves each.

use std::time::Duration;

use game::{PerSeat, Seat};
use reversi::Position;

/// Kept in hand for the controller, which counts the time of the messages too.
const MARGIN: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct TimeControl {
    /// None without a limit.
    start: Option<Left>,
    /// What each move has once the main time is over.
    overtime: Duration,
    left: PerSeat<Option<Left>>,
}

/// The time for so many moves, or with no moves the main time.
#[derive(Clone, Copy)]
struct Left {
    time: Duration,
    moves: u32,
}

impl TimeControl {
    /// A period with no moves in it is how the protocol says that there is no limit.
    pub fn new(main: Duration, period: Duration, moves: u32) -> Self {
        let has_limit = moves > 0 || period.is_zero() && !main.is_zero();
        let start = has_limit.then_some(Left { time: main, moves: 0 });
        let overtime = period.checked_div(moves).unwrap_or_default();
        Self { start, overtime, left: PerSeat::new(start, start) }
    }

    pub fn restart(&mut self) {
        self.left = PerSeat::new(self.start, self.start);
    }

    pub fn set_left(&mut self, seat: Seat, time: Duration, moves: u32) {
        self.left[seat] = Some(Left { time, moves });
    }

    /// Not every controller sends the time left before each move.
    pub fn spend(&mut self, seat: Seat, spent: Duration) {
        self.left[seat] = self.left[seat].map(|Left { time, moves }| match moves {
            1 => Left { time: Duration::ZERO, moves: 0 },
            _ => Left { time: time.saturating_sub(spent), moves: moves.saturating_sub(1) },
        });
    }

    pub fn for_a_move(&self, position: Position) -> Option<Duration> {
        let Left { time, moves } = self.left[position.turn()]?;
        let own_moves = position.board().empties().len() as u32 / 2 + 2;
        let share = time.checked_div(moves).unwrap_or(time / own_moves + self.overtime);
        Some(share.saturating_sub(MARGIN).max(share / 2))
    }
}

#[cfg(test)]
mod tests {
    use reversi::BLACK;

    use super::*;

    fn control(main: u64, period: u64, moves: u32) -> TimeControl {
        TimeControl::new(Duration::from_secs(main), Duration::from_secs(period), moves)
    }

    fn millis(control: &TimeControl) -> Option<u128> {
        control.for_a_move(Position::START).map(|time| time.as_millis())
    }

    #[test]
    fn the_time_is_shared_among_the_moves_that_are_left() {
        assert_eq!(millis(&control(0, 1, 0)), None);
        assert_eq!(millis(&control(0, 10, 5)), Some(1950));
        let mut clock = control(32, 0, 0);
        assert_eq!(millis(&clock), Some(950));
        clock.spend(BLACK, Duration::from_secs(16));
        assert_eq!(millis(&clock), Some(450));
        clock.set_left(BLACK, Duration::from_secs(3), 2);
        assert_eq!(millis(&clock), Some(1450));
        clock.restart();
        assert_eq!(millis(&clock), Some(950));
    }
}
