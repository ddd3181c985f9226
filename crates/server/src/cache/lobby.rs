use protocol::{Lobby, Seek, Terms};
use sqlx::FromRow;

use super::topic::Load;
use crate::db::{Db, Json, PairingRow, PersonRow, convert, rows, values};
use crate::failure::Result;

const PEOPLE_SHOWN: i64 = 100;
const GAMES_SHOWN: i64 = 30;

#[derive(FromRow)]
struct SeekRow {
    #[sqlx(flatten)]
    person: PersonRow,
    terms: Json<Terms>,
}

impl Load for Lobby {
    type Key = ();

    async fn load(db: &Db, (): (), _: Option<&Self>) -> Result<Self> {
        let count = values!("SELECT COUNT(DISTINCT player) FROM online");
        let online_count: i64 = count.fetch_one(db.read()).await?;
        let online = rows!(
            "SELECT id, name, role FROM players WHERE id IN (SELECT player FROM online)
             ORDER BY points DESC, id LIMIT $1",
            PEOPLE_SHOWN,
        );
        let online: Vec<PersonRow> = online.fetch_all(db.read()).await?;
        let seeks = rows!(
            "SELECT id, name, role, terms FROM seeks JOIN players ON id = player
             
            ORDER BY live DESC, made_at LIMIT $1",
            GAMES_SHOWN,
        );
        let seek = |SeekRow { person, terms }| Seek { person: person.into(), terms: terms.0 };
        let seeks = seeks.fetch_all(db.read()).await?;
        let games = rows!(
            "SELECT * FROM pairings WHERE phase = 'running' ORDER BY id DESC LIMIT $1",
            GAMES_SHOWN,
        );
        let games: Vec<PairingRow> = games.fetch_all(db.read()).await?;
        Ok(Self {
            online_count: online_count as u32,
            online: convert(online),
            seeks: seeks.into_iter().map(seek).collect(),
            games: convert(games),
        })
    }
}
