//! Ids and tokens that nobody can guess.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// 128 random bits, in hexadecimal.
pub fn fresh() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    hex::encode(bytes)
}

/// The token for whoever takes up an `invitation`. The same `key` gives the same one again.
pub fn token_for(invitation: &str, key: Option<&str>) -> String {
    key.map_or_else(fresh, |key| Digest::of(&format!("{invitation} {key}")).0[..32].to_owned())
}

/// All that is kept of a secret, so that a copy of the database gives nobody a seat. The time that a
/// comparison takes tells nothing of the secret either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(secret: &str) -> Digest {
        Digest(hex::encode(Sha256::digest(secret.trim())))
    }
}
