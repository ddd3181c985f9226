use protocol::PlayerId;

use super::topic::{Load, Wanted};
use crate::db::Db;
use crate::failure::Result;

/// Whose a cookie is. Nobody watches it: it is a topic so that a rush of connections shares a query.
pub struct CookieOwner(pub Option<PlayerId>);

impl Load for CookieOwner {
    /// The cookie's hash.
    type Key = [u8; 32];

    async fn load(db: &Db, wanted: Vec<Wanted<Self>>) -> Result<Vec<Result<Self>>> {
        let owners = db.for_rows(
            "SELECT player, owner FROM {given} CROSS JOIN sign_ins WHERE token_hash = hash",
            "owner BIGINT, hash TEXT",
            wanted.iter().map(|(hash, _)| hex::encode(hash)).enumerate(),
        );
        let mut owners = owners.fetch_grouped(db.read()).await?;
        let owner = |index| Ok(Self(owners.take(index)?.pop().map(|(player,)| PlayerId(player))));
        Ok((0..wanted.len() as i64).map(owner).collect())
    }
}
