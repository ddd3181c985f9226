use battleship::PerPower;
use protocol::{
    Cause, Challenge, Contact, Me, Pairing, Person, PlayerId, Relation, Role, Terms, Wish,
};
use sqlx::FromRow;

use super::topic::Load;
use crate::db::{Db, Json, PairingRow, PersonRow, Word, convert, rows, values};
use crate::failure::Result;

/// What only a player's own connections may know.
pub struct Private {
    pub me: Me,
    /// The hashes of the cookies that are valid.
    pub sign_ins: Vec<String>,
}

/// One for each of the player's sign-ins.
#[derive(FromRow)]
struct PlayerRow {
    name: String,
    role: Word<Role>,
    muted: i64,
    #[sqlx(try_from = "i64")]
    points: u32,
    #[sqlx(try_from = "i64")]
    purse: u32,
    inventory: Json<PerPower>,
    recovery_codes: i64,
    token_hash: String,
    seek_count: i64,
    relation_count: i64,
    challenge_count: i64,
    game_count: i64,
}

#[derive(FromRow)]
struct ContactRow {
    #[sqlx(flatten)]
    person: PersonRow,
    my_wish: Option<Word<Wish>>,
    their_wish: Option<Word<Wish>>,
    connections: i64,
}

#[derive(FromRow)]
struct ChallengeRow {
    challenger: i64,
    terms: Json<Terms>,
    #[sqlx(flatten)]
    other: PersonRow,
}

impl Load for Private {
    type Key = PlayerId;

    async fn load(db: &Db, id: PlayerId, _: Option<&Self>) -> Result<Self> {
        // Most players have nothing in most lists, and the counts save asking for those.
        let player = rows!(
            "SELECT name, role, muted, points, purse, inventory, token_hash,
                CAST(CASE WHEN recovery_code IS NULL THEN 0 ELSE 1 END AS BIGINT) AS recovery_codes,
                (SELECT COUNT(*) FROM seeks WHERE seeks.player = $1) AS seek_count,
                 (SELECT COUNT(*) FROM relations r WHERE r.player = $1 OR other = $1) AS relation_count,
                 (SELECT COUNT(*) FROM challenges WHERE challenger = $1 OR rival = $1) AS challenge_count,
                 (SELECT COUNT(*) FROM seats WHERE seats.player = $1 AND fortune IS NULL) AS game_count
             FROM players JOIN sign_ins ON sign_ins.player = id WHERE id = $1",
            id.0,
        );
        let mut rows: Vec<PlayerRow> = player.fetch_all(db.read()).await?;
        let sign_ins = rows.iter().map(|row| row.token_hash.clone()).collect();
        let row = rows.pop().ok_or(Cause::NoSuchPlayer)?;
        let myself = Person { id, name: row.name.clone(), guest: row.role.0 == Role::Guest };
        let seeks = if row.seek_count > 0 { seeks(db, id).await? } else { Vec::new() };
        let me = Me {
            id,
            name: row.name,
            role: row.role.0,
            muted: row.muted != 0,
            points: row.points,
            purse: row.purse,
            inventory: row.inventory.0,
            contacts: if row.relation_count > 0 { contacts(db, id).await? } else { Vec::new() },
            challenges: if row.challenge_count > 0 {
                challenges(db, &myself).await?
            } else {
                Vec::new()
            },
            seeking: seeks.last().copied(),
            seeks,
            has_recovery_code: row.recovery_codes > 0,
            games: if row.game_count > 0 { games(db, id).await? } else { Vec::new() },
        };
        Ok(Self { me, sign_ins })
    }
}

async fn seeks(db: &Db, me: PlayerId) -> Result<Vec<Terms>> {
    let seeks = values!("SELECT terms FROM seeks WHERE player = $1 ORDER BY made_at", me.0);
    Ok(seeks.fetch_all(db.read()).await?.into_iter().map(|Json(terms)| terms).collect())
}

async fn games(db: &Db, me: PlayerId) -> Result<Vec<Pairing>> {
    let games = rows!(
        "SELECT * FROM pairings
         WHERE id IN (SELECT game FROM seats WHERE player = $1 AND fortune IS NULL) ORDER BY id",
        me.0,
    );
    Ok(convert::<PairingRow, _>(games.fetch_all(db.read()).await?))
}

async fn contacts(db: &Db, me: PlayerId) -> Result<Vec<Contact>> {
    // Nobody is told that they are blocked, so the second half asks only for friendly wishes.
    let known = rows!(
        "SELECT id, name, role, mine.wish AS my_wish, theirs.wish AS their_wish,
             (SELECT COUNT(*) FROM online WHERE online.player = id) AS connections
         FROM players
         LEFT JOIN relations mine ON mine.player = $1 AND mine.other = id
         LEFT JOIN relations theirs ON theirs.player = id AND theirs.other = $1
         WHERE id IN (SELECT other FROM relations WHERE player = $1
             UNION SELECT player FROM relations WHERE other = $1 AND wish = 'friend')
         ORDER BY name, id",
        me.0,
    );
    let contact = |ContactRow { person, my_wish, their_wish, connections }| {
        let relation = match (my_wish, their_wish) {
            (Some(Word(Wish::Block)), _) => Relation::Blocked,
            (Some(Word(Wish::Friend)), Some(Word(Wish::Friend))) => {
                Relation::Friend { online: connections > 0 }
            }
            (Some(Word(Wish::Friend)), _) => Relation::Asked,
            _ => Relation::Asking,
        };
        Contact { person: person.into(), relation }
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
    let challenge = |ChallengeRow { challenger, terms, other }| {
        let (me, other) = (me.clone(), Person::from(other));
        let (from, to) = if challenger == me.id.0 { (me, other) } else { (other, me) };
        Challenge { from, to, terms: terms.0 }
    };
    Ok(standing.fetch_all(db.read()).await?.into_iter().map(challenge).collect())
}
