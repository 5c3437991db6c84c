//! A game that plays itself from a script: the bot's plan, or a replay.

use macroquad::math::Vec2;
use tricade_core::{Game, GameKind, Seed};
use tricade_host::clock::{Advance, TickClock};

use super::{Moment, Staged, is_frozen};
use crate::kit::Canvas;
use crate::scene::{Action, Cues, Frame, Role};
use crate::trace;

/// Ticks between the deliberate moves of a script, and before it counts as over.
const TICKS_TO_LOOK: u32 = 60;

/// Whichever game is being watched.
pub trait Watch {
    fn kind(&self) -> GameKind;
    fn seed(&self) -> Seed;
    /// How much of the script has been played, from 0 to 1.
    fn progress(&self) -> f32;
    /// Whether the script and the show after it have ended.
    fn is_over(&self) -> bool;
    /// Jumps to a fraction of the script.
    fn seek(&mut self, progress: f32);
    /// Plays on at `speed` percent, which may be 0, on a stage of this size.
    fn advance(&mut self, role: Role, size: Vec2, speed: u32, moment: &Moment, cues: &mut Cues);
    fn draw(&self, role: Role, canvas: &mut Canvas, moment: &Moment);
}

pub(super) struct Watching<S: Staged> {
    start: S::Game,
    script: Vec<Action<S>>,
    position: usize,
    game: S::Game,
    scene: S,
    clock: TickClock,
    frozen_ticks: u32,
    ticks_since_move: u32,
    moving: bool,
}

impl<S: Staged> Watching<S> {
    pub(super) fn new(start: S::Game, script: Vec<Action<S>>) -> Self {
        Self {
            scene: S::new(&start),
            game: start.clone(),
            start,
            script,
            position: 0,
            clock: TickClock::default(),
            frozen_ticks: 0,
            ticks_since_move: 0,
            moving: false,
        }
    }

    pub(super) fn bot(start: S::Game) -> Self {
        let plan: Vec<Action<S>> = S::plan(&start);
        Self::new(start, plan)
    }

    fn is_settled(&self) -> bool {
        self.ticks_since_move >= TICKS_TO_LOOK && !self.scene.is_busy(&self.game)
    }

    fn tick(&mut self, role: Role, cues: &mut Cues) {
        self.moving = false;
        self.ticks_since_move = self.ticks_since_move.saturating_add(1);
        if is_frozen(&mut self.frozen_ticks, cues) {
            return;
        }
        while let Some(&action) = self.script.get(self.position).filter(|_| !self.moving) {
            if S::is_deliberate(action) {
                if !self.is_settled() {
                    return;
                }
                self.ticks_since_move = 0;
            }
            self.position += 1;
            self.moving = S::takes_a_tick(action);
            self.scene.before_action(&self.game);
            for event in self.game.apply(action).unwrap_or_default() {
                if role == Role::Watched {
                    trace::line(|| format!("event {}", serde_json::json!(event)));
                }
                self.scene.event(&self.game, &event, cues);
            }
        }
    }

    fn blend(&self) -> f32 {
        if self.moving { self.clock.blend() } else { 1.0 }
    }
}

impl<S: Staged> Watch for Watching<S> {
    fn kind(&self) -> GameKind {
        S::Game::KIND
    }

    fn seed(&self) -> Seed {
        self.game.seed()
    }

    fn progress(&self) -> f32 {
        self.position as f32 / self.script.len().max(1) as f32
    }

    fn is_over(&self) -> bool {
        self.position == self.script.len() && self.is_settled()
    }

    fn seek(&mut self, progress: f32) {
        *self = Self::new(self.start.clone(), std::mem::take(&mut self.script));
        let wanted = (progress.clamp(0.0, 1.0) * self.script.len() as f32) as usize;
        let played = self.script[..wanted]
            .iter()
            .take_while(|&&action| self.game.apply(action).is_ok());
        self.position = played.count();
        self.scene = S::new(&self.game);
    }

    fn advance(&mut self, role: Role, size: Vec2, speed: u32, moment: &Moment, cues: &mut Cues) {
        // Nothing is at stake here, so a stall is only skipped.
        if let Advance::Ticks(ticks) = self.clock.advance(moment.elapsed, speed) {
            (0..ticks).for_each(|_| self.tick(role, cues));
        }
        self.scene.animate(
            &self.game,
            &moment.frame(role, size, self.blend(), speed),
            cues,
        );
    }

    fn draw(&self, role: Role, canvas: &mut Canvas, moment: &Moment) {
        let frame: Frame = moment.frame(role, canvas.bounds().size(), self.blend(), 0);
        self.scene.draw(&self.game, canvas, &frame);
    }
}
