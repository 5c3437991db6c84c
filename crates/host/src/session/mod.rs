//! A game in a player's hands. Every frontend applies its actions through a [`Session`].

mod any;
mod assists;
mod autosave;
mod hero;
mod playable;

use std::hash::{BuildHasher, RandomState};
use std::mem;

use jiff::Timestamp;
use tricade_core::{Events, Outcome, Recorder, Replay, Seed};

pub use any::AnySession;
pub use assists::Assists;
use autosave::Autosaver;
pub use playable::Playable;
pub(crate) use playable::progress_text;

use crate::args::fresh_seed;
use crate::record::{Finish, Verdict};
use crate::store::save_file::Label;
use crate::{Store, StoreError};

/// A game with everything that is kept about it: its replay, its assisted marks, its autosave and,
/// at the end, its place in the records.
///
/// Trouble with the disk never stops play. It waits in [`take_warnings`](Self::take_warnings).
#[derive(Debug)]
pub struct Session<G: Playable> {
    store: Store,
    recorder: Recorder<G>,
    assists: Assists,
    /// Tells this playing's autosave from any other's.
    run: u64,
    /// Whether the player has done more than wait.
    begun: bool,
    /// Whether he has done so since the last autosave.
    unsaved: bool,
    /// Whether the game has ended or been given up, after which nothing more is kept.
    closed: bool,
    verdict: Option<Verdict>,
    autosaver: Autosaver,
    warnings: Vec<StoreError>,
}

impl<G: Playable> Session<G> {
    /// Starts a game on the newest rules, with a chosen seed or else a fresh one.
    pub fn start(store: &Store, options: G::Options, seed: Option<Seed>) -> Self {
        let game = G::new(G::on_newest_rules(options), seed.unwrap_or_else(fresh_seed));
        match seed {
            Some(_) => Self::prepared(store, game),
            None => Self::new(store, Recorder::new(game), Assists::default()),
        }
    }

    /// Starts on a game that the player set up. For a puzzle that counts as a chosen seed.
    pub fn prepared(store: &Store, game: G) -> Self {
        let assists = Assists {
            chosen_seed: G::IS_PUZZLE,
            ..Assists::default()
        };
        Self::new(store, Recorder::new(game), assists)
    }

    fn new(store: &Store, recorder: Recorder<G>, assists: Assists) -> Self {
        Self {
            store: store.clone(),
            closed: recorder.game().outcome().is_some(),
            recorder,
            assists,
            run: RandomState::new().hash_one(Timestamp::now()),
            begun: false,
            unsaved: false,
            verdict: None,
            autosaver: Autosaver::default(),
            warnings: Vec::new(),
        }
    }

    pub fn game(&self) -> &G {
        self.recorder.game()
    }

    /// Plays and records one action. It waits for the disk only when the action ends the game.
    ///
    /// # Errors
    ///
    /// The game's refusal, which changes nothing.
    pub fn apply(&mut self, action: G::Action) -> Result<Events<G::Event>, G::Refusal> {
        let events: Events<G::Event> = self.recorder.apply(action)?;
        if !G::is_idle(action) {
            (self.begun, self.unsaved) = (true, true);
            G::mark(action, &mut self.assists);
        }
        if self.game().outcome().is_some() {
            self.close();
        } else if self.unsaved && self.is_autosaved() && self.autosaver.is_due(G::AUTOSAVE_EVERY) {
            self.wait_for_autosave();
            self.unsaved = false;
            let label: Label = self.label();
            self.autosaver
                .start(self.store.clone(), self.recorder.clone(), label);
        }
        Ok(events)
    }

    /// Saves the game under a name, in place of any save that has it.
    ///
    /// # Errors
    ///
    /// The name is bad or the disk refuses. The old save and the game are as they were.
    pub fn save(&self, name: &str) -> Result<(), StoreError> {
        self.store
            .write_save(name, autosave::save_file(&self.recorder, self.label()))
    }

    /// Keeps the game for Continue and writes the `--record` file. Call it before leaving the game
    /// for any reason. Play can go on afterwards.
    pub fn suspend(&mut self) {
        self.wait_for_autosave();
        if self.closed && self.begun {
            return;
        }
        if self.is_autosaved() {
            let kept: Result<(), StoreError> =
                autosave::keep(&self.store, &self.recorder, self.label());
            self.warn_of(kept);
        }
        self.warn_of(self.store.write_recording(&self.replay(), self.begun));
    }

    /// Gives the game up. If the player had done anything in it, the records count a loss.
    pub fn abandon(&mut self) {
        self.close();
    }

    /// Gives this game up and plays again: a level on the same seed, a puzzle on a fresh one.
    pub fn retry(&mut self) {
        self.restart((!G::IS_PUZZLE).then(|| self.game().seed()));
    }

    /// Gives this game up and starts one with the same options.
    pub fn restart(&mut self, seed: Option<Seed>) {
        self.move_on(self.game().options(), seed);
    }

    /// Notes that time ran slower than it should. A puzzle is no easier for that.
    pub fn mark_slowed(&mut self) {
        self.assists.slowed |= !G::IS_PUZZLE && !self.closed;
    }

    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// What the game did to the records, once it has been played to its end or given up.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The game so far, from its first action even if it has been saved and loaded since.
    pub fn replay(&self) -> Replay {
        self.recorder.replay()
    }

    /// The writes that failed since the last call, for showing to the player. It never waits.
    pub fn take_warnings(&mut self) -> Vec<StoreError> {
        if !self.autosaver.is_busy() {
            self.wait_for_autosave();
        }
        mem::take(&mut self.warnings)
    }

    fn move_on(&mut self, options: G::Options, seed: Option<Seed>) {
        self.close();
        let warnings: Vec<StoreError> = mem::take(&mut self.warnings);
        *self = Self::start(&self.store, options, seed);
        self.warnings = warnings;
    }

    fn close(&mut self) {
        if mem::replace(&mut self.closed, true) {
            return;
        }
        self.wait_for_autosave();
        let (outcome, replay): (Option<Outcome>, Replay) = (self.game().outcome(), self.replay());
        self.begun |= outcome.is_some();
        if outcome.is_some() {
            self.warn_of(self.store.write_last_replay(&replay));
        }
        if self.begun {
            let finish = Finish {
                kind: G::KIND,
                mode: self.game().mode(),
                rules: self.game().rules().number(),
                assisted: self.assists.any(),
                outcome: outcome.unwrap_or(Outcome::Lost),
                score: self.game().score(),
            };
            self.verdict = Some(self.store.enter_record(&finish, &mut self.warnings));
        }
        self.warn_of(self.store.write_recording(&replay, self.begun));
        self.warn_of(self.store.remove_autosave(G::KIND, self.run));
    }

    fn is_autosaved(&self) -> bool {
        !self.closed && self.store.autosaves()
    }

    fn label(&self) -> Label {
        Label {
            name: String::new(),
            saved_at_ms: Timestamp::now().as_millisecond(),
            assists: self.assists,
            run: self.run,
            begun: self.begun,
        }
    }

    fn wait_for_autosave(&mut self) {
        self.warnings.extend(self.autosaver.wait());
    }

    fn warn_of(&mut self, result: Result<(), StoreError>) {
        self.warnings.extend(result.err());
    }
}
