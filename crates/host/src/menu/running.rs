//! The play loop: ready, playing, paused, stalled, down and over.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use tricade_core::{AnyGame, Game, GameKind, Outcome, Replay};

use super::{Flow, Frontend, Page};
use crate::clock::{Advance, FULL_SPEED, STALL, TickClock};
use crate::games::Mode;
use crate::play::{AnyPlaying, Attention, Ghost, Playing, Results, Viewer};
use crate::progress::Look;
use crate::{AnySession, PerGame, Playable, Record, Setup, each_game, map_game};

impl<F: Frontend> Flow<F> {
    /// Puts a new game in the player's hands.
    pub fn start(&mut self, session: AnySession) {
        self.leave_game();
        let is_new: bool = self.is_new_to(&Setup::of(&session.to_game()).mode());
        self.playing = Some(map_game!(session, session => Playing::new(session, is_new)));
        self.start_from(Page::Play);
        self.dress_game();
    }

    /// Takes up a loaded game. If it is in motion, it waits for the player.
    pub fn resume(&mut self, session: AnySession) {
        self.start(session);
        if self.is_running() {
            self.open(Page::Ready);
        }
    }

    /// Lets the bot play this game, and then new ones like it.
    pub fn watch_bot(&mut self, game: AnyGame) {
        self.watch(Viewer::of_bot(game));
    }

    /// Shows a replay.
    ///
    /// # Errors
    ///
    /// It does not play to its end.
    pub fn watch_replay(&mut self, replay: &Replay) -> Result<(), Box<dyn Error>> {
        self.watch(Viewer::of_replay(replay)?);
        Ok(())
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        // A page that was not seen during a stall has not been on screen for that long.
        if elapsed <= STALL {
            self.layer_mut().guard.pass(elapsed);
        }
        if let Some(viewer) = &mut self.viewer {
            return viewer.advance(elapsed, &self.store);
        }
        let attention: Attention = if matches!(self.page(), Page::Play) {
            Attention::OnGame
        } else {
            Attention::Elsewhere
        };
        let speed: u32 = self.settings().game_speed.into();
        let Some(any) = &mut self.playing else { return };
        let advance: Advance =
            each_game!(&mut *any, playing => playing.advance(elapsed, speed, attention));
        let is_busy: bool = each_game!(any, playing => playing.is_busy());
        if attention == Attention::Elsewhere {
            return;
        }
        if advance == Advance::Stalled && self.is_running() {
            self.pause();
        } else if !is_busy {
            self.follow_game();
        }
    }

    /// How long a frontend that draws once a tick may wait for input.
    pub fn until_next_tick(&self) -> Duration {
        match (&self.viewer, &self.playing) {
            (None, Some(any)) => each_game!(any, playing => playing.until_next_tick()),
            (Some(_), _) | (_, None) => TickClock::default().until_next_tick(FULL_SPEED),
        }
    }

    /// The player has lost sight of the program: another window has the keyboard, or the terminal
    /// was stopped. A game in motion pauses, and any game is kept.
    pub fn look_away(&mut self) {
        if matches!(self.page(), Page::Play) && self.is_running() {
            self.pause();
        } else {
            self.keep_game();
        }
    }

    /// Whether the game moves against the player's clock, paused or not.
    pub fn is_running(&self) -> bool {
        self.ask_game(|any| each_game!(any, playing => playing.is_running()))
    }

    pub(super) fn is_over(&self) -> bool {
        self.ask_game(|any| each_game!(any, playing => playing.session.is_over()))
    }

    pub(super) fn has_next_level(&self) -> bool {
        self.ask_game(|any| each_game!(any, playing => playing.session.has_next_level()))
    }

    /// The options of the game in play.
    pub(super) fn played_setup(&self) -> Option<Setup> {
        Some(map_game!(self.playing()?, playing => playing.game().options()).with_purse(0))
    }

    pub(super) fn pause(&mut self) {
        if self.playing.is_some() {
            self.open(Page::Pause);
            self.keep_game();
        }
    }

    /// Changes the game in play, and goes back to it.
    pub(super) fn play_on(&mut self, change: impl FnOnce(&mut AnyPlaying<F>)) {
        self.note_learning();
        if let Some(any) = &mut self.playing {
            change(any);
            self.start_from(Page::Play);
            self.dress_game();
        }
    }

    /// Gives the game in play its look and its ghost, and tells it what the player has learned.
    pub(super) fn dress_game(&mut self) {
        let Some(any) = self.playing() else { return };
        let look: Option<Look> = self.profile().look(any.kind());
        let ghost: Option<Arc<Ghost>> = match any {
            PerGame::Hero(playing) => {
                Ghost::against(playing.session(), self.profile()).map(Arc::new)
            }
            PerGame::Matching(_) | PerGame::Escape(_) => None,
        };
        if let Some(any) = &mut self.playing {
            each_game!(any, playing => (playing.look, playing.ghost) = (look, ghost));
        }
    }

    /// Whether [`Intent::Retry`](super::Intent::Retry) would end nothing: the game on screen is lost.
    pub fn offers_retry(&self) -> bool {
        let is_won = |any: &AnyPlaying<F>| each_game!(any, playing => playing.game().outcome() == Some(Outcome::Won));
        matches!(self.page(), Page::Play | Page::Results(_))
            && self.is_over()
            && !self.ask_game(is_won)
    }

    /// Opens the offer or the results, if the game has come to either.
    pub(super) fn follow_game(&mut self) {
        let Some(any) = &self.playing else { return };
        if self.is_over() {
            let results: Results = each_game!(any, playing => Results::of(&playing.session));
            self.note_learning();
            self.open(Page::Results(Box::new(results)));
        } else if let Some(offer) = each_game!(any, playing => playing.game().offer()) {
            self.open(Page::Offer(offer));
            self.keep_game();
        }
    }

    pub(super) fn leave_game(&mut self) {
        self.note_learning();
        if let Some(any) = &mut self.playing {
            each_game!(any, playing => playing.session.leave());
        }
    }

    fn keep_game(&mut self) {
        if let Some(any) = &mut self.playing {
            each_game!(any, playing => playing.session.keep());
        }
    }

    fn watch(&mut self, viewer: Viewer<F>) {
        self.open(Page::Watch);
        self.viewer = Some(viewer);
    }

    fn ask_game(&self, question: impl FnOnce(&AnyPlaying<F>) -> bool) -> bool {
        self.playing.as_ref().is_some_and(question)
    }

    /// A puzzle teaches until one like it has been finished. A level is learned sooner than that.
    fn is_new_to(&self, mode: &Mode) -> bool {
        if mode.kind == GameKind::Hero {
            return !self.settings().tutorial_seen;
        }
        let records: Vec<Record> = self.store.records().unwrap_or_default();
        !records.iter().any(|record| record.is_akin_to(mode))
    }

    fn note_learning(&mut self) {
        if let Some(PerGame::Hero(playing)) = &self.playing
            && playing.game().is_learned()
        {
            self.change_settings(|settings| settings.tutorial_seen = true);
        }
    }
}
