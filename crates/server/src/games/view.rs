//! The only place where a game becomes something that can be sent.

use std::sync::Arc;

use battleship::PerPower;
use game::{PerSeat, Seat};
use protocol::{GameChange, GameView, OwnGame, PlayerId, Seated};

use crate::app::App;
use crate::cache::Seats;
use crate::referee::{Match, Moment};

pub fn view(app: &App, game: &Match, seats: &Seats, viewer: PlayerId) -> GameView {
    let (now, seat) = (app.uptime.now(), game.seat_of(viewer));
    GameView {
        id: game.id,
        number: game.number,
        stage: game.stage,
        terms: game.terms,
        seat,
        seats: seated(app, game, seats, now),
        board: if game.has_result() { game.board.final_view(seat) } else { game.board.view(seat) },
        clock_ms: clock_ms(app, game, now),
        proposal: game.proposal,
        ending: game.ending,
        rematch: game.rematch,
        times: game.times(now),
        yet_to_move: game.yet_to_move(),
        awaited: game.awaited,
        declined: game.declined,
    }
}

/// What a connection has been sent of a game, as far as the next change depends on it.
pub struct Shown {
    pub stage: u32,
    pub number: u32,
    seat: Option<Seat>,
    has_result: bool,
    seats: Arc<Seats>,
    /// For each seat that is taken, the end of any time to come back in.
    graces: PerSeat<Option<Option<Moment>>>,
}

impl Shown {
    pub fn of(app: &App, game: &Match, seats: Arc<Seats>, viewer: PlayerId) -> Self {
        let grace = |seat| {
            game.players[seat]
                .map(|_| game.grace_deadline(seats.left_at()[seat], app.settings.timeouts()))
        };
        let (graces, seat) = (PerSeat::from_fn(grace), game.seat_of(viewer));
        Self {
            stage: game.stage,
            number: game.number,
            seat,
            has_result: game.has_result(),
            seats,
            graces,
        }
    }

    /// How many events a change from `earlier` must bring, or None if only a whole view will do.
    pub fn events_since(&self, earlier: &Self, game: &Match) -> Option<usize> {
        let reveals = game.board.has_secrets() && self.has_result != earlier.has_result;
        game.events_since(earlier.stage).filter(|_| self.seat == earlier.seat && !reveals)
    }

    pub fn has_seats_of(&self, earlier: &Self) -> bool {
        Arc::ptr_eq(&self.seats, &earlier.seats) && self.graces == earlier.graces
    }

    /// The same for all viewers who may see the same.
    pub fn audience(&self, game: &Match) -> u8 {
        self.seat.filter(|_| game.board.has_secrets()).map_or(0, |seat| 1 + seat as u8)
    }
}

/// From the `earlier` view to the one that is `shown` now, with the last `events` events.
pub fn change(
    app: &App,
    game: &Match,
    shown: &Shown,
    earlier: &Shown,
    events: usize,
) -> GameChange {
    let now = app.uptime.now();
    GameChange {
        from: earlier.stage,
        stage: game.stage,
        number: game.number,
        board: (events > 0).then(|| game.board.change(events, shown.seat)),
        seats: (!shown.has_seats_of(earlier)).then(|| seated(app, game, &shown.seats, now)),
        clock_ms: clock_ms(app, game, now),
        times: game.times(now),
        proposal: game.proposal,
        declined: game.declined,
        awaited: game.awaited,
        ending: game.ending,
        rematch: game.rematch,
        yet_to_move: game.yet_to_move(),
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

fn seated(app: &App, game: &Match, seats: &Seats, now: Moment) -> PerSeat<Option<Seated>> {
    let seated = |(seated, left_at): (Seated, Option<Moment>)| Seated {
        grace_ms: game
            .grace_deadline(left_at.filter(|_| !game.was_missed(left_at)), app.settings.timeouts())
            .map(|end| until(end, now)),
        ..seated
    };
    // The two are read one after the other, so the seats may be a moment ahead.
    PerSeat::from_fn(|seat| game.players[seat].and(seats.0[seat].clone()).map(seated))
}

fn clock_ms(app: &App, game: &Match, now: Moment) -> Option<u64> {
    game.turn_deadline(app.settings.timeouts()).map(|(deadline, _)| until(deadline, now))
}

fn until(deadline: Moment, now: Moment) -> u64 {
    (deadline - now).max(0) as u64
}
