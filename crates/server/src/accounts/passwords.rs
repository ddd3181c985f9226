//! Argon2id. Both functions take tens of milliseconds, so call them off the async threads.

use argon2::password_hash::phc::{Output, ParamsString, Salt};
use argon2::{ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, PasswordHash, Version};
use parking_lot::Mutex;

use crate::id;

/// The 19 MB of each hash that has ever run at the same time as the others, to be used again.
/// Were they freed, the allocator would keep a set for every thread that has hashed.
static MEMORIES: Mutex<Vec<Vec<Block>>> = Mutex::new(Vec::new());

pub fn hash(password: &str) -> String {
    let salt = Salt::new([id::random(), id::random()].map(u64::to_le_bytes).as_flattened()).ok();
    let hash = PasswordHash {
        algorithm: ARGON2ID_IDENT,
        version: Some(Version::V0x13.into()),
        params: ParamsString::try_from(&Params::DEFAULT).expect("the defaults can be written"),
        salt,
        hash: salt.and_then(|salt| derive(password, &salt, Params::DEFAULT)),
    };
    hash.to_string()
}

/// Takes as long without a stored hash, so that time does not tell whether an account exists.
pub fn verify(password: &str, stored: Option<&str>) -> bool {
    let Some(Ok(stored)) = stored.map(PasswordHash::new) else {
        std::hint::black_box(hash(password));
        return false;
    };
    let params = Params::try_from(&stored).ok();
    let derived =
        stored.salt.zip(params).and_then(|(salt, params)| derive(password, &salt, params));
    // An `Output` is compared in constant time.
    derived.is_some() && derived == stored.hash
}

fn derive(password: &str, salt: &[u8], params: Params) -> Option<Output> {
    let mut memory = MEMORIES.lock().pop().unwrap_or_default();
    memory.resize(params.block_count(), Block::new());
    let (argon2, mut output) =
        (Argon2::new(Algorithm::Argon2id, Version::V0x13, params), [0; Params::DEFAULT_OUTPUT_LEN]);
    let derived =
        argon2.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, &mut memory);
    // Its first blocks would let a guess be tested cheaply.
    memory.fill(Block::new());
    MEMORIES.lock().push(memory);
    derived.ok().and_then(|()| Output::new(&output).ok())
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn a_hash_is_salted_argon2id_and_matches_only_its_password() {
        let stored = hash("correct horse");
        assert!(
            stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$")
                && stored != hash("correct horse")
        );
        assert!(verify("correct horse", Some(&stored)));
        assert!(!verify("correct horse ", Some(&stored)) && !verify("", None));
    }

    #[test]
    fn hashes_are_those_of_the_librarys_own_way() {
        let theirs = Argon2::default().hash_password(b"correct horse").unwrap().to_string();
        assert!(verify("correct horse", Some(&theirs)));
        Argon2::default()
            .verify_password(b"correct horse", hash("correct horse").as_str())
            .unwrap();
    }
}
