use protocol::{Cause, Reason, Refusal};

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
                Cause::DatabaseUnavailable.into()
            }
        }
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

/// Refuses the request unless `holds`.
pub fn require(holds: bool, cause: Cause) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(cause.into()) }
}
