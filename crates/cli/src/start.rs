//! The game that the arguments ask for.

use tricade_host::args::Play;
use tricade_host::pages::{Flow, Frontend, Link, LinkError};
use tricade_host::progress::Challenge;
use tricade_host::{AnySession, Store, StoreError};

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

    /// Puts the game in the player's hands.
    pub fn begin<F: Frontend>(self, flow: &mut Flow<F>) -> Result<(), LinkError> {
        match self {
            Self::New(session) => flow.start(session),
            Self::Loaded(session) => flow.resume(session),
            Self::Challenge(challenge) => flow.follow(Link::Challenge(challenge))?,
        }
        Ok(())
    }
}
