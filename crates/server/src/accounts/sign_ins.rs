//! Identity is a random cookie. The database has only its hash.

use protocol::PlayerId;
use sha2::{Digest, Sha256};

use crate::app::App;
use crate::db::{Change, News, sql};
use crate::failure::Result;
use crate::id;

/// The value of a cookie.
pub struct Token(pub String);

impl Token {
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

pub struct SignIn {
    pub player: PlayerId,
    pub token: Token,
}

pub async fn find(app: &App, token: Option<Token>) -> Result<Option<SignIn>> {
    let Some(token) = token else { return Ok(None) };
    let player = app.cache.cookies.topic(Sha256::digest(&token.0).into()).get(&app.db).await?.0;
    Ok(player.map(|player| SignIn { player, token }))
}

pub async fn begin(change: &mut Change<'_>, player: PlayerId) -> Result<SignIn> {
    let token = Token((0..4).map(|_| format!("{:016x}", id::random())).collect());
    sql!("INSERT INTO sign_ins VALUES ($1, $2)", token.hash(), player.0)
        .execute(&mut **change)
        .await?;
    change.announce([News::Player(player)]);
    Ok(SignIn { player, token })
}

/// The news closes the sockets that used it.
pub async fn end(change: &mut Change<'_>, SignIn { player, token }: &SignIn) -> Result<()> {
    sql!("DELETE FROM sign_ins WHERE token_hash = $1", token.hash()).execute(&mut **change).await?;
    change.announce([News::Player(*player)]);
    Ok(())
}

pub async fn end_all(change: &mut Change<'_>, player: PlayerId) -> Result<()> {
    sql!("DELETE FROM sign_ins WHERE player = $1", player.0).execute(&mut **change).await?;
    change.announce([News::Player(player)]);
    Ok(())
}
