use protocol::{Cause, GameId, Terms};
use sqlx::FromRow;

use super::topic::{Load, Wanted};
use crate::db::{Db, Json};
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

    async fn load(db: &Db, wanted: Vec<Wanted<Self>>) -> Result<Vec<Result<Self>>> {
        let unknown = wanted.iter().filter(|(_, known)| known.is_none()).map(|(id, _)| id.0);
        let games =
            db.for_ids("SELECT id AS owner, terms, deal FROM games WHERE id {ids}", unknown);
        let mut games = games.fetch_grouped(db.read()).await?;
        let entries = db.for_rows(
            "SELECT owner, made_at, entry FROM {given} CROSS JOIN entries
            WHERE game = owner AND number >= known ORDER BY number",
            "owner BIGINT, known BIGINT",
            wanted.iter().map(|(id, known)| (id.0, known.as_ref().map_or(0, |game| game.number))),
        );
        let mut entries = entries.fetch_grouped(db.read()).await?;
        let replay = |(id, known): Wanted<Self>| {
            let mut game = match known {
                Some(known) => Self::clone(&known),
                None => {
                    let GameRow { terms, deal } =
                        games.take(id.0)?.pop().ok_or(Cause::NoSuchGame)?;
                    Self::new(id, terms.0, &deal.0).map_err(Failure::damaged)?
                }
            };
            for StoredEntry { made_at, entry } in entries.take(id.0)? {
                game = game.after(&entry.0, made_at).map_err(Failure::damaged)?;
            }
            Ok(game)
        };
        Ok(wanted.into_iter().map(replay).collect())
    }
}
