use protocol::{Challenge, Contact, Me, Person, PlayerId, Relation, Role};

use super::{no_such_player, person};
use crate::db::{Db, from_json, from_word, rows, values};
use crate::failure::Result;
use crate::games::{PairingRow, pairing};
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
        let player = rows!(
            "SELECT name, role, muted, points, purse, inventory, terms
             FROM players LEFT JOIN seeks ON player = id WHERE id = $1",
            id.0,
        );
        let player: (String, String, i64, i64, i64, String, Option<String>) =
            player.fetch_optional(db.read()).await?.ok_or_else(no_such_player)?;
        let (name, role, muted, points, purse, inventory, seeking) = player;
        let role = from_word(&role)?;
        let myself = Person { id, name: name.clone(), guest: role == Role::Guest };

        let games = rows!(
            "SELECT * FROM pairings
             WHERE id IN (SELECT game FROM seats WHERE player = $1 AND fortune IS NULL) ORDER BY id",
            id.0,
        );
        let games: Vec<PairingRow> = games.fetch_all(db.read()).await?;
        let sign_ins = values!("SELECT token_hash FROM sign_ins WHERE player = $1", id.0);
        let me = Me {
            id,
            name,
            role,
            muted: muted != 0,
            points: points as u32,
            purse: purse as u32,
            inventory: from_json(&inventory)?,
            contacts: contacts(db, id).await?,
            challenges: challenges(db, &myself).await?,
            seeking: seeking.as_deref().map(from_json).transpose()?,
            games: games.into_iter().map(pairing).collect::<Result<_>>()?,
        };
        Ok(Self { me, sign_ins: sign_ins.fetch_all(db.read()).await? })
    }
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
