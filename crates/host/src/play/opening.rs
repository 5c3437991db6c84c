//! The ways into a session: a set-up, a challenge, a save, an unfinished game or a picked file.

use std::path::Path;

use tricade_core::hero::{Helmet, HeroGame};
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Daily, Game, GameKind, LoadError, Replay, Seed, escape, matching};

use super::{AnySession, Session, gift};
use crate::games::{Playable, Setup};
use crate::progress::journey::{LEVELS, ladder};
use crate::progress::{Challenge, Day};
use crate::store::save_file::SaveFile;
use crate::store::{Imported, Slot, Store, StoreError, Unfinished};
use crate::{each_game, map_game};

/// What a file from elsewhere turned out to be.
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Opened {
    Save(AnySession),
    Replay(Replay),
    /// An export, which has been taken in.
    Imported(Imported),
}

impl Setup {
    /// A game for the player, on a chosen seed or else a fresh one.
    pub fn start(self, store: &Store, seed: Option<Seed>) -> AnySession {
        map_game!(self, options => Session::start(store, options, seed))
    }
}

impl Challenge {
    /// Starts it, or resumes it if it was left unfinished. Only on the journey does the player
    /// choose the helmet. `None` means that this release does not have the game.
    pub fn start(&self, store: &Store, helmet: Helmet) -> Option<AnySession> {
        if let Self::Race(code) = self
            && let Some(daily) = Self::unplayed_day_of(&self.rival()?, store)
        {
            let mut any: AnySession = daily.start(store, helmet)?;
            each_game!(&mut any, session => session.race_on_the_day(code));
            return Some(any);
        }
        if let Some(unfinished) = self.resume(store) {
            return Some(unfinished);
        }
        let mut any = AnySession::unseen(store, self.game(store, helmet)?);
        each_game!(&mut any, session => session.begin_challenge(self.clone()));
        Some(any)
    }

    /// The day's game that a shared game is, if the player still has their attempt at it. Racing it
    /// would give the answer away, so it is played as that attempt.
    pub fn unplayed_day_of(shared: &SharedGame, store: &Store) -> Option<Self> {
        let (day, kind): (Day, GameKind) = (Daily::of(shared.end())?.into(), shared.end().kind());
        // A friend to the east is a day ahead for some hours.
        let is_open: bool = day <= store.today().plus(1) && !store.is_for_script();
        let has_ended = || store.with_facts(|facts| facts.attempt(kind, day).has_ended());
        (is_open && !has_ended()).then_some(Self::Daily(kind, day))
    }

    fn resume(&self, store: &Store) -> Option<AnySession> {
        let can_resume: bool = match *self {
            Self::Level(_) | Self::Rung(..) => true,
            Self::Daily(kind, day) => store.with_facts(|it| it.open_attempt(kind, day).is_some()),
            Self::Race(_) => false,
        };
        if !can_resume || store.is_for_script() {
            return None;
        }
        let games: Vec<Unfinished> = store.unfinished();
        let game: &Unfinished = games.iter().find(|game| game.is_attempt_at(self))?;
        store.resume(&game.slot).ok()
    }

    fn game(&self, store: &Store, helmet: Helmet) -> Option<AnyGame> {
        Some(match *self {
            Self::Level(index) => {
                let landmark = LEVELS.get(index)?;
                let setup: Setup = Setup::Hero(landmark.options(helmet)).with_purse(gift(store));
                setup.game(landmark.seed.into())
            }
            Self::Rung(kind, index) => {
                let rung = ladder(kind).get(index)?;
                let setup: Setup = if kind == GameKind::Matching {
                    Setup::Matching(matching::Options::default().with_riddle(rung.grade))
                } else {
                    Setup::Escape(escape::Options::default().with_mystery(rung.grade))
                };
                setup.game(rung.seed.into())
            }
            Self::Daily(kind, day) => day.games().game(kind),
            Self::Race(_) => race_start(&self.rival()?, store),
        })
    }
}

/// A race is on the rival's terms. The solver needs no purse, but whoever races it is owed the offer.
fn race_start(rival: &SharedGame, store: &Store) -> AnyGame {
    match (rival.replay().start(), rival.course()) {
        (AnyGame::Hero(start), Some(course)) if rival.is_by_solver() => {
            let options = HeroGame::with_purse(start.options(), gift(store));
            course.start(options, start.seed()).into()
        }
        (start, _) => start,
    }
}

impl Store {
    /// Opens a save as a new session. A puzzle is marked as reloaded.
    ///
    /// # Errors
    ///
    /// There is no such save, or it does not load.
    pub fn load(&self, name: &str) -> Result<AnySession, StoreError> {
        Ok(AnySession::load(self, self.read_named(name)?))
    }

    /// Opens the unfinished game that was played last.
    ///
    /// # Errors
    ///
    /// No game is kept, or none of those kept loads.
    pub fn continue_game(&self) -> Result<AnySession, StoreError> {
        let games: Vec<Unfinished> = self.unfinished();
        self.resume(&games.first().ok_or(StoreError::NothingToContinue)?.slot)
    }

    /// Opens an unfinished game. Continuing a game does not mark it as reloaded.
    ///
    /// # Errors
    ///
    /// It has ended since it was listed, or its file does not load.
    pub fn resume(&self, slot: &Slot) -> Result<AnySession, StoreError> {
        let mut any = AnySession::open(self, self.read_unfinished(slot)?);
        each_game!(&mut any, session => session.step_back_from_a_fall());
        Ok(any)
    }

    /// Gives an unfinished game up, or deletes its file if that does not load.
    ///
    /// # Errors
    ///
    /// The file cannot be deleted.
    pub fn discard(&self, slot: &Slot) -> Result<(), StoreError> {
        match self.read_unfinished(slot) {
            Ok(file) if file.label.begun && file.game.outcome().is_none() => {
                AnySession::open(self, file).give_up();
                Ok(())
            }
            Err(StoreError::GameHasEnded) => Ok(()),
            Ok(_) | Err(_) => self.remove_unfinished(slot),
        }
    }

    /// Opens a save, a replay or an export. `from` names it in an error.
    ///
    /// # Errors
    ///
    /// It is none of those, or is damaged.
    pub fn open_bytes(&self, from: &Path, bytes: &[u8]) -> Result<Opened, StoreError> {
        let refused = |cause: LoadError| StoreError::load(from, cause);
        match SaveFile::from_bytes(bytes) {
            Ok(file) => Ok(Opened::Save(AnySession::load(self, file))),
            Err(LoadError::NotASave) => Replay::from_bytes(bytes)
                .map(Opened::Replay)
                .map_err(refused),
            Err(LoadError::NotTricade | LoadError::TooLarge) => {
                self.import_bytes(from, bytes).map(Opened::Imported)
            }
            Err(cause) => Err(refused(cause)),
        }
    }
}
