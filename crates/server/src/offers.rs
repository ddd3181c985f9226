//! Takes seeks and challenges away from players who can no longer keep them.

use protocol::PlayerId;

use crate::db::{Change, News, rows};
use crate::failure::Result;
use crate::referee::Moment;

#[derive(Clone, Copy)]
pub enum Withdrawal {
    /// They have gone offline: their offers of live games, and the live challenges to them.
    Offline,
    /// They were guests, and will not be back: all.
    Gone,
}

/// The caller holds the locks of the players.
pub async fn withdraw(
    change: &mut Change<'_>,
    players: &[PlayerId],
    why: Withdrawal,
) -> Result<()> {
    let which = match why {
        Withdrawal::Offline => "live = 1",
        Withdrawal::Gone => "TRUE",
    };
    for text in [
        format!("DELETE FROM seeks WHERE {which} AND player {{ids}} RETURNING player, player"),
        format!(
            "DELETE FROM challenges WHERE {which} AND (challenger {{ids}} OR rival {{ids}})
            RETURNING challenger, rival"
        ),
    ] {
        let delete = change.db.for_ids(&text, players.iter().map(|player| player.0));
        let deleted = delete.fetch(&mut **change).await?;
        announce(change, deleted);
    }
    Ok(())
}

/// Deletes the offers of days a move that were made `before`.
pub async fn expire(change: &mut Change<'_>, before: Moment) -> Result<()> {
    for text in [
        "DELETE FROM seeks WHERE live = 0 AND made_at < $1 RETURNING player, player",
        "DELETE FROM challenges WHERE live = 0 AND made_at < $1 RETURNING challenger, rival",
    ] {
        let deleted = rows!(text, before).fetch_all(&mut **change).await?;
        announce(change, deleted);
    }
    Ok(())
}

/// Tells the two players of each `deleted` offer, and the lobby.
fn announce(change: &mut Change<'_>, deleted: Vec<(i64, i64)>) {
    let concerned = deleted.into_iter().flat_map(<[i64; 2]>::from).map(PlayerId);
    change.announce(concerned.map(News::Player).chain([News::Lobby]));
}
