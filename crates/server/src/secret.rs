//! Values that must not be guessed: tokens, cookies and the ids of games.

use sha2::{Digest, Sha256};

type Random<T> = Result<T, getrandom::Error>;

const SECRET_BYTES: usize = 32;
const ID_BYTES: usize = 16;

/// A token or a cookie. It is handed to its holder and never stored.
#[derive(Clone)]
pub(crate) struct Secret(String);

/// The hash of a [`Secret`], by which its holder is known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Holder(pub(crate) [u8; 32]);

impl Holder {
    /// It holds both sides of a room's games, so that they last as long as the room. No secret is
    /// known that has this hash.
    pub(crate) const ROOM: Self = Self([0; 32]);
}

impl Secret {
    pub(crate) fn random() -> Random<Self> {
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

    /// The invitation that this secret's holder gives out for `game`.
    pub(crate) fn invitation(&self, game: &GameId) -> Self {
        self.derive("invitation", game)
    }

    /// The token that carries this secret's seat in `game` to another device, after so many
    /// `withdrawals`.
    pub(crate) fn seat_link(&self, game: &GameId, withdrawals: u32) -> Self {
        let count = if withdrawals == 0 {
            String::new()
        } else {
            format!(" {withdrawals} ")
        };
        self.derive(&format!("seat link{count}"), game)
    }

    /// As hard to guess as this secret, of which it tells nothing. So a link can be shown again
    /// without being stored.
    fn derive(&self, purpose: &str, game: &GameId) -> Self {
        Self(hex(&Sha256::new()
            .chain_update(purpose)
            .chain_update(&game.0)
            .chain_update(&self.0)
            .finalize()))
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        secret.0
    }
}

/// Whoever knows a game's id may watch it. A room has one too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn random() -> Random<Self> {
        random_hex::<ID_BYTES>().map(Self)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        is_hex(text, ID_BYTES).then(|| Self(text.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

fn random_hex<const BYTES: usize>() -> Random<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)?;
    Ok(hex(&bytes))
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'f'))
}
