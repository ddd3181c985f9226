//! Clears out what nobody will miss.

use std::time::Duration;

use crate::app::App;
use crate::db::sql;
use crate::failure::Result;
use crate::id::older_than;
use crate::offers;

const DAY: Duration = Duration::from_secs(24 * 3600);
const CHAT_DAYS: u32 = 30;
const GUEST_DAYS: u32 = 90;
const OFFER_DAYS: u32 = 14;

/// From when it was made. Longer than an invitation and both first moves can take.
const CALLED_OFF_DAYS: u32 = 60;

pub async fn sweep(app: &App) -> Result<()> {
    let long_gone = app.uptime.now() - (DAY * GUEST_DAYS).as_millis() as i64;
    // Each deletes a few rows at a time, so that no move waits long for the database.
    for (statement, before) in [
        (
            "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE id < $1 LIMIT 200)",
            older_than(DAY * CHAT_DAYS),
        ),
        (
            "DELETE FROM entries WHERE game IN (SELECT id FROM games JOIN entries ON game = id
             WHERE phase = 'called off' AND id < $1 LIMIT 200)",
            older_than(DAY * CALLED_OFF_DAYS),
        ),
        (
            "DELETE FROM games WHERE id IN (SELECT id FROM games
             WHERE phase = 'called off' AND id < $1
             AND NOT EXISTS (SELECT 1 FROM entries WHERE game = id) LIMIT 200)",
            older_than(DAY * CALLED_OFF_DAYS),
        ),
        (
            "DELETE FROM presence WHERE (player, process) IN
             (SELECT player, process FROM presence WHERE left_at < $1 LIMIT 200)",
            long_gone,
        ),
        (
            "DELETE FROM players WHERE id IN (SELECT id FROM players
             WHERE email IS NULL AND id < $1
             AND NOT EXISTS (SELECT 1 FROM presence WHERE player = id) LIMIT 200)",
            older_than(DAY * GUEST_DAYS),
        ),
    ] {
        loop {
            let mut change = app.db.begin().await?;
            let cleared = sql!(statement, before).execute(&mut *change).await?.rows_affected();
            change.commit().await?;
            if cleared == 0 {
                break;
            }
        }
    }
    let mut change = app.db.begin().await?;
    let before = app.uptime.now() - (DAY * OFFER_DAYS).as_millis() as i64;
    offers::expire(&mut change, before).await?;
    change.commit().await
}
