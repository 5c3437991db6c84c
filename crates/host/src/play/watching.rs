//! A game that plays itself from a script: the bot's plan, or a replay.

use std::error::Error;
use std::time::Duration;

use tricade_core::{Events, Game, Playback, Replay, TICKS_PER_SECOND};

use super::show::{Action, Event, tell};
use super::{Show, Shows};
use crate::clock::{Advance, TickClock};
use crate::{PerGame, Playable};

/// Whichever game is being watched in the frontend `F`.
pub type AnyWatching<F> = PerGame<
    Watching<<F as Shows>::Hero>,
    Watching<<F as Shows>::Matching>,
    Watching<<F as Shows>::Escape>,
>;

pub struct Watching<S: Show> {
    start: S::Game,
    script: Vec<Action<S>>,
    position: usize,
    game: S::Game,
    show: S,
    clock: TickClock,
    ticks_since_move: u32,
    is_moving: bool,
}

impl<S: Show> Watching<S> {
    pub(super) fn bot(start: S::Game) -> Self {
        let plan: Vec<Action<S>> = start.plan().unwrap_or_default();
        Self::new(start, plan)
    }

    /// Checks a replay to its end, and gets it ready to watch.
    pub(super) fn replay(replay: &Replay) -> Result<Self, Box<dyn Error>> {
        let playback: Playback<S::Game> = replay.playback()?;
        let start: S::Game = playback.game().clone();
        let script = playback.map(|step| step.map(|(action, _)| action));
        Ok(Self::new(start, script.collect::<Result<_, _>>()?))
    }

    fn new(start: S::Game, script: Vec<Action<S>>) -> Self {
        Self {
            show: S::new(&start),
            game: start.clone(),
            start,
            script,
            position: 0,
            clock: TickClock::default(),
            ticks_since_move: 0,
            is_moving: false,
        }
    }

    pub fn game(&self) -> &S::Game {
        &self.game
    }

    pub fn show(&self) -> &S {
        &self.show
    }

    /// The show, to animate, beside the game that it shows.
    pub fn show_mut(&mut self) -> (&mut S, &S::Game) {
        (&mut self.show, &self.game)
    }

    /// How far the present is from the state before the last tick to the state now, 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.is_moving {
            self.clock.blend()
        } else {
            1.0
        }
    }

    /// How much of the script has been played, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        self.position as f32 / self.script.len().max(1) as f32
    }

    /// Whether the script and the show after it have ended.
    pub(super) fn is_over(&self) -> bool {
        self.position == self.script.len() && self.has_rested(TICKS_PER_SECOND)
    }

    /// Jumps to a fraction of the script.
    pub(super) fn seek(&mut self, progress: f32) {
        let wanted = (progress.clamp(0.0, 1.0) * self.script.len() as f32) as usize;
        self.game = self.start.clone();
        self.position = self.script[..wanted]
            .iter()
            .take_while(|&&action| self.game.apply(action).is_ok())
            .count();
        self.show = S::new(&self.game);
        (self.ticks_since_move, self.is_moving) = (0, false);
    }

    /// Plays on at `speed` percent, which may be 0.
    pub(super) fn advance(&mut self, elapsed: Duration, speed: u32) {
        // Nothing is at stake here, so a stall is only skipped.
        if let Advance::Ticks(ticks) = self.clock.advance(elapsed, speed) {
            for _ in 0..ticks {
                self.tick();
                self.show.tick(&self.game);
            }
        }
    }

    fn has_rested(&self, ticks: u32) -> bool {
        self.ticks_since_move >= ticks && !self.show.is_busy(&self.game)
    }

    fn tick(&mut self) {
        self.is_moving = false;
        self.ticks_since_move = self.ticks_since_move.saturating_add(1);
        if self.show.holds_tick() {
            return;
        }
        while let Some(&action) = self.script.get(self.position).filter(|_| !self.is_moving) {
            let pause: u32 = S::Game::pause_before(action);
            if pause > 0 {
                if !self.has_rested(pause) {
                    return;
                }
                self.ticks_since_move = 0;
            }
            self.position += 1;
            self.is_moving = S::Game::takes_a_tick(action);
            self.show.before_action(&self.game);
            // A script has been played through once already, so nothing in it is refused.
            let events: Events<Event<S>> = self.game.apply(action).unwrap_or_default();
            tell(&mut self.show, &self.game, &events);
        }
    }
}
