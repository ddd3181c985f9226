use protocol::{Lobby, Seek, Terms};
use sqlx::FromRow;

use super::topic::{Load, Wanted};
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

/// The lobby, and a number that grows only when it is not as it was.
pub struct NumberedLobby {
    pub number: u32,
    pub lobby: Lobby,
}

impl Load for NumberedLobby {
    type Key = ();

    async fn load(db: &Db, wanted: Vec<Wanted<Self>>) -> Result<Vec<Result<Self>>> {
        let lobby = read(db).await?;
        let numbered = |((), known): Wanted<Self>| {
            let number =
                known.map_or(0, |known| known.number.wrapping_add((known.lobby != lobby).into()));
            Ok(Self { number, lobby: lobby.clone() })
        };
        Ok(wanted.into_iter().map(numbered).collect())
    }
}

async fn read(db: &Db) -> Result<Lobby> {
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
    Ok(Lobby {
        online_count: online_count as u32,
        online: convert(online),
        seeks: seeks.into_iter().map(seek).collect(),
        games: convert(games),
    })
}
