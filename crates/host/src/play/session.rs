//! A game in a player's hands. Every frontend applies its actions through a [`Session`].

use std::mem;

use tricade_core::{Events, Outcome, Recorder, Replay, Seed};

use super::keeper::{self, Keeper};
use super::{Assists, Finish, Verdict};
use crate::args::SeedChoice;
use crate::progress::{Awards, Challenge, Day, Ended};
use crate::store::Slot;
use crate::store::save_file::{Label, SaveFile};
use crate::{Playable, Store, StoreError};

/// A game with everything that is kept about it: its replay, its assisted marks, its file for
/// Continue and, at the end, its place in the records.
#[derive(Debug)]
pub struct Session<G: Playable> {
    store: Store,
    recorder: Recorder<G>,
    label: Label,
    keeper: Keeper<G>,
    /// The actions to go until the next write for Continue, once there is something to write.
    keep_in: u32,
    is_unkept: bool,
    /// Whether the game is or may be in a file, and so can have other copies.
    has_copies: bool,
    /// Whether the game has ended or been given up, after which nothing more is kept.
    is_over: bool,
    verdict: Option<Verdict>,
    awards: Option<Awards>,
}

impl<G: Playable> Session<G> {
    /// Starts a game, with a chosen seed or else a fresh one. A person's bank fills its purse.
    pub fn start(store: &Store, mut options: G::Options, seed: Option<Seed>) -> Self {
        if !store.is_for_script() {
            options = G::with_purse(options, store.coins_for_purse());
        }
        match seed {
            Some(seed) => Self::prepared(store, G::new(options, seed)),
            None => Self::unseen(store, G::new(options, SeedChoice::Fresh.seed(store))),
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
        if !store.is_for_script() {
            store.count_hopeless_puzzles();
        }
        let label = Label {
            run: store.platform().entropy(),
            ..Label::default()
        };
        Self::new(store, Recorder::new(game), label, None)
    }

    /// Takes a game up from a file: an unfinished one from its `slot`, or else a named save.
    pub(super) fn open(
        store: &Store,
        game: G,
        mut label: Label,
        history: Option<Replay>,
        slot: Option<Slot>,
    ) -> Self {
        // The saved state is the truth. Its history is used only if it leads there.
        let recorder: Recorder<G> = history
            .and_then(|replay| keeper::rewind(&replay, replay.len()))
            .filter(|recorder| *recorder.game() == game)
            .unwrap_or_else(|| Recorder::new(game));
        if slot.is_none() {
            label.assists.reload |= G::IS_PUZZLE;
            label.begun = false;
        }
        let mut session = Self::new(store, recorder, label, slot);
        session.has_copies = true;
        session.share_assists();
        session
    }

    fn new(store: &Store, recorder: Recorder<G>, label: Label, slot: Option<Slot>) -> Self {
        Self {
            store: store.clone(),
            is_over: recorder.game().outcome().is_some(),
            recorder,
            label,
            keeper: Keeper::new(slot.unwrap_or_else(|| store.new_slot(G::KIND))),
            keep_in: 0,
            is_unkept: false,
            has_copies: !store.is_for_script(),
            verdict: None,
            awards: None,
        }
    }

    /// Makes a game that has not begun an attempt at a challenge.
    pub(crate) fn take_on(&mut self, challenge: Challenge) {
        let is_scored: bool = self.store.claim_attempt(&challenge, self.label.run);
        self.label.is_practice = matches!(challenge, Challenge::Daily(..)) && !is_scored;
        let could_be_known: bool =
            self.label.is_practice || matches!(challenge, Challenge::Race(_));
        self.label.assists.chosen_seed = G::IS_PUZZLE && could_be_known;
        self.label.challenge = Some(challenge);
        if is_scored {
            // Looking at it has used the attempt up, so it must be there to come back to.
            self.label.begun = true;
            self.keep();
        }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.label.challenge.as_ref()
    }

    /// Whether it is one of a day's games, and not the first attempt at it.
    pub fn is_practice(&self) -> bool {
        self.label.is_practice
    }

    /// What the game did to the profile, once it has been counted.
    pub fn awards(&self) -> Option<&Awards> {
        self.awards.as_ref()
    }

    pub fn game(&self) -> &G {
        self.recorder.game()
    }

    /// Plays and records one action. It waits for storage only when the action ends the game, or
    /// gives help, whose mark must be kept before the help is seen.
    ///
    /// # Errors
    ///
    /// The game's refusal, which changes nothing.
    pub fn apply(&mut self, action: G::Action) -> Result<Events<G::Event>, G::Refusal> {
        let events: Events<G::Event> = self.recorder.apply(action)?;
        if !G::is_idle(action) {
            (self.label.begun, self.is_unkept) = (true, true);
            self.mark(|assists| G::mark(action, assists));
        }
        self.keep_in = self.keep_in.saturating_sub(1);
        if self.game().outcome().is_some() {
            self.close();
        } else if self.is_unkept && self.keep_in == 0 {
            self.keep_soon();
        }
        Ok(events)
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

    /// Keeps the game for Continue and writes the `--record` file. Play can go on afterwards.
    pub fn keep(&mut self) {
        if !(self.is_over && self.label.begun) {
            self.keep_soon();
            self.store.write_recording(self.replay(), self.label.begun);
        }
        self.store.platform().finish_background();
    }

    /// Keeps the game as the player turns to something else. One that can no longer be won is
    /// counted as lost first.
    pub fn leave(&mut self) {
        if !self.is_over && !self.game().can_be_won() {
            self.count();
        }
        self.store.report_next_failure();
        self.keep();
    }

    /// Ends the game where it stands. If the player had done anything, the records count a loss.
    pub fn give_up(&mut self) {
        self.close();
    }

    /// Gives this game up and plays again: a level on the same seed, a puzzle on a fresh one.
    pub fn retry(&mut self) {
        self.restart((!G::IS_PUZZLE).then(|| self.game().seed()));
    }

    /// Gives this game up and starts one with the same options.
    pub fn restart(&mut self, seed: Option<Seed>) {
        self.close();
        *self = if self.game().is_ranked() {
            Self::start(&self.store, self.game().options(), seed)
        } else {
            // A level of the player's own is in the game, and not in its options.
            let seed: Seed = seed.unwrap_or_else(|| SeedChoice::Fresh.seed(&self.store));
            Self::prepared(&self.store, self.game().again(seed))
        };
    }

    /// Whether this level is won, and another follows it.
    pub fn has_next_level(&self) -> bool {
        self.following().is_some()
    }

    /// Starts the next level, if there is one. It keeps the seed, so a daily run stays shared.
    pub fn next_level(&mut self) {
        if let Some(options) = self.following() {
            self.move_on(options, Some(self.game().seed()));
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

    pub(super) fn has_begun(&self) -> bool {
        self.label.begun
    }

    pub(crate) fn slot(&self) -> &Slot {
        &self.keeper.slot
    }

    /// A ladder's puzzles can be learned by heart, so only its stars are kept.
    pub(super) fn enters_records(&self) -> bool {
        self.game().is_ranked() && !matches!(self.challenge(), Some(Challenge::Rung(..)))
    }

    /// Enters the game in the records and the profile as it stands.
    pub(crate) fn count(&mut self) {
        self.share_assists();
        let (game, assists): (&G, Assists) = (self.recorder.game(), self.assists());
        let finish = Finish {
            mode: G::mode(game.options()),
            run: self.has_copies.then_some(self.label.run),
            can_be_bettered: !G::IS_PUZZLE,
            assisted: assists.any(),
            is_apart: assists.chosen_seed,
            outcome: game.outcome().unwrap_or(Outcome::Lost),
            score: game.score(),
        };
        if self.enters_records() {
            self.verdict = self.store.count(&finish);
        }
        if game.is_ranked() {
            let ended = Ended {
                game: game.clone().into(),
                replay: self.replay(),
                score: finish.score,
                run: self.label.run,
                assists,
                challenge: self.label.challenge.as_ref(),
                now: Day::today(&self.store),
            };
            self.awards = self.store.change_profile(|profile| profile.credit(&ended));
        }
    }

    fn following(&self) -> Option<G::Options> {
        let is_won: bool = self.game().outcome() == Some(Outcome::Won);
        G::next_level(self.game().options())
            .filter(|_| is_won && self.game().is_ranked() && self.challenge().is_none())
    }

    fn move_on(&mut self, options: G::Options, seed: Option<Seed>) {
        self.close();
        *self = Self::start(&self.store, options, seed);
    }

    fn close(&mut self) {
        if mem::replace(&mut self.is_over, true) {
            return;
        }
        self.store.platform().finish_background();
        if self.game().outcome().is_some() {
            self.label.begun = true;
            self.store.write_last_replay(&self.replay());
        }
        if self.label.begun {
            self.count();
        }
        self.store.write_recording(self.replay(), self.label.begun);
        self.store.clear_slot(self.slot(), self.label.run);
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
            self.label.assists = self.store.note_assists(self.label.run, self.assists());
        }
    }

    fn keep_soon(&mut self) {
        (self.is_unkept, self.keep_in) = (false, G::KEEP_EVERY);
        if !self.is_over && !self.store.is_for_script() {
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
            saved_at_ms: self.store.platform().unix_ms(),
            ..self.label.clone()
        }
    }
}
