use protocol::{Challenge, Contact, Me, Pairing, Person, PlayerId, Relation};

use super::{no_such_player, person};
use crate::db::{Db, from_json, from_word, rows};
use crate::failure::Result;
use crate::games::pairing;
use crate::topic::Subject;

/// What only a player's own connections may know.
pub struct Private {
    pub me: Me,
    /// The hashes of the cookies that are valid.
    pub sign_ins: Vec<String>,
}

impl Subject for Private {
    type Key = PlayerId;

    async fn load(db: &Db, id: PlayerId, _: Option<&Self>) -> Result<Self> {
        // Most players have nothing in most lists, and the counts save asking for those.
        let player = rows!(
            "SELECT name, role, muted, points, purse, inventory, terms, token_hash,
                 (SELECT COUNT(*) FROM relations r WHERE r.player = $1 OR other = $1),
                 (SELECT COUNT(*) FROM challenges WHERE challenger = $1 OR rival = $1),
                 (SELECT COUNT(*) FROM seats WHERE seats.player = $1 AND fortune IS NULL)
             FROM players JOIN sign_ins ON sign_ins.player = id LEFT JOIN seeks ON seeks.player = id
             WHERE id = $1",
            id.0,
        );
        let mut rows: Vec<Row> = player.fetch_all(db.read()).await?;
        let sign_ins = rows.iter().map(|row| row.7.clone()).collect();
        let (name, role, muted, points, purse, inventory, seeking, _, known, challenged, seated) =
            rows.pop().ok_or_else(no_such_player)?;
        let myself = person(id.0, name.clone(), &role);
        let me = Me {
            id,
            name,
            role: from_word(&role)?,
            muted: muted != 0,
            points: points as u32,
            purse: purse as u32,
            inventory: from_json(&inventory)?,
            contacts: if known > 0 { contacts(db, id).await? } else { Vec::new() },
            challenges: if challenged > 0 { challenges(db, &myself).await? } else { Vec::new() },
            seeking: seeking.as_deref().map(from_json).transpose()?,
            games: if seated > 0 { games(db, id).await? } else { Vec::new() },
        };
        Ok(Self { me, sign_ins })
    }
}

type Row = (String, String, i64, i64, i64, String, Option<String>, String, i64, i64, i64);

async fn games(db: &Db, me: PlayerId) -> Result<Vec<Pairing>> {
    let games = rows!(
        "SELECT * FROM pairings
         WHERE id IN (SELECT game FROM seats WHERE player = $1 AND fortune IS NULL) ORDER BY id",
        me.0,
    );
    games.fetch_all(db.read()).await?.into_iter().map(pairing).collect()
}

async fn contacts(db: &Db, me: PlayerId) -> Result<Vec<Contact>> {
    // Nobody is told that they are blocked, so the second half asks only for friendly wishes.
    let known = rows!(
        "SELECT id, name, role, COALESCE(mine.wish, ''), COALESCE(theirs.wish, ''),
             (SELECT COUNT(*) FROM online WHERE online.player = id)
         FROM players
         LEFT JOIN relations mine ON mine.player = $1 AND mine.other = id
         LEFT JOIN relations theirs ON theirs.player = id AND theirs.other = $1
         WHERE id IN (SELECT other FROM relations WHERE player = $1
             UNION SELECT player FROM relations WHERE other = $1 AND wish = 'friend')
         ORDER BY name, id",
        me.0,
    );
    let contact =
        |(id, name, role, mine, theirs, online): (i64, String, String, String, String, i64)| {
            let relation = match (mine.as_str(), theirs.as_str()) {
                ("block", _) => Relation::Blocked,
                ("friend", "friend") => Relation::Friend { online: online > 0 },
                ("friend", _) => Relation::Asked,
                _ => Relation::Asking,
            };
            Contact { person: person(id, name, &role), relation }
        };
    Ok(known.fetch_all(db.read()).await?.into_iter().map(contact).collect())
}

async fn challenges(db: &Db, me: &Person) -> Result<Vec<Challenge>> {
    let standing = rows!(
        "SELECT challenger, terms, id, name, role FROM challenges
         JOIN players ON id = CASE WHEN challenger = $1 THEN rival ELSE challenger END
         WHERE challenger = $1 OR rival = $1 ORDER BY id",
        me.id.0,
    );
    let challenge = |(challenger, terms, id, name, role): (i64, String, i64, String, String)| {
        let (me, other) = (me.clone(), person(id, name, &role));
        let (from, to) = if challenger == id { (other, me) } else { (me, other) };
        Ok(Challenge { from, to, terms: from_json(&terms)? })
    };
    standing.fetch_all(db.read()).await?.into_iter().map(challenge).collect()
}
