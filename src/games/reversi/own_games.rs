//! The Reversi games that were played in this browser.

use protocol::Kind;
use reversi::Position;

use crate::library::{self, Cursor, Filter};
use crate::storage;
use crate::table::FiledGame;

/// The page is drawn between two batches.
const BATCH: usize = 200;

/// About `limit` of the latest, the newest first. Without storage there are none.
pub async fn own_games(limit: usize) -> Vec<FiledGame<Position>> {
    let filter = Filter { kind: Some(Kind::Reversi), ..Filter::default() };
    let (mut games, mut from, batch) = (Vec::new(), None, BATCH.min(limit));
    loop {
        let records = library::list(filter, from, batch + 1).await.unwrap_or_default();
        let filed = records.iter().take(batch).filter_map(|it| storage::decode(&it.game).ok());
        games.extend(filed.filter(|filed: &FiledGame<Position>| !filed.is_studied));
        from = records.get(batch).map(Cursor::from);
        if from.is_none() || games.len() >= limit {
            return games;
        }
    }
}
