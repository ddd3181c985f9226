//! Takes seeks and challenges away from players who can no longer keep them.

use protocol::PlayerId;
use sqlx::AssertSqlSafe;

use crate::db::{Change, News, player_list, rows, sql};
use crate::failure::Result;

#[derive(Clone, Copy)]
pub enum Withdrawal {
    /// They have started a live game: the live offers that they made.
    Seated,
    /// They have gone offline: those, and the live challenges to them.
    Offline,
    /// They were guests, and will not be back: all.
    Gone,
}

pub async fn withdraw(
    change: &mut Change<'_>,
    players: &[PlayerId],
    why: Withdrawal,
) -> Result<()> {
    let list = player_list(players);
    let (least_live, rivals) = match why {
        Withdrawal::Seated => (1, "(NULL)"),
        Withdrawal::Offline => (1, list.as_str()),
        Withdrawal::Gone => (0, list.as_str()),
    };
    let text = format!("DELETE FROM seeks WHERE live >= {least_live} AND player IN {list}");
    sql!(AssertSqlSafe(text)).persistent(false).execute(&mut **change).await?;
    let text = format!(
        "DELETE FROM challenges WHERE live >= {least_live} AND (challenger IN {list} OR rival IN {rivals})
        RETURNING challenger, rival"
    );
    let pairs: Vec<(i64, i64)> =
        rows!(AssertSqlSafe(text)).persistent(false).fetch_all(&mut **change).await?;
    let concerned = pairs.into_iter().flat_map(<[i64; 2]>::from).map(PlayerId);
    change
        .announce(concerned.chain(players.iter().copied()).map(News::Player).chain([News::Lobby]));
    Ok(())
}
