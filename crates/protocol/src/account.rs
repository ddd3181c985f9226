use serde::{Deserialize, Serialize};

use crate::{Email, Name, Password};

/// The body of `POST /api/account`. The answer is 204, or a [`Refusal`](crate::Refusal).
///
/// A password that is only compared is any text, so that a short one is wrong like any other.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountForm {
    Register { name: Name, email: Email, password: Password },
    LogIn { email: Email, password: String },
    LogOut,
    ChangePassword { old: String, new: Password },
    Delete { password: String },
}
