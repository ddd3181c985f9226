use game::PerSeat;
use protocol::{GameView, PlayerId, Seated};

use crate::app::App;
use crate::cache::Seats;
use crate::referee::{Match, Moment};

/// The only place where a game becomes something that can be sent.
pub fn view(app: &App, game: &Match, seats: &Seats, viewer: PlayerId) -> GameView {
    let (clocks, now, seat) = (app.settings.clocks(), app.uptime.now(), game.seat_of(viewer));
    let until = |deadline: Moment| (deadline - now).max(0) as u64;
    let seated = |(seated, left_at): (Seated, _)| Seated {
        grace_ms: game.grace_deadline(left_at, clocks).map(until),
        ..seated
    };
    GameView {
        id: game.id,
        number: game.number,
        stage: game.stage,
        terms: game.terms,
        seat,
        // The two are read one after the other, so the seats may be a moment ahead.
        seats: PerSeat::from_fn(|seat| game.players[seat].and(seats.0[seat].clone()).map(seated)),
        board: game.board.view(seat),
        clock_ms: game.turn_deadline(clocks).map(|(deadline, _)| until(deadline)),
        proposal: game.proposal,
        ending: game.ending,
        rematch: game.rematch,
    }
}
