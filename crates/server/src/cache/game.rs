use protocol::{Cause, GameId, Terms};
use sqlx::FromRow;

use super::topic::Load;
use crate::db::{Db, Json, rows};
use crate::failure::{Failure, Result};
use crate::referee::{Entry, Match, Moment, Tagged};

#[derive(FromRow)]
struct GameRow {
    terms: Json<Terms>,
    deal: Json<Tagged>,
}

#[derive(FromRow)]
struct StoredEntry {
    made_at: Moment,
    entry: Json<Entry>,
}

impl Load for Match {
    type Key = GameId;

    async fn load(db: &Db, id: GameId, known: Option<&Self>) -> Result<Self> {
        let mut game = match known {
            Some(known) => known.clone(),
            None => {
                let row = rows!("SELECT terms, deal FROM games WHERE id = $1", id.0);
                let GameRow { terms, deal } =
                    (row.fetch_optional(db.read()).await?).ok_or(Cause::NoSuchGame)?;
                Self::new(id, terms.0, &deal.0).map_err(Failure::damaged)?
            }
        };
        let entries = rows!(
            "SELECT made_at, entry FROM entries WHERE game = $1 AND number >= $2 ORDER BY number",
            id.0,
            i64::from(game.number),
        );
        for StoredEntry { made_at, entry } in entries.fetch_all(db.read()).await? {
            game = game.after(&entry.0, made_at).map_err(Failure::damaged)?;
        }
        Ok(game)
    }
}
