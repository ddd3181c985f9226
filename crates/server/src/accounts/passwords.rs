//! Argon2id. Both functions take tens of milliseconds, so call them off the async threads.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};

pub fn hash(password: &str) -> String {
    let hashed = Argon2::default().hash_password(password.as_bytes());
    hashed.expect("a password is within Argon2's limits").to_string()
}

/// Takes as long without a stored hash, so that time does not tell whether an account exists.
pub fn verify(password: &str, stored: Option<&str>) -> bool {
    let Some(stored) = stored else {
        std::hint::black_box(hash(password));
        return false;
    };
    Argon2::default().verify_password(password.as_bytes(), stored).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_salted_argon2id_and_matches_only_its_password() {
        let stored = hash("correct horse");
        assert!(stored.starts_with("$argon2id$") && stored != hash("correct horse"));
        assert!(verify("correct horse", Some(&stored)));
        assert!(!verify("correct horse ", Some(&stored)) && !verify("", None));
    }
}
