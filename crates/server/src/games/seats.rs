//! The people at a game, and the view that each of them gets.

use game::{PerSeat, Seat};
use protocol::{GameId, GameView, Pairing, PlayerId, Seated};

use crate::app::App;
use crate::db::{Db, from_json, from_word, rows};
use crate::failure::Result;
use crate::people::{MaybePerson, maybe_person};
use crate::referee::Match;
use crate::topic::Subject;
use crate::uptime::Moment;

/// Each seat that is taken, and since when its player has been away.
pub struct Seats(PerSeat<Option<(Seated, Option<Moment>)>>);

impl Seats {
    pub fn left_at(&self) -> PerSeat<Option<Moment>> {
        PerSeat::from_fn(|seat| self.0[seat].as_ref().and_then(|(_, left_at)| *left_at))
    }
}

type SeatRow =
    (String, i64, Option<i64>, i64, Option<Moment>, Option<i64>, Option<String>, Option<String>);

impl Subject for Seats {
    type Key = GameId;

    async fn load(db: &Db, game: GameId, _: Option<&Self>) -> Result<Self> {
        let seats = rows!(
            "SELECT seat, rating, rating_change, seats.points,
                 CASE WHEN NOT EXISTS (SELECT 1 FROM online WHERE player = id)
                 THEN (SELECT COALESCE(MAX(left_at), 0) FROM presence WHERE player = id) END,
                 id, name, role
             FROM seats LEFT JOIN players ON id = seats.player WHERE game = $1",
            game.0,
        );
        let rows: Vec<SeatRow> = seats.fetch_all(db.read()).await?;
        let mut seats = PerSeat::default();
        for (seat, rating, rating_change, points, left_at, id, name, role) in rows {
            let seated = Seated {
                person: maybe_person((id, name, role)),
                rating: rating as i32,
                rating_change: rating_change.map(|change| change as i32),
                points: points as u32,
                grace_ms: None,
            };
            seats[from_word::<Seat>(&seat)?] = Some((seated, left_at));
        }
        Ok(Self(seats))
    }
}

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

/// A row of the view `pairings`.
pub type PairingRow = (
    i64,
    String,
    String,
    Option<i64>,
    Option<String>,
    Option<String>,
    Option<i64>,
    Option<String>,
    Option<String>,
);

pub fn pairing(row: PairingRow) -> Result<Pairing> {
    let players: PerSeat<MaybePerson> = PerSeat::new((row.3, row.4, row.5), (row.6, row.7, row.8));
    Ok(Pairing { id: GameId(row.0), terms: from_json(&row.1)?, players: players.map(maybe_person) })
}
