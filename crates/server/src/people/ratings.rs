//! Writes the table `standings`. The caller holds the player's lock.

use protocol::{Fortune, Kind, PlayerId};
use skillratings::glicko2::Glicko2Rating;

use crate::db::{Change, rows, sql, word};
use crate::failure::Result;

pub async fn rating(
    change: &mut Change<'_>,
    player: PlayerId,
    kind: Kind,
) -> Result<Glicko2Rating> {
    let text =
        "SELECT rating, deviation, volatility FROM standings WHERE player = $1 AND kind = $2";
    let stored: Option<(f64, f64, f64)> =
        rows!(text, player.0, word(kind)).fetch_optional(&mut **change).await?;
    Ok(stored.map(Glicko2Rating::from).unwrap_or_default())
}

/// `rerated` is the new rating, after a rated game. No other game is counted.
pub async fn count_result(
    change: &mut Change<'_>,
    player: PlayerId,
    kind: Kind,
    fortune: Fortune,
    before: Glicko2Rating,
    rerated: Option<Glicko2Rating>,
) -> Result<()> {
    let Glicko2Rating { rating, deviation, volatility } = rerated.unwrap_or(before);
    let counts = |counted| i64::from(rerated.is_some() && fortune == counted);
    let count = sql!(
        "INSERT INTO standings SELECT id, $2, $3, $4, $5, $6, $7, $8, $9,
             CASE WHEN email IS NULL THEN 0 ELSE 1 END FROM players WHERE id = $1
         ON CONFLICT (player, kind) DO UPDATE SET rating = $3, deviation = $4, volatility = $5,
             rated = standings.rated + $6, wins = standings.wins + $7,
             losses = standings.losses + $8, draws = standings.draws + $9",
        player.0,
        word(kind),
        rating,
        deviation,
        volatility,
        i64::from(rerated.is_some()),
        counts(Fortune::Win),
        counts(Fortune::Loss),
        counts(Fortune::Draw),
    );
    count.execute(&mut **change).await?;
    Ok(())
}
