//! The window's side of host's flow: input goes in, and pictures and sounds come out.
//!
//! A frame is [`App::update`] and then [`App::draw`]. Input is tested against the page as it was last
//! drawn, and reaches the flow by a node's id. Nothing here needs a display.

mod editing;
mod keys;
#[cfg(any(target_family = "wasm", test))]
mod mirror;
mod pointer;
mod routing;
mod screen;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use tricade_core::GameKind;
use tricade_host::Settings;
use tricade_host::clock::STALL;
use tricade_host::pages::{Emphasis, Frame, Frontend, Icon, Medium, Node, Notice, Request, Tone};

use editing::Editing;
#[cfg(target_family = "wasm")]
pub use mirror::Placed;
use pointer::Pointer;
use routing::Addressee;
use screen::Screen;

use crate::input::{Bindings, Report};
use crate::kit::Canvas;
use crate::kit::color::{fade, rgb};
use crate::kit::layout::cut_top;
use crate::kit::toast::Toasts;
use crate::page::{self, Moment, Widgets};
use crate::scene::demos::Demos;
use crate::scene::hero::portrait;
use crate::scene::show::{self, Conditions, InWindow, OnScreen};
use crate::scene::{Cues, Role};
use crate::sound::Sound;
use crate::trace;

/// Setting a screen up can be slow, and no more than this of that time is the game's.
const FIRST_FRAME: Duration = Duration::from_millis(17);

/// What the scene behind a menu is dimmed with.
const DUSK: Color = rgb(0x1b1066);

pub type Flow = tricade_host::pages::Flow<InWindow>;

impl Frontend for InWindow {
    type Widgets = Widgets;

    const MEDIUM: Medium = Medium::Window;
}

pub struct App {
    flow: Flow,
    demos: Demos,
    screen: Screen,
    /// What the player did, until it can be tested against a page that has been drawn.
    reports: VecDeque<Report>,
    /// Where the last key went down. Its repeats count nowhere else.
    pressed_on: Option<Addressee>,
    /// Whether the text field has changed since the flow was last told.
    is_edited: bool,
    pointer: Pointer,
    editing: Editing,
    cues: Cues,
    toasts: Toasts,
    /// Whether the platform draws the text of fields and codes itself.
    has_native_text: bool,
}

impl App {
    pub fn new(flow: Flow) -> Self {
        Self {
            demos: Demos::new(flow.options(), flow.settings().hero),
            screen: Screen::new(&flow),
            flow,
            reports: VecDeque::new(),
            pressed_on: None,
            is_edited: false,
            pointer: Pointer::default(),
            editing: Editing::default(),
            cues: Cues::default(),
            toasts: Toasts::default(),
            has_native_text: false,
        }
    }

    /// Takes what the player did during the last frame, and then lets that frame's time pass.
    pub fn update(&mut self, reports: impl Iterator<Item = Report>, elapsed: Duration) {
        self.screen.elapsed = if self.screen.age == 0.0 {
            elapsed.min(FIRST_FRAME)
        } else {
            elapsed
        };
        self.reports.extend(reports);
        while !self.has_turned()
            && let Some(report) = self.reports.pop_front()
        {
            self.report(report);
        }
        self.send_edit();
        if !self.has_turned() {
            self.advance();
        }
        self.screen.follow(&mut self.flow);
        self.animate();
        if !self.has_quit() {
            self.tell_notices();
        }
    }

    /// Draws on a window of this many device pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, window: Vec2) {
        canvas.begin_frame(window);
        if self.has_turned() {
            self.pointer.forget();
        }
        self.screen.resize(window, canvas.pixel_ratio());
        self.screen.lay_out(&mut self.flow);
        let covers: Vec<Rect> = self.screen.covers();
        canvas.behind(&covers, |canvas| self.draw_scene(canvas));
        let scale: Vec2 = Vec2::splat(1.0 / self.screen.layout.room.scene_unit);
        canvas.placed(Vec2::ZERO, 0.0, scale, |canvas| self.draw_page(canvas));
        canvas.flush();
        self.screen.note_drawn(&self.flow);
    }

    pub fn settings(&self) -> &Settings {
        self.flow.settings()
    }

    /// For what the desktop brings besides input: links, files and answers to requests.
    pub fn flow_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }

    pub fn has_quit(&self) -> bool {
        self.flow.has_quit()
    }

    /// Whether a text field has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.flow.widgets().field.is_some()
            || (self.is_in_play() && self.flow.playing().is_some_and(show::is_typing))
    }

    /// The game whose loop should be heard.
    pub fn music(&self) -> GameKind {
        match (self.flow.viewer(), self.flow.playing()) {
            (Some(viewer), _) => viewer.watching.kind(),
            (None, Some(playing)) => playing.kind(),
            (None, None) => GameKind::Hero,
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.flow.take_requests()
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.cues.sounds.drain(..)
    }

    /// What went wrong while quitting, when there was no window left to say it in.
    #[cfg(not(target_family = "wasm"))]
    pub fn last_warnings(&mut self) -> impl Iterator<Item = String> {
        let notices = self.flow.take_notices().into_iter();
        notices.filter_map(|Notice { tone, text }| (tone == Tone::Trouble).then_some(text))
    }

    fn is_in_play(&self) -> bool {
        self.flow.view().frame == Frame::Play
    }

    /// Whether the page on top is not the one that was last drawn.
    fn has_turned(&self) -> bool {
        !self.screen.has_drawn(&self.flow) || self.has_quit()
    }

    fn bindings(&self) -> &Bindings {
        &self.screen.bindings
    }

    fn advance(&mut self) {
        self.flow.advance(self.screen.elapsed);
        if !self.has_turned() {
            return;
        }
        if self.screen.elapsed > STALL && self.flow.view().name == "pause" {
            trace::line(|| "stalled".to_owned());
        }
        let is_new_best =
            |it: &Node| (it.emphasis, it.icon) == (Emphasis::Primary, Some(Icon::Star));
        if self.flow.view().nodes().any(is_new_best) {
            self.cues.play(Sound::NewBest);
        }
    }

    fn animate(&mut self) {
        let shows_editor: bool = self.animate_editor();
        let (screen, flow): (&Screen, &mut Flow) = (&self.screen, &mut self.flow);
        let conditions: Conditions = screen.conditions();
        let (size, seconds): (Vec2, f32) = (screen.stage_size(), conditions.seconds());
        if let Some(viewer) = flow.viewer_mut() {
            let conditions: Conditions = conditions.at_speed(viewer.running_speed());
            (viewer.watching).animate(Role::Watched, size, &conditions, &mut self.cues);
        } else if let Some(playing) = flow.playing_mut() {
            playing.animate(Role::Played, size, &conditions, &mut self.cues);
        } else if !screen.covers_backdrop() && !shows_editor {
            self.demos.advance_backdrop(size, &conditions, flow.store());
        }
        for (setup, size) in screen.live_demos() {
            (self.demos).advance_card(setup, size, &conditions, flow.store());
        }
        self.pointer.pass(seconds);
        flow.widgets_mut().glide(seconds, &screen.layout);
        self.toasts.animate(seconds);
        self.screen.animate(&self.flow, seconds);
    }

    fn draw_scene(&self, canvas: &mut Canvas) {
        let conditions: &Conditions = &self.screen.conditions();
        // A scene's prompts would be wrong while something else has the controls.
        let role: Role = if self.is_in_play() {
            Role::Played
        } else {
            Role::Watched
        };
        let draw = |canvas: &mut Canvas| match (self.flow.viewer(), self.flow.playing()) {
            (Some(viewer), _) => viewer.watching.draw(Role::Watched, canvas, conditions),
            _ if self.screen.view.frame == Frame::Story => {}
            (None, Some(playing)) => playing.draw(role, canvas, conditions),
            _ if self.flow.editor().is_some() => self.draw_editor(canvas),
            _ if self.screen.covers_backdrop() => portrait::sky(canvas, self.screen.time()),
            (None, None) => self.demos.draw_backdrop(canvas, conditions),
        };
        match self.screen.inset_stage() {
            Some(stage) => canvas.inset_window(stage, draw),
            None => draw(canvas),
        }
        if self.screen.dimming > 0.01 {
            canvas.rect(canvas.bounds(), fade(DUSK, self.screen.dimming));
        }
    }

    /// The canvas is in the page's units.
    fn draw_page(&self, canvas: &mut Canvas) {
        let (screen, widgets): (&Screen, &Widgets) = (&self.screen, self.flow.widgets());
        let live_demos: Vec<GameKind> =
            (screen.live_demos().iter()).map(|it| it.0.kind()).collect();
        let now = Moment {
            room: &screen.layout.room,
            age: screen.age,
            time: screen.time(),
            scroll: widgets.scroll,
            focus: widgets.focus.as_deref().filter(|_| self.flow.is_ready()),
            field: widgets.field.as_ref().map(|(_, field)| field),
            has_native_text: self.has_native_text,
            demos: &self.demos,
            live_demos: &live_demos,
            conditions: &screen.conditions(),
        };
        #[cfg(test)]
        canvas.begin_page();
        screen.layout.draw(canvas, &now);
        let targets: Vec<Rect> = screen.visible_targets().map(|(_, rect)| rect).collect();
        let room: &page::Room = now.room;
        // A puzzle's header holds its count, which the toast may be about.
        let header = (screen.view.aside.iter()).filter(|_| screen.view.frame == Frame::Play);
        let places = header.filter_map(|node| screen.layout.place_of(&node.id));
        let mut bounds: Rect = room.bounds();
        cut_top(
            &mut bounds,
            places.map(|it| it.rect.bottom()).fold(0.0, f32::max),
            0.0,
        );
        self.toasts.draw(canvas, bounds, room.min_text, &targets);
    }

    fn tell_notices(&mut self) {
        for Notice { tone, text } in self.flow.take_notices() {
            match tone {
                Tone::Plain => {}
                Tone::Saved => self.cues.play(Sound::Saved),
                Tone::Refusal | Tone::Trouble => self.cues.play(Sound::Refused),
            }
            if tone == Tone::Trouble {
                self.toasts.warn(text);
            } else {
                self.cues.toast(text);
            }
        }
        for message in self.cues.toasts.drain(..) {
            self.toasts.say(message);
        }
    }
}
