use game::{PerSeat, Seat};
use protocol::{GameId, Role, Seated};
use sqlx::FromRow;

use super::topic::{Load, Wanted};
use crate::db::{Db, Word, person};
use crate::failure::Result;
use crate::referee::Moment;

/// Each seat that is taken, and since when its player has been away.
pub struct Seats(pub PerSeat<Option<(Seated, Option<Moment>)>>);

impl Seats {
    pub fn left_at(&self) -> PerSeat<Option<Moment>> {
        PerSeat::from_fn(|seat| self.0[seat].as_ref().and_then(|(_, left_at)| *left_at))
    }
}

#[derive(FromRow)]
struct SeatRow {
    seat: Word<Seat>,
    #[sqlx(try_from = "i64")]
    rating: i32,
    rating_change: Option<i64>,
    #[sqlx(try_from = "i64")]
    points: u32,
    left_at: Option<Moment>,
    id: Option<i64>,
    name: Option<String>,
    role: Option<Word<Role>>,
}

impl Load for Seats {
    type Key = GameId;

    async fn load(db: &Db, wanted: Vec<Wanted<Self>>) -> Result<Vec<Result<Self>>> {
        let games = || wanted.iter().map(|(game, _)| game.0);
        let seats = db.for_ids( "SELECT game AS owner, seat, rating, rating_change, seats.points AS points, id, name, role,
                 CASE WHEN NOT EXISTS (SELECT 1 FROM online WHERE player = id)
                 THEN (SELECT COALESCE(MAX(left_at), 0) FROM presence WHERE player = id)
                 END AS left_at
             FROM seats LEFT JOIN players ON id = seats.player WHERE game {ids}", games(), );
        let mut rows = seats.fetch_grouped(db.read()).await?;
        Ok(games().map(|game| rows.take(game).map(Self::from)).collect())
    }
}

impl From<Vec<SeatRow>> for Seats {
    fn from(rows: Vec<SeatRow>) -> Self {
        let mut seats = PerSeat::default();
        for row in rows {
            let seated = Seated {
                person: person(row.id, row.name, row.role),
                rating: row.rating,
                rating_change: row.rating_change.map(|change| change as i32),
                points: row.points,
                grace_ms: None,
            };
            seats[row.seat.0] = Some((seated, row.left_at));
        }
        Self(seats)
    }
}
