//! The play loop: ready, playing, paused, stalled, down and over.

use std::collections::BTreeSet;
use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use tricade_core::hero::{self, HeroGame};
use tricade_core::{AnyGame, Game, GameKind, Outcome, Recorder, Replay};

use super::{Flow, Frontend, GameCommand, LinkError, Medium, Step, Tone};
use crate::clock::{Advance, FULL_SPEED, STALL, TickClock};
use crate::games::Mode;
use crate::games::desk::Desked;
use crate::games::narration::command::Command;
use crate::pages::how_to_play::HowToPlay;
use crate::pages::offer::OfferPage;
use crate::pages::pause::Pause;
use crate::pages::play::{Play, Ready};
use crate::pages::puzzle::{self, Solution};
use crate::pages::results::ResultsPage;
use crate::pages::set_up::SetUp;
use crate::pages::watch::Watch;
use crate::play::{AnyPlaying, Attention, Ghost, Playing, Viewer};
use crate::progress::{Challenge, Look};
use crate::text::quoted;
use crate::{
    AnySession, PerGame, Playable, Record, Session, Setup, StoreError, each_game, map_game,
};

/// How often the writes that storage has refused are tried again.
const RETRY_WRITES_EVERY: Duration = Duration::from_secs(5);

impl<F: Frontend> Flow<F> {
    /// Puts a new game in the player's hands.
    pub fn start(&mut self, session: AnySession) {
        self.leave_game();
        self.close_editor();
        let is_new: bool = self.is_new_to(&Setup::of(&session.to_game()).mode());
        let learned: BTreeSet<String> = self.settings().lessons_learned.clone();
        self.stage.playing = Some(map_game!(session, it => Playing::new(it, is_new, learned)));
        self.say_remarks();
        self.start_from(Play);
        self.restyle_game();
    }

    fn say_remarks(&mut self) {
        if let Some(any) = &mut self.stage.playing {
            for remark in each_game!(any, playing => playing.session.take_remarks()) {
                self.app.say(Tone::Plain, remark);
            }
        }
    }

    /// Goes on with a loaded game. If it is in motion, it waits for the player.
    pub fn resume(&mut self, session: AnySession) {
        self.start(session);
        if self.is_running() {
            self.take(Step::open(Ready));
        }
    }

    /// Lets the bot play this game, and then new ones like it.
    pub fn watch_bot(&mut self, game: AnyGame) {
        match game {
            AnyGame::Hero(game) if game.course().is_some() => self.watch_solver(game),
            game => self.watch(Viewer::of_bot(game)),
        }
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
        self.double_taps.pass(elapsed);
        self.since_retry += elapsed;
        if self.since_retry >= RETRY_WRITES_EVERY {
            self.since_retry = Duration::ZERO;
            self.app.store.retry_writes();
        }
        // A page that was not seen during a stall has not been on screen for that long.
        if elapsed <= STALL {
            self.stack.top_mut().guard.pass(elapsed);
        }
        match &mut self.stage.viewer {
            Some(viewer) => viewer.advance(elapsed, &self.app.store),
            None => self.advance_game(elapsed),
        }
        self.stack.top_mut().page.pass_frame();
        let revisions: u64 = self.revisions;
        if self.day != self.app.today() {
            self.refresh();
        } else if self.stack.top().page.is_live() {
            self.update_view();
        }
        self.advance_editor(self.revisions != revisions);
    }

    /// How long a frontend that draws once a tick may wait for input.
    pub fn until_next_tick(&self) -> Duration {
        match (&self.stage.viewer, &self.stage.playing) {
            (None, Some(any)) => each_game!(any, playing => playing.until_next_tick()),
            (Some(_), _) | (_, None) => TickClock::default().until_next_tick(FULL_SPEED),
        }
    }

    /// The player has lost sight of the program: another window has the keyboard, or the terminal
    /// was stopped. A game in motion pauses, and any game is kept.
    pub fn look_away(&mut self) {
        if self.is_in_play() && self.is_running() {
            self.pause();
        } else {
            self.keep_game();
        }
    }

    /// Whether the game moves against the player's clock, paused or not.
    pub fn is_running(&self) -> bool {
        let any: Option<&AnyPlaying<F>> = self.playing().filter(|_| !self.app.is_turn_based);
        any.is_some_and(|any| each_game!(any, playing => playing.is_running()))
    }

    /// The challenge of the game in play.
    pub fn challenge(&self) -> Option<&Challenge> {
        each_game!(self.stage.session()?, session => session.challenge())
    }

    /// Cuts the show of a finished game short, and goes on to its results.
    pub fn skip_to_results(&mut self) {
        if self.is_in_play() {
            self.follow_game();
        }
    }

    /// Opens the rules of the game in play.
    pub fn show_help(&mut self) {
        if let Some(any) = self.stage.session() {
            let setup: Setup = map_game!(any, session => session.game().options());
            self.take(Step::open(HowToPlay(setup)));
        }
    }

    pub(super) fn command(&mut self, command: GameCommand) {
        match command {
            GameCommand::Pause if self.is_trying() => self.end_try(),
            GameCommand::Pause => self.pause(),
            GameCommand::Retry => self.retry(),
            GameCommand::NextLevel => {
                self.play_on(|any| each_game!(any, it => it.begin_again(Session::next_level)));
                self.remember_played();
            }
            GameCommand::SetUp => {
                self.remember_played();
                if let Some(kind) = self.playing().map(PerGame::kind) {
                    let page = SetUp::new(kind, &mut self.app);
                    self.take(Step::open(page));
                }
            }
            GameCommand::Resurrect => self.play_on(|any| each_game!(any, it => it.accept_offer())),
            GameCommand::GiveUp => self.play_on(|any| each_game!(any, it => it.give_up())),
            GameCommand::Save(name) => self.save(&name, false),
            GameCommand::Overwrite(name) => self.save(&name, true),
            GameCommand::TurnByTurn(is_on) => {
                self.app.change_settings(|it| it.turn_by_turn = is_on);
                self.set_turn_based(is_on);
            }
            GameCommand::Turn(command) => self.take_turn(command),
            GameCommand::TypeCode => {
                if let Some(PerGame::Escape(session)) = self.stage.session() {
                    self.take(puzzle::ask_for_code(session.game().clone()));
                }
            }
            GameCommand::AskForAnswer => self.take(puzzle::ask_for_answer()),
            GameCommand::Solution => {
                if let Some(page) = self.stage.session().and_then(Solution::of) {
                    self.note_answer_seen();
                    self.take(Step::open(page));
                }
            }
            GameCommand::Restyle => {
                self.restyle_game();
                self.update_view();
            }
        }
    }

    pub(super) fn leave_game(&mut self) {
        self.note_learning();
        self.keep_game();
    }

    fn advance_game(&mut self, elapsed: Duration) {
        // Between turns the game stands still, and a dash from its scene is a whole turn.
        if self.app.is_turn_based
            && let Some(PerGame::Hero(run)) = self.active_game()
            && run.take_press()
        {
            self.take_turn(Command::Dash);
        }
        let is_in_play: bool = self.is_in_play();
        let attention: Attention = if is_in_play && !self.app.is_turn_based {
            Attention::OnGame
        } else {
            Attention::Elsewhere
        };
        let speed: u32 = self.settings().game_speed.into();
        let Some(any) = &mut self.stage.playing else {
            return;
        };
        let advance: Advance =
            each_game!(&mut *any, playing => playing.advance(elapsed, speed, attention));
        let is_busy: bool = each_game!(&*any, playing => playing.is_busy());
        if !is_in_play {
            return;
        }
        // A stall is time for which the puzzle was out of sight, as in a hidden tab.
        if advance != Advance::Stalled {
            each_game!(any, playing => playing.spend(elapsed));
        }
        if advance == Advance::Stalled && self.is_running() {
            self.pause();
        } else if !is_busy {
            self.follow_game();
        }
    }

    /// Opens the offer or the results, if the game has come to either.
    fn follow_game(&mut self) {
        let Some(any) = self.stage.session() else {
            return;
        };
        let is_over: bool = each_game!(any, session => session.is_over());
        if is_over && self.is_trying() {
            self.end_try();
        } else if is_over {
            let page = each_game!(any, session => ResultsPage::of(session, &self.app.store));
            self.note_learning();
            self.take(Step::open(page));
        } else if let Some(offer) = each_game!(any, session => session.game().offer()) {
            self.take(Step::open(OfferPage(offer)));
            self.keep_game();
        }
    }

    fn pause(&mut self) {
        if self.is_trying() {
            self.hold_try();
        } else if self.stage.playing.is_some() {
            self.take(Step::open(Pause));
            self.keep_game();
        }
    }

    /// Plays the same game again. An unfinished puzzle stays the same attempt at its challenge.
    fn retry(&mut self) {
        let Some(any) = self.stage.session() else {
            return;
        };
        let is_puzzle: bool = any.kind() != GameKind::Hero;
        let is_same_attempt: bool = is_puzzle && !each_game!(any, it => it.is_over());
        let challenge: Option<Challenge> = each_game!(any, it => it.challenge_to_retry());
        let Some(challenge) = challenge.filter(|_| !is_same_attempt) else {
            return self.play_on(|any| each_game!(any, it => it.begin_again(Session::retry)));
        };
        let (slips, assists) =
            each_game!(any, it => (it.game().slips_so_far(it.desk()), it.assists()));
        let was_won: bool = each_game!(any, it => it.game().outcome()) == Some(Outcome::Won);
        self.command(GameCommand::GiveUp);
        let started: Result<(), LinkError> = self.start_challenge(&challenge);
        // A stop on the journey that has been won can be played again for its other stars.
        if self.app.or_say(started).is_some()
            && let Some(any) = self
                .stage
                .playing
                .as_mut()
                .filter(|_| is_puzzle && !was_won)
        {
            each_game!(any, it => it.session.inherit(slips, assists));
        }
    }

    /// Notes that the player has read the solution, which another try must not pass off as theirs.
    pub(super) fn note_answer_seen(&mut self) {
        if let Some(any) = &mut self.stage.playing {
            each_game!(any, it => it.session.desk_mut().slips.has_seen_answer = true);
        }
    }

    /// A save that works leads back to the page from which the list of saves was opened.
    fn save(&mut self, name: &str, replaces: bool) {
        let Some(any) = &mut self.stage.playing else {
            return;
        };
        let saved: Result<(), StoreError> = each_game!(any, playing => if replaces {
            playing.session.save_over(name)
        } else {
            playing.session.save(name)
        });
        if self.app.or_say(saved).is_some() {
            self.app
                .say(Tone::Saved, format!("Saved as {}.", quoted(name)));
            while matches!(self.view.name, "saves" | "typing") {
                self.close();
            }
        }
    }

    /// Changes the game in play, and goes back to it.
    pub(super) fn play_on(&mut self, change: impl FnOnce(&mut AnyPlaying<F>)) {
        self.note_learning();
        if let Some(any) = &mut self.stage.playing {
            change(any);
            self.say_remarks();
            self.start_from(Play);
            self.restyle_game();
        }
    }

    /// Makes the options of the game in play the ones that set-up offers.
    fn remember_played(&mut self) {
        if let Some(any) = (self.stage.session()).filter(|_| !self.app.store.is_for_script()) {
            let setup: Setup = map_game!(any, session => session.game().options()).with_purse(0);
            if self.app.missing_item(setup).is_none() {
                self.app.remember(setup);
            }
        }
    }

    /// Gives the game in play its look, its ghost and its settings.
    pub(super) fn restyle_game(&mut self) {
        let Some(any) = self.playing() else { return };
        let look: Option<Look> = self.profile().look(any.kind());
        let ghost: Option<Arc<Ghost>> = match any {
            PerGame::Hero(playing) => {
                Ghost::against(playing.session(), self.settings().ghost).map(Arc::new)
            }
            PerGame::Matching(_) | PerGame::Escape(_) => None,
        };
        if let Some(any) = &mut self.stage.playing {
            each_game!(&mut *any, it => (it.look, it.ghost) = (look, ghost));
            each_game!(any, it => it.session.desk_mut().hides_checks = !self.app.settings().check_marks);
        }
        self.update_view();
    }

    /// Keeps the game in play for Continue.
    pub fn keep_game(&mut self) {
        self.note_learning();
        if let Some(any) = &mut self.stage.playing {
            each_game!(any, playing => playing.session.keep());
        }
    }

    /// A course has no next level for the bot to go on to, and may have no win.
    fn watch_solver(&mut self, game: HeroGame) {
        let actions: Vec<hero::Action> = hero::try_solve(&game).unwrap_or_else(|unsolved| {
            self.app.say(Tone::Trouble, format_args!("{unsolved}."));
            unsolved.furthest
        });
        let mut recorder = Recorder::new(game);
        actions
            .into_iter()
            .for_each(|action| drop(recorder.apply(action)));
        self.take(Step::WatchReplay(Box::new(recorder.replay())));
    }

    fn watch(&mut self, viewer: Viewer<F>) {
        self.take(Step::open(Watch));
        self.stage.viewer = Some(viewer);
        self.update_view();
    }

    /// A puzzle teaches until one like it has been finished. A level is learned sooner than that.
    fn is_new_to(&self, mode: &Mode) -> bool {
        if mode.kind == GameKind::Hero {
            return !self.settings().tutorial_seen;
        }
        let records: Vec<Record> = self.store().records().unwrap_or_default();
        !records.iter().any(|record| record.is_akin_to(mode))
    }

    /// Keeps what Island Hero has taught. Line mode shows no lessons, so it has taught nothing.
    fn note_learning(&mut self) {
        if let Some(PerGame::Hero(playing)) = self.playing()
            && let Some(coach) = &playing.coach
            && F::MEDIUM != Medium::Lines
        {
            let (lessons, can_move): (BTreeSet<String>, bool) =
                (coach.learned(), playing.game().is_learned());
            self.app.change_settings(|settings| {
                settings.lessons_learned = lessons;
                settings.tutorial_seen |= can_move;
            });
        }
    }
}
