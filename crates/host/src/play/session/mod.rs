//! A game in a player's hands. Every frontend applies its actions through a [`Session`].

use std::error::Error;
use std::fmt::Debug;
use std::mem;
use std::time::Duration;

use tricade_core::hero::{Course, HeroGame};
use tricade_core::{
    Events, Game, Outcome, Playback, Recorder, Replay, Score, Seed, TICKS_PER_SECOND, hero,
};

mod again;
mod challenge;

use super::awards::Ended;
use super::keeper::{self, Keeper};
use super::{Awards, Verdict};
use crate::games::Playable;
use crate::games::desk::Desk;
use crate::progress::{Assists, Challenge, Fact};
use crate::store::save_file::{Label, SaveFile};
use crate::store::{Store, StoreError};

/// How far a hero is put back from a certain fall, in halves of a second. The first that helps is used.
const STEPS_BACK: [u32; 4] = [1, 3, 7, 15];

/// A game with everything that is kept about it: its replay, its assisted marks, its file for
/// Continue and, at the end, its facts.
#[derive(Debug)]
pub struct Session<G: Playable> {
    store: Store,
    recorder: Recorder<G>,
    label: Label,
    desk: Desk,
    keeper: Keeper<G>,
    /// The actions to go until the next write for Continue, once there is a move to write.
    keep_in: u32,
    /// Whether the player has made a move since the game was last kept.
    has_new_move: bool,
    /// Whether anything has changed since then, if only the time.
    has_changed: bool,
    /// Whether the game is or may be in a file, and so can have other copies.
    has_copies: bool,
    /// Whether the game has ended or been given up, after which nothing more is kept.
    is_over: bool,
    /// A try in the editor leaves nothing in the store.
    is_rehearsal: bool,
    source: Option<Box<dyn Source<G>>>,
    remarks: Vec<String>,
    verdict: Option<Verdict>,
    awards: Option<Awards>,
}

/// The coins that a run starts with: for a person, the price of a resurrection.
pub(crate) fn gift(store: &Store) -> u32 {
    if store.is_for_script() {
        0
    } else {
        hero::Options::MAX_PURSE
    }
}

/// A file that a game was made from, and that may have changed since.
pub trait Source<G>: Debug + Send + Sync {
    /// The game as the file has it now, with the options of `old`.
    ///
    /// # Errors
    ///
    /// The file no longer makes a game.
    fn read_again(&self, store: &Store, old: &G, seed: Seed) -> Result<G, Box<dyn Error>>;
}

impl Session<HeroGame> {
    /// Starts a course whose header names its whole game.
    pub(crate) fn on_course(store: &Store, course: &Course) -> Self {
        let options = HeroGame::with_purse(hero::Options::default(), gift(store));
        Self::unseen(store, course.start(options, Seed::default()))
    }

    pub(crate) fn rehearsal(store: &Store, game: HeroGame) -> Self {
        Self {
            is_rehearsal: true,
            ..Self::unseen(&store.clone().for_script(), game)
        }
    }
}

impl<G: Playable> Session<G> {
    /// Has every restart read the game from `source` again.
    pub(crate) fn follow(&mut self, source: Option<Box<dyn Source<G>>>) {
        self.source = source;
    }

    /// Starts a game, with a chosen seed or else a fresh one. A person's purse is a gift.
    pub fn start(store: &Store, mut options: G::Options, seed: Option<Seed>) -> Self {
        if !store.is_for_script() {
            options = G::with_purse(options, gift(store));
        }
        match seed {
            Some(seed) => Self::prepared(store, G::new(options, seed)),
            None => Self::unseen(store, G::new(options, store.fresh_seed())),
        }
    }

    /// Starts on a game that the player set up. For a puzzle that counts as a chosen seed.
    pub fn prepared(store: &Store, game: G) -> Self {
        let mut session = Self::unseen(store, game);
        session.label.assists.chosen_seed = G::IS_PUZZLE;
        session
    }

    /// Starts on a game that the player can know nothing about.
    pub(crate) fn unseen(store: &Store, game: G) -> Self {
        let label = Label {
            run: store.platform().entropy(),
            ..Label::default()
        };
        Self::new(store, Recorder::new(game), label)
    }

    /// Goes on with a game from a file.
    pub(super) fn open(store: &Store, game: G, label: Label, history: Option<Replay>) -> Self {
        // The saved state is the truth. Its history is used only if it leads there.
        let recorder: Recorder<G> = history
            .and_then(|replay| rewind(&replay, replay.len()))
            .filter(|recorder| *recorder.game() == game)
            .unwrap_or_else(|| Recorder::new(game));
        let mut session = Self::new(store, recorder, label);
        session.has_copies = true;
        session.share_assists();
        session
    }

    fn new(store: &Store, recorder: Recorder<G>, mut label: Label) -> Self {
        // An older release kept no desk, and a damaged one costs only itself.
        let recalled = || match G::IS_PUZZLE {
            true => Desk::recalled(recorder.game(), &recorder.replay()),
            false => Desk::default(),
        };
        Self {
            desk: serde_json::from_value(label.desk.take()).unwrap_or_else(|_| recalled()),
            store: store.clone(),
            is_over: recorder.game().outcome().is_some(),
            recorder,
            label,
            keeper: Keeper::new(),
            keep_in: 0,
            has_new_move: false,
            has_changed: false,
            has_copies: false,
            is_rehearsal: false,
            source: None,
            remarks: Vec::new(),
            verdict: None,
            awards: None,
        }
    }

    /// Puts a person's hero back a moment if nothing can save him. That is marked as a reload.
    pub(super) fn step_back_from_a_fall(&mut self) {
        if self.is_over || self.store.is_for_script() || !self.game().is_doomed() {
            return;
        }
        let replay: Replay = self.replay();
        let positions =
            STEPS_BACK.map(|halves| replay.len().saturating_sub(halves * TICKS_PER_SECOND / 2));
        let mut earlier = positions
            .into_iter()
            .filter_map(|at| rewind::<G>(&replay, at));
        if let Some(recorder) = earlier.find(|recorder| !recorder.game().is_doomed()) {
            (self.recorder, self.has_changed) = (recorder, true);
            self.mark(|assists| assists.reload = true);
            self.remark(
                "The hero could not be saved, so he is put back a moment. The run is assisted.",
            );
        }
    }

    /// Sentences that the player should read as this game opens.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// The same, so that they are said only once.
    pub(crate) fn take_remarks(&mut self) -> Vec<String> {
        mem::take(&mut self.remarks)
    }

    /// What the game did to the profile, once it has been counted.
    pub fn awards(&self) -> Option<&Awards> {
        self.awards.as_ref()
    }

    pub fn game(&self) -> &G {
        self.recorder.game()
    }

    /// Plays and records one action. It waits for a write only when the action ends the game, or
    /// gives help, whose mark must be kept before the help is seen.
    ///
    /// # Errors
    ///
    /// The game's refusal, which changes nothing.
    pub fn apply(&mut self, action: G::Action) -> Result<Events<G::Event>, G::Refusal> {
        let events: Events<G::Event> = self.recorder.apply(action)?;
        self.recorder.game().update_desk(&mut self.desk, &events);
        (self.has_changed, self.keep_in) = (true, self.keep_in.saturating_sub(1));
        self.mark(|assists| G::mark(action, assists));
        if self.game().outcome().is_some() {
            self.close();
        } else if G::is_idle(action) {
            self.keep_if_due();
        } else {
            self.note_move();
        }
        Ok(events)
    }

    /// Notes that the player has done something. The copy of a run with the latest move is the one
    /// that Continue opens.
    pub fn note_move(&mut self) {
        self.label.stamp = if self.has_new_move {
            self.store.stamp_after(self.label.stamp)
        } else {
            // Another running copy may have played since this one was last kept.
            let run: u64 = self.label.run;
            self.label.follows_win =
                self.has_copies && self.store.with_facts(|it| it.run(run).is_won);
            self.store.stamp_move(&self.label)
        };
        (self.label.begun, self.has_new_move, self.has_changed) = (true, true, true);
        self.keep_if_due();
    }

    /// What the player has beside the game, such as pencil marks.
    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Changes the desk as a move would, so that it is kept at once.
    pub fn set_desk(&mut self, desk: Desk) {
        self.desk = desk;
        self.note_move_at_the_desk();
    }

    /// No action has been played, so the count of actions between two writes must not hold this back.
    fn note_move_at_the_desk(&mut self) {
        if !self.is_over {
            self.keep_in = 0;
            self.note_move();
        }
    }

    /// The desk, for a change that is no move and need not be kept.
    pub(crate) fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }

    /// What the game would enter in the records if it ended now.
    pub fn score(&self) -> Option<Score> {
        self.desk.slips.score(&self.game().clone().into())
    }

    /// How the game ended and why, once it has.
    pub fn result(&self) -> Option<String> {
        self.game()
            .ending(&self.desk)
            .or_else(|| self.game().result())
    }

    /// How long the player has spent on a puzzle, through all its saves.
    pub fn solving_time(&self) -> Duration {
        Duration::from_millis(self.label.solving_ms)
    }

    /// A puzzle that a script plays has no time, not even that of the person whose save it loaded.
    pub fn add_solving_time(&mut self, time: Duration) {
        let ms: u64 = time.as_millis().try_into().unwrap_or(u64::MAX);
        self.label.solving_ms = match self.store.is_for_script() {
            true => 0,
            false => self.label.solving_ms.saturating_add(ms),
        };
        self.has_changed = true;
    }

    /// Saves the game under a name, in place of any save that was made under it.
    ///
    /// # Errors
    ///
    /// The name is bad or storage refuses. The old save and the game are as they were.
    pub fn save(&mut self, name: &str) -> Result<(), StoreError> {
        let file: SaveFile = self.copy();
        self.store.write_save(name, file)
    }

    /// Saves the game in place of the save that is listed under this name.
    ///
    /// # Errors
    ///
    /// There is no such save, or storage refuses.
    pub fn save_over(&mut self, name: &str) -> Result<(), StoreError> {
        let file: SaveFile = self.copy();
        self.store.write_over(name, file)
    }

    /// Keeps the game for Continue and writes the `--record` file. Play can go on afterwards, and
    /// leaving it here is never a loss.
    pub fn keep(&mut self) {
        if !(self.is_over && self.label.begun || self.is_rehearsal) {
            self.keep_soon();
            self.store.write_recording(self.replay(), self.label.begun);
        }
        self.store.retry_writes();
        self.store.platform().finish_background();
    }

    /// Ends the game where it stands. If the player had done anything, the records count a loss.
    pub fn give_up(&mut self) {
        self.close();
    }

    /// Gives this game up and starts one with the same options.
    pub fn restart(&mut self, seed: Option<Seed>) {
        self.close();
        *self = if self.game().is_ranked() {
            Self::start(&self.store, self.game().options(), seed)
        } else {
            // A level of the player's own is in the game, and not in its options.
            let seed: Seed = seed.unwrap_or_else(|| self.store.fresh_seed());
            self.again(seed)
        };
    }

    fn again(&mut self, seed: Seed) -> Self {
        let source: Option<Box<dyn Source<G>>> = self.source.take();
        let read = source
            .as_ref()
            .map(|it| it.read_again(&self.store, self.game(), seed));
        let (game, remark): (Option<G>, Option<String>) = match read.transpose() {
            Ok(game) => (game, None),
            Err(error) => (None, Some(format!("The course is as it was: {error}."))),
        };
        Self {
            source,
            remarks: remark.into_iter().collect(),
            ..Self::prepared(&self.store, game.unwrap_or_else(|| self.game().again(seed)))
        }
    }

    /// Whether this level is won, and another follows it.
    pub fn has_next_level(&self) -> bool {
        self.following().is_some()
    }

    /// Starts the next level, if there is one. It keeps the seed, so a daily run stays shared.
    pub fn next_level(&mut self) {
        if let Some(options) = self.following() {
            *self = Self::start(&self.store, options, Some(self.game().seed()));
        }
    }

    /// Notes that time ran slower than it should. A puzzle is no easier for that.
    pub fn mark_slowed(&mut self) {
        self.mark(|assists| assists.slowed |= !G::IS_PUZZLE);
    }

    pub fn assists(&self) -> Assists {
        self.label.assists
    }

    /// Whether the game has ended or been given up.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The seed, unless it would give away a puzzle that is still being played.
    pub fn shown_seed(&self) -> Option<Seed> {
        (!G::IS_PUZZLE || self.is_over || self.assists().chosen_seed).then(|| self.game().seed())
    }

    /// What the game did to the records, once it has been counted.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The game so far, from its first action even if it has been saved and loaded since.
    pub fn replay(&self) -> Replay {
        self.recorder.replay()
    }

    /// Tells this game from every other, through all its saves and copies.
    pub fn run(&self) -> u64 {
        self.label.run
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }

    pub(super) fn has_begun(&self) -> bool {
        self.label.begun
    }

    /// A ladder's puzzles can be learned by heart, so only its stars are kept.
    pub(super) fn enters_records(&self) -> bool {
        self.game().is_ranked() && !matches!(self.challenge(), Some(Challenge::Rung(..)))
    }

    fn following(&self) -> Option<G::Options> {
        let is_won: bool = self.game().outcome() == Some(Outcome::Won);
        G::next_level(self.game().options())
            .filter(|_| is_won && self.game().is_ranked() && self.challenge().is_none())
    }

    fn remark(&mut self, sentence: &str) {
        self.remarks.push(sentence.to_owned());
    }

    fn close(&mut self) {
        if mem::replace(&mut self.is_over, true) || self.is_rehearsal {
            return;
        }
        self.store.platform().finish_background();
        let has_outcome: bool = self.game().outcome().is_some();
        self.label.begun |= has_outcome;
        if self.label.begun {
            self.count();
            self.store.clear_game(self.label.run);
        }
        if has_outcome {
            self.store.write_last_replay(&self.replay());
        }
        self.store.write_recording(self.replay(), self.label.begun);
    }

    /// Adds the facts of the game as it stands.
    fn count(&mut self) {
        let run: u64 = self.label.run;
        self.label.assists = self.assists() | self.store.with_facts(|it| it.run(run).assists);
        self.label.stamp = self.store.stamp_move(&self.label);
        let game: &G = self.recorder.game();
        let ended = Ended {
            store: &self.store,
            game: game.clone().into(),
            replay: self.replay(),
            label: &self.label,
            score: self.score(),
            mode: self.enters_records().then(|| G::mode(game.options())),
            is_ranked: game.is_ranked(),
            rival: self.rival(),
        };
        (self.verdict, self.awards) = self.store.record(|log| ended.enter(log));
    }

    fn mark(&mut self, mark: impl FnOnce(&mut Assists)) {
        let mut assists: Assists = self.assists();
        mark(&mut assists);
        if assists != self.assists() && !self.is_over {
            self.label.assists = assists;
            self.share_assists();
        }
    }

    /// Tells every other copy of this game of the help that this one has had, and learns of theirs.
    fn share_assists(&mut self) {
        if self.has_copies {
            let run: u64 = self.label.run;
            let known: Assists = self.store.with_facts(|facts| facts.run(run).assists);
            let assists: Assists = self.assists() | known;
            if assists != known {
                self.store
                    .record(|log| log.add(Fact::Helped { run, assists }));
            }
            self.label.assists = assists;
        }
    }

    fn keep_if_due(&mut self) {
        if self.has_new_move && self.keep_in == 0 {
            self.keep_soon();
        }
    }

    /// A copy in which nothing was done writes nothing, so it cannot undo play in another.
    fn keep_soon(&mut self) {
        if self.label.begun && self.has_changed && !self.is_over && !self.store.is_for_script() {
            (self.has_new_move, self.has_changed, self.has_copies) = (false, false, true);
            self.keep_in = G::KEEP_EVERY;
            let (recorder, label) = (self.recorder.clone(), self.dated_label());
            self.keeper.keep_soon(&self.store, recorder, label);
        }
    }

    fn copy(&mut self) -> SaveFile {
        self.has_copies = true;
        keeper::save_file(&self.recorder, self.dated_label())
    }

    fn dated_label(&self) -> Label {
        Label {
            name: String::new(),
            desk: serde_json::to_value(Some(&self.desk).filter(|_| G::IS_PUZZLE))
                .unwrap_or_default(),
            saved_at_ms: self.store.platform().unix_ms(),
            ..self.label.clone()
        }
    }
}

/// The recording as it stood after `actions`, if the replay holds that far.
fn rewind<G: Game>(replay: &Replay, actions: u32) -> Option<Recorder<G>> {
    let playback: Playback<G> = replay.playback().ok()?;
    let mut recorder = Recorder::new(playback.game().clone());
    for step in playback.take(actions as usize) {
        recorder.apply(step.ok()?.0).ok()?;
    }
    Some(recorder)
}
