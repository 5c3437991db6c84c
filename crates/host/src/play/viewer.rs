//! The two ways to watch: with controls, or as a backdrop that goes on for ever.

use std::error::Error;
use std::time::Duration;

use tricade_core::{AnyGame, Game, GameKind, Replay, Seed};

use super::{AnyWatching, Shows, Watching};
use crate::clock::FULL_SPEED;
use crate::{Setup, Store, each_game, games, map_game};

/// How much of the timeline one skip covers.
const SKIP: f32 = 0.05;

/// The bot or a replay, with pause, speed and a timeline.
pub struct Viewer<F: Shows> {
    pub watching: AnyWatching<F>,
    /// What the bot plays next. A replay has no next.
    bot: Option<Setup>,
    /// Whether it is a replay that begins in the middle of its game.
    begins_late: bool,
    speed: u32,
    is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerControl {
    /// Pauses, goes on, or at the end starts again.
    PauseOrResume,
    /// In percent.
    Speed(u32),
    /// Moves this many places along [`ViewerControl::SPEEDS`].
    ChangeSpeed(isize),
    /// Jumps to this fraction of the script.
    Seek(f32),
    /// Jumps this many twentieths on, or back.
    Skip(i8),
}

/// What the controls of a [`Viewer`] show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ViewerStatus {
    pub(crate) kind: GameKind,
    pub(crate) title: &'static str,
    pub(crate) seed: Seed,
    pub(crate) speed: u32,
    pub(crate) progress: f32,
    pub(crate) is_paused: bool,
    pub(crate) is_over: bool,
}

impl ViewerControl {
    /// In percent.
    pub const SPEEDS: [u32; 5] = [25, 50, FULL_SPEED, 200, 400];
}

impl<F: Shows> Viewer<F> {
    pub(crate) fn of_bot(game: AnyGame) -> Self {
        Self::new(Some(Setup::of(&game)), bot::<F>(game))
    }

    pub(crate) fn of_replay(replay: &Replay) -> Result<Self, Box<dyn Error>> {
        let watching = map_game!(games::sort(replay.start()), _ => Watching::replay(replay)?);
        Ok(Self {
            begins_late: !replay.is_from_start(),
            ..Self::new(None, watching)
        })
    }

    fn new(bot: Option<Setup>, watching: AnyWatching<F>) -> Self {
        Self {
            watching,
            bot,
            begins_late: false,
            speed: FULL_SPEED,
            is_paused: false,
        }
    }

    /// `Bot` or `Replay`.
    pub fn title(&self) -> &'static str {
        match (self.bot, self.begins_late) {
            (Some(_), _) => "Bot",
            (None, true) => "Replay, not from the start",
            (None, false) => "Replay",
        }
    }

    pub fn seed(&self) -> Seed {
        each_game!(&self.watching, watching => watching.game().seed())
    }

    /// The chosen speed in percent, paused or not.
    pub fn speed(&self) -> u32 {
        self.speed
    }

    /// How fast time runs now, in percent.
    pub fn running_speed(&self) -> u32 {
        if self.is_paused { 0 } else { self.speed }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        each_game!(&self.watching, watching => watching.progress())
    }

    pub fn is_over(&self) -> bool {
        each_game!(&self.watching, watching => watching.is_over())
    }

    pub(crate) fn status(&self) -> ViewerStatus {
        ViewerStatus {
            kind: self.watching.kind(),
            title: self.title(),
            seed: self.seed(),
            speed: self.speed,
            progress: self.progress(),
            is_paused: self.is_paused,
            is_over: self.is_over(),
        }
    }

    pub(crate) fn control(&mut self, control: ViewerControl) {
        match control {
            ViewerControl::PauseOrResume if self.is_over() => self.seek(0.0),
            ViewerControl::PauseOrResume => self.is_paused = !self.is_paused,
            ViewerControl::Speed(speed) => self.speed = speed,
            ViewerControl::ChangeSpeed(places) => {
                let speeds: &[u32] = &ViewerControl::SPEEDS;
                let place: usize = speeds.partition_point(|&speed| speed < self.speed);
                self.speed = speeds[place.saturating_add_signed(places).min(speeds.len() - 1)];
            }
            ViewerControl::Seek(progress) => self.seek(progress),
            ViewerControl::Skip(skips) => self.seek(self.progress() + f32::from(skips) * SKIP),
        }
    }

    pub(crate) fn advance(&mut self, elapsed: Duration, store: &Store) {
        if let Some(setup) = self.bot.filter(|_| self.is_over()) {
            self.watching = fresh_bot::<F>(setup, store);
        }
        let speed: u32 = self.running_speed();
        each_game!(&mut self.watching, watching => watching.advance(elapsed, speed));
    }

    fn seek(&mut self, progress: f32) {
        each_game!(&mut self.watching, watching => watching.seek(progress));
    }
}

/// A bot on a title card or behind a menu. It costs nothing until it is first advanced.
pub struct Demo<F: Shows> {
    pub setup: Setup,
    pub watching: Option<AnyWatching<F>>,
}

impl<F: Shows> Demo<F> {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            watching: None,
        }
    }

    pub fn is_over(&self) -> bool {
        (self.watching.as_ref()).is_some_and(|any| each_game!(any, watching => watching.is_over()))
    }

    /// Plays on, and starts a new game when one is over.
    pub fn advance(&mut self, elapsed: Duration, store: &Store) -> &mut AnyWatching<F> {
        if self.is_over() {
            self.watching = None;
        }
        let any = (self.watching).get_or_insert_with(|| fresh_bot::<F>(self.setup, store));
        each_game!(&mut *any, watching => watching.advance(elapsed, FULL_SPEED));
        any
    }
}

fn bot<F: Shows>(game: AnyGame) -> AnyWatching<F> {
    map_game!(games::sort(game), game => Watching::bot(game))
}

fn fresh_bot<F: Shows>(setup: Setup, store: &Store) -> AnyWatching<F> {
    bot::<F>(setup.game(store.fresh_seed()))
}
