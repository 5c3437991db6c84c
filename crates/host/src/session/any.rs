//! A session of whichever game the player picked, or a file held.

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_core::{AnyGame, Game, GameKind, Outcome, Recorder, Replay, Seed};

use super::{Assists, Playable, Session, autosave};
use crate::store::save_file::{Label, SaveFile};
use crate::{Store, StoreError, Verdict};

/// Any [`Session`]. Match on it to play; the methods that need no game's types are repeated here.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a frontend holds one at a time")]
pub enum AnySession {
    Hero(Session<HeroGame>),
    Matching(Session<MatchingGame>),
    Escape(Session<EscapeGame>),
}

/// Evaluates an expression for the session inside, whatever its game.
macro_rules! with_session {
    ($any:expr, $session:ident => $expression:expr) => {
        match $any {
            AnySession::Hero($session) => $expression,
            AnySession::Matching($session) => $expression,
            AnySession::Escape($session) => $expression,
        }
    };
}

/// How a file came to be opened.
#[derive(Clone, Copy)]
enum Opening {
    Reload,
    Continue,
}

impl<G: Playable> From<Session<G>> for AnySession {
    fn from(session: Session<G>) -> Self {
        G::into_any(session)
    }
}

impl AnySession {
    pub(crate) fn reloaded(store: &Store, file: SaveFile) -> Self {
        Self::open(store, file, Opening::Reload)
    }

    pub(crate) fn continued(store: &Store, file: SaveFile) -> Self {
        Self::open(store, file, Opening::Continue)
    }

    fn open(store: &Store, file: SaveFile, opening: Opening) -> Self {
        let SaveFile {
            game,
            label,
            history,
        } = file;
        match game {
            AnyGame::Hero(game) => resume(store, game, &label, history, opening),
            AnyGame::Matching(game) => resume(store, game, &label, history, opening),
            AnyGame::Escape(game) => resume(store, game, &label, history, opening),
            other => unreachable!(
                "host is released with the core, and has no {}",
                other.kind()
            ),
        }
    }

    /// A copy of the game as it stands.
    pub fn to_game(&self) -> AnyGame {
        with_session!(self, session => session.game().clone().into())
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Hero(_) => GameKind::Hero,
            Self::Matching(_) => GameKind::Matching,
            Self::Escape(_) => GameKind::Escape,
        }
    }

    pub fn seed(&self) -> Seed {
        with_session!(self, session => session.game().seed())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        with_session!(self, session => session.game().outcome())
    }

    pub fn checksum(&self) -> u64 {
        with_session!(self, session => session.game().checksum())
    }

    /// See [`Session::save`].
    ///
    /// # Errors
    ///
    /// The name is bad or the disk refuses.
    pub fn save(&self, name: &str) -> Result<(), StoreError> {
        with_session!(self, session => session.save(name))
    }

    pub fn suspend(&mut self) {
        with_session!(self, session => session.suspend());
    }

    pub fn abandon(&mut self) {
        with_session!(self, session => session.abandon());
    }

    pub fn retry(&mut self) {
        with_session!(self, session => session.retry());
    }

    pub fn restart(&mut self, seed: Option<Seed>) {
        with_session!(self, session => session.restart(seed));
    }

    pub fn mark_slowed(&mut self) {
        with_session!(self, session => session.mark_slowed());
    }

    pub fn assists(&self) -> Assists {
        with_session!(self, session => session.assists())
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        with_session!(self, session => session.verdict())
    }

    pub fn replay(&self) -> Replay {
        with_session!(self, session => session.replay())
    }

    pub fn take_warnings(&mut self) -> Vec<StoreError> {
        with_session!(self, session => session.take_warnings())
    }
}

fn resume<G: Playable>(
    store: &Store,
    game: G,
    label: &Label,
    history: Option<Replay>,
    opening: Opening,
) -> AnySession {
    // The saved state is the truth. Its history is used only if it leads there.
    let recorder: Recorder<G> = history
        .and_then(|replay| autosave::rewind(&replay, replay.len()))
        .filter(|recorder| *recorder.game() == game)
        .unwrap_or_else(|| Recorder::new(game));
    let mut session: Session<G> = Session::new(store, recorder, label.assists);
    match opening {
        Opening::Reload => session.assists.reload |= G::IS_PUZZLE,
        Opening::Continue => (session.run, session.begun) = (label.run, label.begun),
    }
    session.into()
}
