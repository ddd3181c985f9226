//! Leaderboards and profiles. Each finds its page in an index before it joins anything.

use protocol::{
    Me, PAGE_LENGTH, Page, PastGame, PlayerId, Profile, Ranked, Ranking, Role, Standing,
};

use super::{no_such_player, person};
use crate::db::{Db, from_word, id_list, offset, page, rows, word};
use crate::failure::{Failure, Result};
use crate::games::{PairingRow, pairing};
use crate::id;

/// A rating with a deviation above this is little more than a guess.
const PROVISIONAL_ABOVE: f64 = 110.0;
const LIMIT: i64 = PAGE_LENGTH as i64 + 1;

type StandingRow = (String, f64, f64, i64, i64, i64);

fn standing((kind, rating, deviation, wins, losses, draws): StandingRow) -> Result<Standing> {
    Ok(Standing {
        kind: from_word(&kind)?,
        rating: rating.round() as i32,
        provisional: deviation > PROVISIONAL_ABOVE,
        wins: wins as u32,
        losses: losses as u32,
        draws: draws as u32,
    })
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
    page(best.fetch_all(db.read()).await?, |row: (i64, String, String, _, _, _, _, _, _)| {
        let standing = standing((row.3, row.4, row.5, row.6, row.7, row.8))?;
        let person = person(row.0, row.1, &row.2);
        Ok(Ranked { person, score: standing.rating, standing: Some(standing) })
    })
}

async fn high_scores(db: &Db, number: u32) -> Result<Page<Ranked>> {
    let best = rows!(
        "SELECT id, name, role, points FROM players WHERE id IN (
             SELECT id FROM players WHERE email IS NOT NULL AND points > 0
             ORDER BY points DESC, id LIMIT $1 OFFSET $2
         ) ORDER BY points DESC, id",
        LIMIT,
        offset(number),
    );
    page(
        best.fetch_all(db.read()).await?,
        |(id, name, role, points): (i64, String, String, i64)| {
            Ok(Ranked { person: person(id, name, &role), score: points as i32, standing: None })
        },
    )
}

pub async fn profile(db: &Db, me: &Me, player: PlayerId) -> Result<Profile> {
    let row = rows!("SELECT name, role, points, muted FROM players WHERE id = $1", player.0);
    let (name, role, points, muted): (String, String, i64, i64) =
        row.fetch_optional(db.read()).await?.ok_or_else(no_such_player)?;
    let standings = rows!(
        "SELECT kind, rating, deviation, wins, losses, draws FROM standings WHERE player = $1
         ORDER BY wins + losses + draws DESC, kind",
        player.0,
    );
    let standings = standings.fetch_all(db.read()).await?;
    Ok(Profile {
        person: person(player.0, name, &role),
        points: points as u32,
        muted: (me.role == Role::Administrator).then_some(muted != 0),
        standings: standings.into_iter().map(standing).collect::<Result<_>>()?,
    })
}

pub async fn past_games(db: &Db, player: PlayerId, number: u32) -> Result<Page<PastGame>> {
    let seats = rows!(
        "SELECT game, fortune, rating_change FROM seats WHERE player = $1 AND fortune <> 'none'
         ORDER BY game DESC LIMIT $2 OFFSET $3",
        player.0,
        LIMIT,
        offset(number),
    );
    let seats: Vec<(i64, String, Option<i64>)> = seats.fetch_all(db.read()).await?;
    let text =
        format!("SELECT * FROM pairings WHERE id IN {}", id_list(seats.iter().map(|seat| seat.0)));
    let games: Vec<PairingRow> =
        rows!(sqlx::AssertSqlSafe(text)).persistent(false).fetch_all(db.read()).await?;
    page(seats, |(game, fortune, rating_change)| {
        let row = games.iter().find(|row| row.0 == game).cloned();
        Ok(PastGame {
            pairing: pairing(row.ok_or_else(|| Failure::damaged("a seat without a game"))?)?,
            began: id::birth_ms(game),
            fortune: from_word(&fortune)?,
            rating_change: rating_change.map(|change| change as i32),
        })
    })
}
