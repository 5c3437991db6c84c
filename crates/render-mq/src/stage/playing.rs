//! A game in the player's hands: a session, its scene and the clock between them.

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::math::Vec2;
use tricade_core::{Game, GameKind, Outcome, Replay, Seed};
use tricade_host::clock::{Advance, FULL_SPEED, TickClock};
use tricade_host::{Assists, Session, StoreError, Verdict};

use super::{Answer, Moment, Offer, Staged, is_frozen};
use crate::input::Input;
use crate::kit::Canvas;
use crate::scene::{Action, Cues, Frame, Role};
use crate::setup::Setup;
use crate::sound::Sound;
use crate::trace;

/// The frame took so long that a running game must pause.
#[derive(Debug)]
pub struct Stalled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The scene teaches the game in play.
    Newcomer,
    Practised,
}

/// Whichever game is being played.
pub trait Play {
    fn kind(&self) -> GameKind;
    fn setup(&self) -> Setup;
    fn seed(&self) -> Seed;
    fn outcome(&self) -> Option<Outcome>;
    fn result(&self) -> String;
    fn verdict(&self) -> Option<&Verdict>;
    fn assists(&self) -> Assists;
    fn replay(&self) -> Replay;
    fn offer(&self) -> Option<Offer>;
    fn has_next_level(&self) -> bool;
    fn is_learned(&self) -> bool;
    /// Whether the game moves without the player.
    fn is_running(&self) -> bool;
    fn is_busy(&self) -> bool;
    fn is_typing(&self) -> bool;

    fn input(&mut self, input: Input, size: Vec2, moment: &Moment, cues: &mut Cues);
    /// Applies the ticks that are due at `speed` percent.
    fn advance(&mut self, elapsed: Duration, speed: u32, cues: &mut Cues) -> Result<(), Stalled>;
    /// Forgets presses that have not had their tick, so that none fires after a menu.
    fn drop_presses(&mut self);
    fn animate(&mut self, size: Vec2, moment: &Moment, cues: &mut Cues);
    fn draw(&self, role: Role, canvas: &mut Canvas, moment: &Moment);

    fn answer(&mut self, answer: Answer, cues: &mut Cues);
    fn retry(&mut self);
    fn next_level(&mut self);
    fn give_up(&mut self, cues: &mut Cues);
    fn save(&mut self, name: &str) -> Result<(), StoreError>;
    /// Keeps the game for Continue.
    fn suspend(&mut self);
    fn take_warnings(&mut self) -> Vec<StoreError>;
}

pub(super) struct Playing<S: Staged> {
    session: Session<S::Game>,
    scene: S,
    player: Player,
    clock: TickClock,
    speed: u32,
    /// Presses that wait for a tick each.
    presses: VecDeque<Action<S>>,
    frozen_ticks: u32,
    /// Whether the last tick moved the game, so that there is something to blend.
    moving: bool,
}

impl<S: Staged> Playing<S> {
    pub(super) fn new(session: Session<S::Game>, player: Player) -> Self {
        Self {
            scene: S::new(session.game()),
            session,
            player,
            clock: TickClock::default(),
            speed: FULL_SPEED,
            presses: VecDeque::new(),
            frozen_ticks: 0,
            moving: false,
        }
    }

    fn apply(&mut self, action: Action<S>, cues: &mut Cues) {
        self.scene.before_action(self.session.game());
        match self.session.apply(action) {
            Ok(events) => {
                for event in &events {
                    trace::line(|| format!("event {}", serde_json::json!(event)));
                    self.scene.event(self.session.game(), event, cues);
                }
            }
            Err(refusal) => {
                cues.play(Sound::Refused);
                cues.toast(refusal);
            }
        }
    }

    fn tick(&mut self, cues: &mut Cues) {
        self.moving = false;
        let Some(idle) = S::idle_action(self.session.game()) else {
            return self.drop_presses();
        };
        if !is_frozen(&mut self.frozen_ticks, cues) {
            if self.speed < FULL_SPEED {
                self.session.mark_slowed();
            }
            let action: Action<S> = self.presses.pop_front().unwrap_or(idle);
            self.apply(action, cues);
            self.moving = true;
        }
    }

    fn frame<'a>(&self, size: Vec2, moment: &Moment<'a>) -> Frame<'a> {
        let blend: f32 = if self.moving { self.clock.blend() } else { 1.0 };
        Frame {
            teaching: self.player == Player::Newcomer,
            ..moment.frame(Role::Played, size, blend, self.speed)
        }
    }

    fn begin_again(&mut self, restart: impl FnOnce(&mut Session<S::Game>)) {
        if self.is_learned() {
            self.player = Player::Practised;
        }
        restart(&mut self.session);
        self.scene = S::new(self.session.game());
        (self.frozen_ticks, self.moving) = (0, false);
        self.drop_presses();
    }
}

impl<S: Staged> Play for Playing<S> {
    fn kind(&self) -> GameKind {
        S::Game::KIND
    }

    fn setup(&self) -> Setup {
        Setup::of(&self.session.game().clone().into())
    }

    fn seed(&self) -> Seed {
        self.session.game().seed()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.game().outcome()
    }

    fn result(&self) -> String {
        S::result(self.session.game()).unwrap_or_default()
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.session.verdict()
    }

    fn assists(&self) -> Assists {
        self.session.assists()
    }

    fn replay(&self) -> Replay {
        self.session.replay()
    }

    fn offer(&self) -> Option<Offer> {
        S::offer(self.session.game())
    }

    fn has_next_level(&self) -> bool {
        S::has_next_level(&self.session)
    }

    fn is_learned(&self) -> bool {
        S::is_learned(self.session.game())
    }

    fn is_running(&self) -> bool {
        S::idle_action(self.session.game()).is_some()
    }

    fn is_busy(&self) -> bool {
        self.scene.is_busy(self.session.game())
    }

    fn is_typing(&self) -> bool {
        self.scene.is_typing()
    }

    fn input(&mut self, input: Input, size: Vec2, moment: &Moment, cues: &mut Cues) {
        let frame: Frame = self.frame(size, moment);
        match self.scene.input(self.session.game(), input, &frame, cues) {
            Some(action) if S::takes_a_tick(action) => self.presses.push_back(action),
            Some(action) if self.outcome().is_none() => self.apply(action, cues),
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration, speed: u32, cues: &mut Cues) -> Result<(), Stalled> {
        // Only a game of reflexes is slowed: the puzzles wait for the player anyway.
        self.speed = if self.kind() == GameKind::Hero {
            speed
        } else {
            FULL_SPEED
        };
        match self.clock.advance(elapsed, self.speed) {
            Advance::Ticks(ticks) => (0..ticks).for_each(|_| self.tick(cues)),
            Advance::Stalled if self.is_running() => return Err(Stalled),
            Advance::Stalled => {}
        }
        Ok(())
    }

    fn drop_presses(&mut self) {
        self.presses.clear();
    }

    fn animate(&mut self, size: Vec2, moment: &Moment, cues: &mut Cues) {
        let frame: Frame = self.frame(size, moment);
        self.scene.animate(self.session.game(), &frame, cues);
    }

    fn draw(&self, role: Role, canvas: &mut Canvas, moment: &Moment) {
        let frame = Frame {
            role,
            ..self.frame(canvas.bounds().size(), moment)
        };
        self.scene.draw(self.session.game(), canvas, &frame);
    }

    fn answer(&mut self, answer: Answer, cues: &mut Cues) {
        if let Some(action) = S::answer(answer) {
            self.apply(action, cues);
            self.moving = false;
        }
    }

    fn retry(&mut self) {
        self.begin_again(Session::retry);
    }

    fn next_level(&mut self) {
        self.begin_again(S::next_level);
    }

    fn give_up(&mut self, cues: &mut Cues) {
        self.answer(Answer::Decline, cues);
        self.session.abandon();
    }

    fn save(&mut self, name: &str) -> Result<(), StoreError> {
        self.session.save(name)
    }

    fn suspend(&mut self) {
        self.session.suspend();
    }

    fn take_warnings(&mut self) -> Vec<StoreError> {
        self.session.take_warnings()
    }
}
