//! Leaderboards and profiles. Each finds its page in an index before it joins anything.

use protocol::{
    Cause, Fortune, Kind, Me, PAGE_LENGTH, Page, Pairing, PastGame, PlayerId, Profile, Ranked,
    Ranking, Rated, Role, Standing, Terms,
};
use sqlx::FromRow;

use crate::db::{Db, Json, PairingRow, PersonRow, Word, convert, offset, page, rows, word};
use crate::failure::{Failure, Result};
use crate::id;

/// A rating with a deviation above this is little more than a guess.
const PROVISIONAL_ABOVE: f64 = 110.0;
const RATINGS_SHOWN: i64 = 400;

const LIMIT: i64 = PAGE_LENGTH as i64 + 1;

#[derive(FromRow)]
struct StandingRow {
    kind: Word<Kind>,
    rating: f64,
    deviation: f64,
    #[sqlx(try_from = "i64")]
    wins: u32,
    #[sqlx(try_from = "i64")]
    losses: u32,
    #[sqlx(try_from = "i64")]
    draws: u32,
}

impl From<StandingRow> for Standing {
    fn from(StandingRow { kind, rating, deviation, wins, losses, draws }: StandingRow) -> Self {
        let provisional = deviation > PROVISIONAL_ABOVE;
        Self { kind: kind.0, rating: rating.round() as i32, provisional, wins, losses, draws }
    }
}

#[derive(FromRow)]
struct RatedRow {
    #[sqlx(flatten)]
    person: PersonRow,
    #[sqlx(flatten)]
    standing: StandingRow,
}

impl From<RatedRow> for Ranked {
    fn from(row: RatedRow) -> Self {
        let standing = Standing::from(row.standing);
        Self { person: row.person.into(), score: standing.rating, standing: Some(standing) }
    }
}

#[derive(FromRow)]
struct PointsRow {
    #[sqlx(flatten)]
    person: PersonRow,
    points: i64,
    muted: i64,
}

impl From<PointsRow> for Ranked {
    fn from(row: PointsRow) -> Self {
        Self { person: row.person.into(), score: row.points as i32, standing: None }
    }
}

#[derive(FromRow)]
struct ResultRow {
    game: i64,
    fortune: Word<Fortune>,
    rating_change: Option<i64>,
}

pub async fn ranking(db: &Db, ranking: Ranking, number: u32) -> Result<Page<Ranked>> {
    let Ranking::Rating(kind) = ranking else { return high_scores(db, number).await };
    let best = rows!(
        "SELECT id, name, role, kind, rating, deviation, wins, losses, draws
         FROM (SELECT player FROM standings WHERE kind = $1 AND member = 1 AND rated > 0
             ORDER BY rating DESC, player LIMIT $2 OFFSET $3) best
         JOIN standings ON standings.player = best.player AND kind = $1
         JOIN players ON id = best.player ORDER BY rating DESC, id",
        word(kind),
        LIMIT,
        offset(number),
    );
    Ok(page::<RatedRow, _>(best.fetch_all(db.read()).await?))
}

async fn high_scores(db: &Db, number: u32) -> Result<Page<Ranked>> {
    let best = rows!(
        "SELECT id, name, role, points, muted FROM players WHERE id IN (
             SELECT id FROM players WHERE email IS NOT NULL AND points > 0
             ORDER BY points DESC, id LIMIT $1 OFFSET $2
         ) ORDER BY points DESC, id",
        LIMIT,
        offset(number),
    );
    Ok(page::<PointsRow, _>(best.fetch_all(db.read()).await?))
}

pub async fn profile(db: &Db, me: &Me, player: PlayerId) -> Result<Profile> {
    let row = rows!("SELECT id, name, role, points, muted FROM players WHERE id = $1", player.0);
    let PointsRow { person, points, muted } =
        row.fetch_optional(db.read()).await?.ok_or(Cause::NoSuchPlayer)?;
    let standings = rows!(
        "SELECT kind, rating, deviation, wins, losses, draws FROM standings WHERE player = $1
         ORDER BY wins + losses + draws DESC, kind",
        player.0,
    );
    let standings: Vec<StandingRow> = standings.fetch_all(db.read()).await?;
    Ok(Profile {
        person: person.into(),
        points: points as u32,
        muted: (me.role == Role::Administrator).then_some(muted != 0),
        standings: convert(standings),
        ratings: ratings(db, player).await?,
    })
}

async fn ratings(db: &Db, player: PlayerId) -> Result<Vec<Rated>> {
    let latest = rows!(
        "SELECT terms, rating, rating_change FROM (
            SELECT game, rating, rating_change, ended FROM seats
            WHERE player = $1 AND rating_change IS NOT NULL ORDER BY game DESC LIMIT $2
        ) latest JOIN games ON id = game ORDER BY COALESCE(ended, game)",
        player.0,
        RATINGS_SHOWN,
    );
    let rated = |(Json(terms), before, change): (Json<Terms>, i64, i64)| Rated {
        kind: terms.kind(),
        before: before as i32,
        after: (before + change) as i32,
    };
    Ok(latest.fetch_all(db.read()).await?.into_iter().map(rated).collect())
}

pub async fn past_games(db: &Db, player: PlayerId, number: u32) -> Result<Page<PastGame>> {
    let seats = rows!(
        "SELECT game, fortune, rating_change FROM seats WHERE player = $1 AND fortune <> 'none'
         ORDER BY game DESC LIMIT $2 OFFSET $3",
        player.0,
        LIMIT,
        offset(number),
    );
    let Page::<ResultRow> { entries, more } =
        page::<ResultRow, _>(seats.fetch_all(db.read()).await?);
    let games = db
        .for_ids("SELECT * FROM pairings WHERE id {ids}", entries.iter().map(|result| result.game));
    let games: Vec<Pairing> = convert::<PairingRow, _>(games.fetch(db.read()).await?);
    let past = |ResultRow { game, fortune, rating_change }| {
        let pairing = games.iter().find(|pairing| pairing.id.0 == game).cloned();
        Ok(PastGame {
            pairing: pairing.ok_or_else(|| Failure::damaged("a seat without a game"))?,
            began: id::birth_ms(game),
            fortune: fortune.0,
            rating_change: rating_change.map(|change| change as i32),
        })
    };
    Ok(Page { entries: entries.into_iter().map(past).collect::<Result<_>>()?, more })
}
