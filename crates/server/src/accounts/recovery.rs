//! The recovery code: a second secret that sets a new password, once.

use protocol::{Cause, Email, Password, RecoveryCode};

use super::sign_ins::{self, SignIn};
use super::{Secret, check_secret, confirm, passwords, set_password, switch_to};
use crate::app::App;
use crate::db::{News, sql};
use crate::failure::{Result, require};
use crate::id;

/// It asks for the password, so that whoever finds a browser logged in cannot take the account.
pub async fn renew_recovery_code(
    app: &App,
    current: Option<SignIn>,
    password: String,
) -> Result<RecoveryCode> {
    let (me, password_hash) = confirm(app, current, password).await?;
    let code = RecoveryCode::from_bytes(std::array::from_fn(|_| id::random() as u8));
    let text = code.to_string();
    let hash = app.limits.heavy(move || passwords::hash(&text)).await?;
    let mut change = app.db.begin().await?;
    let store = sql!(
        "UPDATE players SET recovery_code = $3 WHERE id = $1 AND password = $2",
        me.0,
        password_hash,
        hash
    );
    require(store.execute(&mut *change).await?.rows_affected() > 0, Cause::WrongPassword)?;
    change.announce([News::Player(me)]);
    change.commit().await.map(|()| code)
}

pub(super) async fn recover(
    app: &App,
    current: Option<SignIn>,
    email: &Email,
    code: &RecoveryCode,
    new: Password,
) -> Result<SignIn> {
    let account = check_secret(app, email, Secret::RecoveryCode, code.to_string()).await?;
    let (me, code_hash) = account.ok_or(Cause::WrongEmailOrCode)?;
    let hash = app.limits.heavy(move || passwords::hash(&new)).await?;
    let mut change = switch_to(app, current, me).await?;
    // Of two who bring the same code at once, one is refused.
    let unused = sql!(
        "UPDATE players SET muted = muted WHERE id = $1 AND recovery_code = $2",
        me.0,
        code_hash
    );
    require(unused.execute(&mut *change).await?.rows_affected() > 0, Cause::WrongEmailOrCode)?;
    set_password(&mut change, me, &hash).await?;
    let sign_in = sign_ins::begin(&mut change, me).await?;
    change.commit().await.map(|()| sign_in)
}
