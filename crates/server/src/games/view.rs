//! The only place where a game becomes something that can be sent.

use battleship::PerPower;
use game::PerSeat;
use protocol::{Ending, GameView, OwnGame, PlayerId, Seated};

use crate::app::App;
use crate::cache::Seats;
use crate::referee::{Match, Moment};

pub fn view(app: &App, game: &Match, seats: &Seats, viewer: PlayerId) -> GameView {
    let (timeouts, now, seat) = (app.settings.timeouts(), app.uptime.now(), game.seat_of(viewer));
    let seated = |(seated, left_at): (Seated, _)| Seated {
        grace_ms: game.grace_deadline(left_at, timeouts).map(|deadline| until(deadline, now)),
        ..seated
    };
    let has_result = game.ending.and_then(Ending::outcome).is_some();
    GameView {
        id: game.id,
        number: game.number,
        stage: game.stage,
        terms: game.terms,
        seat,
        // The two are read one after the other, so the seats may be a moment ahead.
        seats: PerSeat::from_fn(|seat| game.players[seat].and(seats.0[seat].clone()).map(seated)),
        board: if has_result { game.board.final_view(seat) } else { game.board.view(seat) },
        clock_ms: clock_ms(app, game, now),
        proposal: game.proposal,
        ending: game.ending,
        rematch: game.rematch,
        times: game.times(now),
        begun: game.is_begun(),
        awaited: game.awaited,
        declined: game.declined,
    }
}

/// None unless `player` has a seat in the game.
pub fn own_game(app: &App, game: &Match, player: PlayerId) -> Option<OwnGame> {
    let seat = game.seat_of(player)?;
    Some(OwnGame {
        id: game.id,
        turn: game.turn(seat),
        clock_ms: clock_ms(app, game, app.uptime.now()).filter(|_| !game.terms.is_live()),
        brought: Some(game.brought[seat]).filter(|brought| *brought != PerPower::default()),
    })
}

fn clock_ms(app: &App, game: &Match, now: Moment) -> Option<u64> {
    game.turn_deadline(app.settings.timeouts()).map(|(deadline, _)| until(deadline, now))
}

fn until(deadline: Moment, now: Moment) -> u64 {
    (deadline - now).max(0) as u64
}
