use protocol::{Lobby, Seek};

use crate::db::{Db, from_json, rows, values};
use crate::failure::Result;
use crate::games::{PairingRow, pairing};
use crate::people::person;
use crate::topic::Subject;

const PEOPLE_SHOWN: i64 = 100;
const GAMES_SHOWN: i64 = 30;

impl Subject for Lobby {
    type Key = ();

    async fn load(db: &Db, (): (), _: Option<&Self>) -> Result<Self> {
        let count = values!("SELECT COUNT(DISTINCT player) FROM online");
        let online_count: i64 = count.fetch_one(db.read()).await?;
        let online = rows!(
            "SELECT id, name, role FROM players WHERE id IN (SELECT player FROM online)
             ORDER BY points DESC, id LIMIT $1",
            PEOPLE_SHOWN,
        );
        let online: Vec<(i64, String, String)> = online.fetch_all(db.read()).await?;
        let seeks = rows!(
            "SELECT id, name, role, terms FROM seeks JOIN players ON id = player
             ORDER BY made_at LIMIT $1",
            GAMES_SHOWN,
        );
        let seek = |(id, name, role, terms): (i64, String, String, String)| {
            Ok(Seek { person: person(id, name, &role), terms: from_json(&terms)? })
        };
        let seeks = seeks.fetch_all(db.read()).await?;
        let games = rows!(
            "SELECT * FROM pairings WHERE phase = 'running' ORDER BY id DESC LIMIT $1",
            GAMES_SHOWN,
        );
        let games: Vec<PairingRow> = games.fetch_all(db.read()).await?;
        Ok(Self {
            online_count: online_count as u32,
            online: online.into_iter().map(|(id, name, role)| person(id, name, &role)).collect(),
            seeks: seeks.into_iter().map(seek).collect::<Result<_>>()?,
            games: games.into_iter().map(pairing).collect::<Result<_>>()?,
        })
    }
}
