//! Players: who they are, whom they know, and what they have won.

mod purse;
pub mod rankings;

mod relations;

use protocol::{Cause, GameId, PlayerId, Room};

pub use purse::buy;

pub use relations::{forget_challenges, is_blocked, mute, relate};

use crate::db::{Change, News, values};
use crate::failure::{Result, require};

/// Locks the players' rows, and refuses if one is missing.
pub async fn lock(change: &mut Change<'_>, players: &[PlayerId]) -> Result<()> {
    Ok(require(change.lock(players).await? == players.len(), Cause::NoSuchPlayer)?)
}

/// Announces a change to wherever the name of `player` is shown.
pub async fn announce_person(change: &mut Change<'_>, player: PlayerId) -> Result<()> {
    let acquainted = values!(
        "SELECT other FROM relations WHERE player = $1
         UNION SELECT player FROM relations WHERE other = $1
         UNION SELECT rival FROM challenges WHERE challenger = $1
         UNION SELECT challenger FROM challenges WHERE rival = $1
        UNION SELECT player FROM seats WHERE player IS NOT NULL
            AND game IN (SELECT game FROM seats WHERE player = $1 AND fortune IS NULL)",
        player.0,
    );
    let acquainted: Vec<i64> = acquainted.fetch_all(&mut **change).await?;
    let games =
        values!("SELECT game FROM seats WHERE player = $1 ORDER BY game DESC LIMIT 200", player.0);
    let games: Vec<i64> = games.fetch_all(&mut **change).await?;
    change.announce(acquainted.into_iter().map(PlayerId).chain([player]).map(News::Player));
    let shown_in = |game| [News::Seats(game), News::Chat(Room::Game(game))];
    change.announce(games.into_iter().map(GameId).flat_map(shown_in));
    change.announce([News::Lobby, News::Chat(Room::Lobby)]);
    Ok(())
}
