//! A session of whichever game the player picked, or a file held.

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_core::{AnyGame, Game, Outcome, Replay, Seed};

use super::Session;
use crate::progress::Assists;
use crate::store::save_file::SaveFile;
use crate::{PerGame, Store, StoreError, each_game, games, map_game};

/// Any [`Session`]. The methods that need no game's types are repeated here.
pub type AnySession = PerGame<Session<HeroGame>, Session<MatchingGame>, Session<EscapeGame>>;

impl AnySession {
    pub(super) fn open(store: &Store, file: SaveFile) -> Self {
        map_game!(games::sort(file.game), game => {
            Session::open(store, game, file.label, file.history)
        })
    }

    /// Opens a named save. Nothing has been done in this copy yet, and a puzzle counts as reloaded.
    pub(super) fn load(store: &Store, mut file: SaveFile) -> Self {
        file.label.assists.reload |= !matches!(file.game, AnyGame::Hero(_));
        file.label.begun = false;
        let mut any = Self::open(store, file);
        each_game!(&mut any, session => session.step_back_from_a_fall());
        any
    }

    pub(crate) fn unseen(store: &Store, game: AnyGame) -> Self {
        map_game!(games::sort(game), game => Session::unseen(store, game))
    }

    /// A copy of the game as it stands.
    pub fn to_game(&self) -> AnyGame {
        each_game!(self, session => session.game().clone().into())
    }

    pub fn seed(&self) -> Seed {
        each_game!(self, session => session.game().seed())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        each_game!(self, session => session.game().outcome())
    }

    pub fn checksum(&self) -> u64 {
        each_game!(self, session => session.game().checksum())
    }

    /// See [`Session::save`].
    ///
    /// # Errors
    ///
    /// The name is bad or storage refuses.
    pub fn save(&mut self, name: &str) -> Result<(), StoreError> {
        each_game!(self, session => session.save(name))
    }

    pub fn keep(&mut self) {
        each_game!(self, session => session.keep());
    }

    /// Leaves this game for another.
    pub fn switch_to(&mut self, other: Self) {
        self.keep();
        *self = other;
    }

    pub fn give_up(&mut self) {
        each_game!(self, session => session.give_up());
    }

    pub fn restart(&mut self, seed: Option<Seed>) {
        each_game!(self, session => session.restart(seed));
    }

    pub fn assists(&self) -> Assists {
        each_game!(self, session => session.assists())
    }

    /// See [`Session::remarks`].
    pub fn remarks(&self) -> &[String] {
        each_game!(self, session => session.remarks())
    }

    pub fn replay(&self) -> Replay {
        each_game!(self, session => session.replay())
    }
}

impl From<Session<HeroGame>> for AnySession {
    fn from(session: Session<HeroGame>) -> Self {
        Self::Hero(session)
    }
}

impl From<Session<MatchingGame>> for AnySession {
    fn from(session: Session<MatchingGame>) -> Self {
        Self::Matching(session)
    }
}

impl From<Session<EscapeGame>> for AnySession {
    fn from(session: Session<EscapeGame>) -> Self {
        Self::Escape(session)
    }
}
