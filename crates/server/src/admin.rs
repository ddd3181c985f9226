use std::path::PathBuf;

use anyhow::Context;
use protocol::{Email, PlayerId, Role};

use crate::accounts::{self, passwords};
use crate::db::{Db, Missing, back_up, sql, values, word};
use crate::id;
use crate::settings::Database;

/// What whoever runs the server can do, with the server up or down.
#[derive(clap::Subcommand)]
pub enum Admin {
    /// Make an account an administrator
    Grant { email: Email },
    /// Make an administrator an ordinary player again
    Revoke { email: Email },
    /// Give an account a new random password, print it, and end the account's sign-ins and recovery code
    ResetPassword { email: Email },
    /// Copy a SQLite database to a new FILE, while the server runs or not
    Backup { file: PathBuf },
}

impl Admin {
    /// Returns what to print.
    pub async fn run(self, database: &Database) -> anyhow::Result<String> {
        let (email, role) = match self {
            Self::Grant { email } => (email, Some(Role::Administrator)),
            Self::Revoke { email } => (email, Some(Role::Member)),
            Self::ResetPassword { email } => (email, None),
            Self::Backup { file } => {
                back_up(&database.url, &file).await?;
                return Ok(format!("{} is a copy of the database", file.display()));
            }
        };
        let email: &str = &email;
        let db = Db::open(&database.url, Missing::Refuse, drop).await?;
        let mut change = db.begin().await?;
        let player = values!("SELECT id FROM players WHERE email = $1", email);
        let player: i64 = (player.fetch_optional(&mut *change).await?)
            .with_context(|| format!("no account has the email {email}"))?;
        let report = match role {
            Some(role) => {
                sql!("UPDATE players SET role = $2 WHERE id = $1", player, word(role))
                    .execute(&mut *change)
                    .await?;
                format!(
                    "{email} is {}an administrator",
                    if role == Role::Administrator { "" } else { "not " }
                )
            }
            None => {
                let password = format!("{:016x}", id::random());
                accounts::set_password(&mut change, PlayerId(player), &passwords::hash(&password))
                    .await?;
                password
            }
        };
        // SQLite carries no news between processes.
        sql!("INSERT INTO mail VALUES ($1)", player).execute(&mut *change).await?;
        change.commit().await?;
        db.close().await;
        Ok(report)
    }
}
