//! Joins the scenes to host's flow of play, which tells them what happens and when.

use std::mem;
use std::time::Duration;

use macroquad::math::{Rect, Vec2};
use tricade_host::clock::FULL_SPEED;
use tricade_host::pages::View;
use tricade_host::play::{Ghost, Playing, Show, Shows};
use tricade_host::{Playable, each_game};

use crate::input::{Bindings, Input};
use crate::kit::Canvas;
use crate::scene::escape::EscapeScene;
use crate::scene::hero::HeroScene;
use crate::scene::matching::MatchingScene;
use crate::scene::{Cues, Event, Frame, Pane, Role, Scene};
use crate::trace;

/// This frontend. It pairs each game with its scene.
pub struct InWindow;

impl Shows for InWindow {
    type Hero = Shown<HeroScene>;
    type Matching = Shown<MatchingScene>;
    type Escape = Shown<EscapeScene>;
}

pub type AnyPlaying = tricade_host::play::AnyPlaying<InWindow>;
pub type AnyWatching = tricade_host::play::AnyWatching<InWindow>;

/// The part of a [`Frame`] that is the same for every scene on screen.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub elapsed: Duration,
    pub reduced_motion: bool,
    pub bindings: &'a Bindings,
    pub view: Option<&'a View>,
    pub focus: Option<&'a str>,
    pub scroll: f32,
    pub css_pixel: f32,
    pub text_scale: f32,
}

impl<'a> Conditions<'a> {
    /// After a stall, animation takes up where it was instead of jumping.
    const LONGEST_STEP: f32 = 0.1;

    pub fn seconds(&self) -> f32 {
        self.elapsed.as_secs_f32().min(Self::LONGEST_STEP)
    }

    /// The same frame at `speed` percent.
    pub fn at_speed(self, speed: u32) -> Self {
        let elapsed = Duration::from_secs_f32(self.seconds()) * speed / FULL_SPEED;
        Self { elapsed, ..self }
    }

    pub fn frame(&self, role: Role, size: Vec2, blend: f32) -> Frame<'a> {
        Frame {
            seconds: self.elapsed.as_secs_f32(),
            blend,
            role,
            reduced_motion: self.reduced_motion,
            view: self.view,
            focus: self.focus,
            scroll: self.scroll,
            css_pixel: self.css_pixel,
            text_scale: self.text_scale,
            ..Frame::new(size, self.bindings)
        }
    }
}

/// A scene, with what it has asked of the window since the last frame.
pub struct Shown<S> {
    scene: S,
    cues: Cues,
    /// Its events for the trace, if there is one.
    log: Vec<String>,
}

impl<S: Scene<Game: Playable>> Show for Shown<S> {
    type Game = S::Game;

    fn new(game: &S::Game) -> Self {
        Self {
            scene: S::new(game),
            cues: Cues::default(),
            log: Vec::new(),
        }
    }

    fn recall(&mut self, past: &tricade_core::Replay) {
        self.scene.recall(past);
    }

    fn before_action(&mut self, game: &S::Game) {
        self.scene.before_action(game);
    }

    fn event(&mut self, game: &S::Game, event: &Event<S>) {
        if trace::is_on() {
            self.log.push(format!("event {}", serde_json::json!(event)));
        }
        self.scene.event(game, event, &mut self.cues);
    }

    fn is_busy(&self, game: &S::Game) -> bool {
        self.scene.is_busy(game)
    }

    fn holds_tick(&mut self) -> bool {
        let left: u32 = self.cues.frozen_ticks;
        self.cues.frozen_ticks = left.saturating_sub(1);
        left > 0
    }
}

impl<S: Scene> Shown<S> {
    /// Moves the animation on, and passes the scene's cues to `heard`. A backdrop's are dropped.
    fn animate(&mut self, game: &S::Game, frame: &Frame, heard: &mut Cues) {
        // Events are logged before what the scene logs because of them.
        let log = self.log.drain(..).filter(|_| frame.role != Role::Backdrop);
        log.for_each(|line| trace::line(|| line));
        self.scene.animate(game, frame, &mut self.cues);
        let sounds = mem::take(&mut self.cues.sounds);
        let toasts: Vec<String> = mem::take(&mut self.cues.toasts);
        if frame.role != Role::Backdrop {
            heard.sounds.extend(sounds);
            heard.toasts.extend(toasts);
        }
    }
}

/// A game on screen, played or watched.
pub trait OnScreen {
    fn animate(&mut self, role: Role, size: Vec2, conditions: &Conditions, heard: &mut Cues);
    fn draw(&self, role: Role, canvas: &mut Canvas, conditions: &Conditions);
}

impl OnScreen for AnyPlaying {
    fn animate(&mut self, role: Role, size: Vec2, conditions: &Conditions, heard: &mut Cues) {
        each_game!(self, playing => {
            let ghost = playing.ghost().cloned();
            let frame: Frame = played_frame(playing, ghost.as_deref(), role, size, conditions);
            let (shown, game) = playing.show_mut();
            shown.animate(game, &frame, heard);
        });
    }

    fn draw(&self, role: Role, canvas: &mut Canvas, conditions: &Conditions) {
        each_game!(self, playing => {
            let ghost = playing.ghost().cloned();
            let frame: Frame = played_frame(playing, ghost.as_deref(), role, canvas.bounds().size(), conditions);
            playing.show().scene.draw(playing.game(), canvas, &frame);
        });
    }
}

impl OnScreen for AnyWatching {
    fn animate(&mut self, role: Role, size: Vec2, conditions: &Conditions, heard: &mut Cues) {
        each_game!(self, watching => {
            let frame: Frame = conditions.frame(role, size, watching.blend());
            let (shown, game) = watching.show_mut();
            shown.animate(game, &frame, heard);
        });
    }

    fn draw(&self, role: Role, canvas: &mut Canvas, conditions: &Conditions) {
        each_game!(self, watching => {
            let size: Vec2 = canvas.bounds().size();
            let frame: Frame = conditions.at_speed(0).frame(role, size, watching.blend());
            watching.show().scene.draw(watching.game(), canvas, &frame);
        });
    }
}

/// Gives an input to the scene, and its answer to the game. Returns the ids of the controls that the
/// scene has pressed.
pub fn give_input(
    any: &mut AnyPlaying,
    input: Input,
    size: Vec2,
    conditions: &Conditions,
) -> Vec<String> {
    each_game!(any, playing => {
        let ghost = playing.ghost().cloned();
        let frame: Frame = played_frame(playing, ghost.as_deref(), Role::Played, size, conditions);
        playing.input(|shown, game| shown.scene.input(game, input, &frame, &mut shown.cues));
        mem::take(&mut playing.show_mut().0.cues.presses)
    })
}

/// Where the scene draws the page's nodes: those that stay in place, and those that scroll.
pub fn places(
    any: &AnyPlaying,
    size: Vec2,
    conditions: &Conditions,
) -> (Vec<(String, Rect)>, Option<Pane>) {
    each_game!(any, playing => {
        let ghost = playing.ghost().cloned();
        let frame: Frame = played_frame(playing, ghost.as_deref(), Role::Played, size, conditions);
        let (scene, game) = (&playing.show().scene, playing.game());
        (scene.places(game, &frame), scene.pane(game, &frame))
    })
}

/// Whether a text field of the scene has the keyboard.
pub fn is_typing(any: &AnyPlaying) -> bool {
    each_game!(any, playing => playing.show().scene.is_typing())
}

fn played_frame<'a, S: Show>(
    playing: &Playing<S>,
    ghost: Option<&'a Ghost>,
    role: Role,
    size: Vec2,
    conditions: &Conditions<'a>,
) -> Frame<'a> {
    Frame {
        tip: playing.tip(),
        look: playing.look(),
        ghost,
        ..(conditions.at_speed(playing.speed())).frame(role, size, playing.blend())
    }
}
