//! Friends, blocks and mutes.

use protocol::{Cause, MAX_CONTACTS, PlayerId, Wish};
use sqlx::{Any, Executor};

use super::lock;
use crate::app::App;
use crate::db::{Change, News, rows, sql, word};
use crate::failure::{Result, require};

pub async fn relate(app: &App, me: PlayerId, other: PlayerId, wish: Wish) -> Result<()> {
    require(me != other, Cause::ThatIsYou)?;
    let mut change = app.db.begin().await?;
    lock(&mut change, &[me, other]).await?;
    let forget = "DELETE FROM relations WHERE player = $1 AND other = $2";
    sql!(forget, me.0, other.0).execute(&mut *change).await?;
    if wish != Wish::Friend {
        let unfriend = "DELETE FROM relations WHERE player = $1 AND other = $2 AND wish = 'friend'";
        sql!(unfriend, other.0, me.0).execute(&mut *change).await?;
    }
    if wish != Wish::Nothing {
        let counts = rows!(
            "SELECT (SELECT COUNT(*) FROM relations WHERE player = $1),
                 (SELECT COUNT(*) FROM relations WHERE other = $2 AND wish = 'friend')",
            me.0,
            other.0,
        );
        let (mine, theirs): (i64, i64) = counts.fetch_one(&mut *change).await?;
        let most = MAX_CONTACTS as i64;
        let fits = mine < most && (wish == Wish::Block || theirs < most);
        require(fits, Cause::TooManyContacts)?;
        let text = "INSERT INTO relations VALUES ($1, $2, $3)";
        sql!(text, me.0, other.0, word(wish)).execute(&mut *change).await?;
    }
    if wish == Wish::Block {
        forget_challenges(&mut change, me, other).await?;
    }
    change.announce([me, other].map(News::Player));
    change.commit().await
}

/// In both directions.
pub async fn forget_challenges(
    change: &mut Change<'_>,
    one: PlayerId,
    other: PlayerId,
) -> Result<()> {
    let forget = sql!(
        "DELETE FROM challenges
         WHERE challenger = $1 AND rival = $2 OR challenger = $2 AND rival = $1",
        one.0,
        other.0,
    );
    if forget.execute(&mut **change).await?.rows_affected() > 0 {
        change.announce([one, other].map(News::Player));
    }
    Ok(())
}

/// Whether either has blocked the other.
pub async fn is_blocked(
    db: impl Executor<'_, Database = Any>,
    one: PlayerId,
    other: PlayerId,
) -> Result<bool> {
    let block = sql!(
        "SELECT 1 FROM relations
         WHERE wish = 'block' AND (player = $1 AND other = $2 OR player = $2 AND other = $1)",
        one.0,
        other.0,
    );
    Ok(block.fetch_optional(db).await?.is_some())
}

pub async fn mute(app: &App, player: PlayerId, muted: bool) -> Result<()> {
    let mut change = app.db.begin().await?;
    lock(&mut change, &[player]).await?;
    let text = "UPDATE players SET muted = $2 WHERE id = $1";
    sql!(text, player.0, i64::from(muted)).execute(&mut *change).await?;
    change.announce([News::Player(player)]);
    change.commit().await
}
