use protocol::{Reason, Refusal};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("a stored value is damaged: {0}")]
    Damaged(String),
}

impl Failure {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Refused(Refusal { reason: Reason::NotFound, .. }))
    }

    /// What the client is told. The server's own faults go to the log instead.
    pub fn report(self) -> Refusal {
        match self {
            Self::Refused(refusal) => refusal,
            fault => {
                tracing::error!(%fault, "a request failed");
                unavailable()
            }
        }
    }
}

pub fn unavailable() -> Refusal {
    Reason::Unavailable.because("The server cannot use its database just now. Try again shortly.")
}

pub fn no_such_player() -> Refusal {
    Reason::NotFound.because("There is no such player.")
}

/// Refuses the request unless `holds`.
pub fn require(holds: bool, reason: Reason, text: impl ToString) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(reason.because(text)) }
}
