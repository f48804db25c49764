//! Values that must not be guessed: tokens, cookies and the ids of games.

use sha2::{Digest, Sha256};

use crate::error::ApiError;

const SECRET_BYTES: usize = 32;
const ID_BYTES: usize = 16;

/// A token or a cookie. It is handed to its holder and never stored.
pub(crate) struct Secret(String);

/// The hash of a [`Secret`], by which its holder is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Holder(pub(crate) [u8; 32]);

impl Secret {
    pub(crate) fn random() -> Result<Self, ApiError> {
        random_hex::<SECRET_BYTES>().map(Self)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        is_hex(text, SECRET_BYTES).then(|| Self(text.to_owned()))
    }

    pub(crate) fn holder(&self) -> Holder {
        Holder(Sha256::digest(&self.0).into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whoever knows a game's id may watch it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn random() -> Result<Self, ApiError> {
        random_hex::<ID_BYTES>().map(Self)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        is_hex(text, ID_BYTES).then(|| Self(text.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

pub(crate) fn random_seed() -> Result<u64, ApiError> {
    getrandom::u64().map_err(ApiError::internal)
}

fn random_hex<const BYTES: usize>() -> Result<String, ApiError> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(ApiError::internal)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'f'))
}
