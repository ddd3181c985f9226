use serde::{Deserialize, Serialize};

use crate::{Email, Name, Password, RecoveryCode};

/// The body of `POST /api/account`. The answer is 204, or a [`Refusal`](crate::Refusal).
///
/// A password that is only compared is any text, so that a short one is wrong like any other.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountForm {
    Register {
        name: Name,
        email: Email,
        password: Password,
    },
    LogIn {
        email: Email,
        password: String,
    },
    LogOut,
    ChangePassword {
        old: String,
        new: Password,
    },
    Delete {
        password: String,
    },
    /// Logs in with a new password. The code is used up.
    Recover {
        email: Email,
        code: RecoveryCode,
        new: Password,
    },
}

/// The body of `POST /api/recovery-code`. The answer is a [`NewRecoveryCode`], or a refusal.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RecoveryCodeForm {
    pub password: String,
}

/// It takes the place of the account's last one, and is told only this once.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NewRecoveryCode {
    pub code: RecoveryCode,
}
