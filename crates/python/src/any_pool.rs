//! A pool of whichever game Python asks for, and its checkpoint.

use bincode::Options;
use serde::{Deserialize, Serialize};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::learn::Pool;
use tricade_core::matching::MatchingGame;

/// Room for the most environments that can be made, at 8 KiB each.
const MAX_CHECKPOINT_BYTES: u64 = 8 << 30;

#[derive(Serialize, Deserialize)]
pub enum AnyPool {
    Hero(Pool<HeroGame>),
    Matching(Pool<MatchingGame>),
    Escape(Pool<EscapeGame>),
}

/// Evaluates an expression for the pool inside, whatever its type.
macro_rules! with_pool {
    ($any:expr, $pool:ident => $expression:expr) => {
        match $any {
            AnyPool::Hero($pool) => $expression,
            AnyPool::Matching($pool) => $expression,
            AnyPool::Escape($pool) => $expression,
        }
    };
}
pub(crate) use with_pool;

impl AnyPool {
    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        let bytes = format(MAX_CHECKPOINT_BYTES).serialize(self);
        bytes.map_err(|error| format!("no checkpoint can be made: {error}"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        // bincode keeps to a limit only when it reads from a reader. With this one, a false length
        // cannot make it allocate more than the checkpoint holds.
        let limit: u64 = MAX_CHECKPOINT_BYTES.min(bytes.len() as u64);
        let pool = format(limit).deserialize_from(bytes);
        pool.map_err(|error| format!("the checkpoint is damaged: {error}"))
    }
}

/// The encoding that released checkpoints have.
fn format(limit: u64) -> impl Options {
    bincode::options().with_fixint_encoding().with_limit(limit)
}
