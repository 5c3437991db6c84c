//! The game that the arguments ask for.

use tricade_core::hero::Helmet;
use tricade_host::args::Play;
use tricade_host::progress::Challenge;
use tricade_host::{AnySession, Store, StoreError};

/// Why a challenge cannot be started.
#[derive(Debug, thiserror::Error)]
#[error("this version of Tricade does not have that game")]
pub struct UnknownChallenge;

pub enum Start {
    New(AnySession),
    Loaded(AnySession),
    Challenge(Challenge),
}

impl Start {
    pub fn open(play: &Play, store: &Store) -> Result<Self, StoreError> {
        let session: AnySession = play.open(store)?;
        Ok(if let Play::Load { .. } = play {
            Self::Loaded(session)
        } else {
            Self::New(session)
        })
    }

    pub fn into_session(self, store: &Store) -> Result<AnySession, UnknownChallenge> {
        match self {
            Self::New(session) | Self::Loaded(session) => Ok(session),
            // A day's game and a race fix their own helmet.
            Self::Challenge(challenge) => challenge
                .start(store, Helmet::default())
                .ok_or(UnknownChallenge),
        }
    }
}
