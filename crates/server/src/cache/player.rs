use battleship::PerPower;
use protocol::{Cause, Challenge, Contact, Me, Person, PlayerId, Relation, Role, Terms, Wish};
use sqlx::FromRow;

use super::topic::{Load, Wanted};
use crate::db::{Db, Grouped, Json, PairingRow, PersonRow, Word, convert};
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

#[derive(FromRow)]
struct SeekRow {
    terms: Json<Terms>,
}

const PLAYERS: &str = "SELECT id AS owner, name, role, muted, points, purse, inventory, token_hash,
        CAST(CASE WHEN recovery_code IS NULL THEN 0 ELSE 1 END AS BIGINT) AS recovery_codes
    FROM players JOIN sign_ins ON player = id WHERE id {ids}";

/// Nobody is told that they are blocked, so the second half asks only for friendly wishes.
const CONTACTS: &str =
    "SELECT owner, id, name, role, mine.wish AS my_wish, theirs.wish AS their_wish,
        (SELECT COUNT(*) FROM online WHERE online.player = id) AS connections
    FROM (
        SELECT player AS owner, other AS known FROM relations WHERE player {ids}
        UNION SELECT other, player FROM relations WHERE other {ids} AND wish = 'friend'
    ) pairs JOIN players ON id = known
    LEFT JOIN relations mine ON mine.player = owner AND mine.other = id
    LEFT JOIN relations theirs ON theirs.player = id AND theirs.other = owner
    ORDER BY name, id";

const CHALLENGES: &str = "SELECT owner, challenger, terms, id, name, role FROM (
        SELECT challenger AS owner, rival AS other, challenger, terms FROM challenges WHERE challenger {ids}
        UNION ALL SELECT rival, challenger, challenger, terms FROM challenges WHERE rival {ids}
    ) pairs JOIN players ON id = other ORDER BY id";

const SEEKS: &str = "SELECT player AS owner, terms FROM seeks WHERE player {ids} ORDER BY made_at";

const GAMES: &str = "SELECT player AS owner, pairings.* FROM seats JOIN pairings ON id = game
    WHERE player {ids} AND fortune IS NULL ORDER BY id";

impl Load for Private {
    type Key = PlayerId;

    async fn load(db: &Db, wanted: Vec<Wanted<Self>>) -> Result<Vec<Result<Self>>> {
        let ids = || wanted.iter().map(|(id, _)| id.0);
        let mut players: Grouped<PlayerRow> =
            db.for_ids(PLAYERS, ids()).fetch_grouped(db.read()).await?;
        let mut games: Grouped<PairingRow> =
            db.for_ids(GAMES, ids()).fetch_grouped(db.read()).await?;
        let mut contacts: Grouped<ContactRow> =
            db.for_ids(CONTACTS, ids()).fetch_grouped(db.read()).await?;
        let mut challenges: Grouped<ChallengeRow> =
            db.for_ids(CHALLENGES, ids()).fetch_grouped(db.read()).await?;
        let mut seeks: Grouped<SeekRow> = db.for_ids(SEEKS, ids()).fetch_grouped(db.read()).await?;
        let private = |id| {
            let mut rows = players.take(id)?;
            let sign_ins = rows.iter().map(|row| row.token_hash.clone()).collect();
            let row = rows.pop().ok_or(Cause::NoSuchPlayer)?;
            let myself = Person {
                id: PlayerId(id),
                name: row.name.clone(),
                guest: row.role.0 == Role::Guest,
            };
            let seeks: Vec<_> = seeks.take(id)?.into_iter().map(|seek| seek.terms.0).collect();
            let me = Me {
                id: myself.id,
                name: row.name,
                role: row.role.0,
                muted: row.muted != 0,
                points: row.points,
                purse: row.purse,
                inventory: row.inventory.0,
                contacts: convert(contacts.take(id)?),
                challenges: challenges.take(id)?.into_iter().map(|row| row.of(&myself)).collect(),
                seeking: seeks.last().copied(),
                seeks,
                games: convert(games.take(id)?),
                has_recovery_code: row.recovery_codes > 0,
            };
            Ok(Self { me, sign_ins })
        };
        Ok(ids().map(private).collect())
    }
}

impl From<ContactRow> for Contact {
    fn from(ContactRow { person, my_wish, their_wish, connections }: ContactRow) -> Self {
        let relation = match (my_wish, their_wish) {
            (Some(Word(Wish::Block)), _) => Relation::Blocked,
            (Some(Word(Wish::Friend)), Some(Word(Wish::Friend))) => {
                Relation::Friend { online: connections > 0 }
            }
            (Some(Word(Wish::Friend)), _) => Relation::Asked,
            _ => Relation::Asking,
        };
        Self { person: person.into(), relation }
    }
}

impl ChallengeRow {
    fn of(self, me: &Person) -> Challenge {
        let (me, other) = (me.clone(), Person::from(self.other));
        let (from, to) = if self.challenger == me.id.0 { (me, other) } else { (other, me) };
        Challenge { from, to, terms: self.terms.0 }
    }
}
