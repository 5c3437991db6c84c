//! The window's side of host's flow: input goes in, and pictures and sounds come out.
//!
//! A frame is [`App::update`] and then [`App::draw`]. Drawing lists the buttons on screen, each with
//! its command, and the next update tests input against that list. Nothing here needs a display.

mod picture;
mod routing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::math::Vec2;
use tricade_core::GameKind;
use tricade_host::Settings;
use tricade_host::clock::STALL;
use tricade_host::menu::{Notice, Page, Tone};

use picture::Picture;
use routing::Addressee;

use crate::demos::Demos;
use crate::input::{Bindings, Finger, Report};
use crate::kit::Canvas;
use crate::kit::toast::Toasts;
use crate::scene::{Cues, Role};
use crate::screens::ui::Ui;
use crate::screens::{self, Context, Flow, Widgets, watch};
use crate::show::{self, Conditions, OnScreen};
use crate::sound::Sound;
use crate::trace;

/// Setting a screen up can be slow, and no more than this of that time is the game's.
const FIRST_FRAME: Duration = Duration::from_millis(17);

pub struct App {
    flow: Flow,
    bindings: Bindings,
    demos: Demos,
    picture: Picture,
    /// What the player did, until it can be tested against buttons that have been drawn.
    reports: VecDeque<Report>,
    /// Where the last key went down. Its repeats count nowhere else.
    pressed_on: Option<Addressee>,
    finger: Finger,
    /// Units in a CSS pixel, as last drawn.
    css_pixel: f32,
    elapsed: Duration,
    cues: Cues,
    toasts: Toasts,
}

fn conditions<'a>(
    flow: &Flow,
    bindings: &'a Bindings,
    elapsed: Duration,
    css_pixel: f32,
) -> Conditions<'a> {
    Conditions {
        elapsed,
        reduced_motion: flow.settings().reduced_motion,
        bindings,
        css_pixel,
    }
}

impl App {
    pub fn new(flow: Flow) -> Self {
        Self {
            bindings: Bindings {
                keys: flow.settings().keys.clone(),
                is_touch: false,
            },
            demos: Demos::new(flow.options(), flow.settings().hero),
            flow,
            picture: Picture::default(),
            reports: VecDeque::new(),
            pressed_on: None,
            finger: Finger::default(),
            css_pixel: 1.0,
            elapsed: Duration::ZERO,
            cues: Cues::default(),
            toasts: Toasts::default(),
        }
    }

    /// Takes what the player did during the last frame, and then lets that frame's time pass.
    pub fn update(&mut self, reports: impl Iterator<Item = Report>, elapsed: Duration) {
        self.elapsed = if self.picture.age == 0.0 {
            elapsed.min(FIRST_FRAME)
        } else {
            elapsed
        };
        self.reports.extend(reports);
        while !self.has_turned()
            && !self.picture.is_stale
            && let Some(report) = self.reports.pop_front()
        {
            self.report(report);
        }
        if self.bindings.keys != self.settings().keys {
            self.bindings.keys = self.settings().keys.clone();
        }
        if !self.has_turned() {
            self.advance();
        }
        self.animate();
        if !self.has_quit() {
            self.tell_notices();
        }
    }

    /// Draws on a window of this many device pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, window: Vec2) {
        canvas.begin_frame(window);
        self.css_pixel = canvas.css_pixel();
        if self.has_turned() {
            self.finger.forget();
        }
        let context = Context {
            flow: &self.flow,
            demos: &self.demos,
            conditions: conditions(&self.flow, &self.bindings, self.elapsed, self.css_pixel),
            dimming: self.picture.dimming,
            cards: self.picture.cards_on(window),
        };
        let widgets: &Widgets = self.flow.widgets();
        let mut ui = Ui::new(canvas, widgets.focus, widgets.scroll, self.picture.age);
        ui.is_ready = self.flow.is_ready();
        screens::draw(&context, &mut ui);
        let drawn = ui.finish();
        self.toasts.draw(canvas);
        canvas.flush();

        // Deleting the last row of a list takes its buttons away.
        if widgets.focus >= Some(drawn.targets.len()) {
            self.flow.widgets_mut().focus = Some(0);
        }
        self.picture.replace(drawn, window, &self.flow);
    }

    pub fn settings(&self) -> &Settings {
        self.flow.settings()
    }

    /// For what a browser brings besides input: links and files.
    #[cfg(target_family = "wasm")]
    pub fn flow_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }

    /// Words the prompts for a finger or not, until the first input shows which it is.
    #[cfg(target_family = "wasm")]
    pub fn expecting_touch(mut self, is_touch: bool) -> Self {
        self.bindings.is_touch = is_touch;
        self
    }

    #[cfg(target_family = "wasm")]
    pub fn warn(&mut self, trouble: impl std::fmt::Display) {
        self.toasts.warn(trouble);
    }

    pub fn has_quit(&self) -> bool {
        self.flow.has_quit()
    }

    /// Whether a text field has the keyboard.
    pub fn is_typing(&self) -> bool {
        let is_in_play: bool = matches!(self.flow.page(), Page::Play);
        self.flow.widgets().field.is_some()
            || (is_in_play && self.flow.playing().is_some_and(show::is_typing))
    }

    /// The game whose loop should be heard.
    pub fn music(&self) -> GameKind {
        match (self.flow.viewer(), self.flow.playing()) {
            (Some(viewer), _) => viewer.watching.kind(),
            (None, Some(playing)) => playing.kind(),
            (None, None) => GameKind::Hero,
        }
    }

    /// Text that the player has asked to have on the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.flow.take_copied()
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

    /// Whether the page on top is not the one that was last drawn.
    fn has_turned(&self) -> bool {
        !self.picture.is_of(&self.flow) || self.has_quit()
    }

    fn advance(&mut self) {
        self.flow.advance(self.elapsed);
        match self.flow.page() {
            _ if !self.has_turned() => {}
            Page::Pause if self.elapsed > STALL => trace::line(|| "stalled".to_owned()),
            Page::Results(results) if results.is_new_best => self.cues.play(Sound::NewBest),
            _ => {}
        }
    }

    fn animate(&mut self) {
        let conditions: Conditions =
            conditions(&self.flow, &self.bindings, self.elapsed, self.css_pixel);
        let size: Vec2 = self.picture.size();
        if let Some(viewer) = self.flow.viewer_mut() {
            watch::animate(viewer, size, &conditions, &mut self.cues);
        } else if let Some(playing) = self.flow.playing_mut() {
            playing.animate(Role::Played, size, &conditions, &mut self.cues);
        } else if !screens::covers_backdrop(self.flow.page(), size) {
            self.demos
                .advance_backdrop(size, &conditions, self.flow.store());
        }
        for kind in screens::demos_on(&self.flow) {
            if let Some(size) = self.picture.demo_size(kind, &self.flow) {
                let setup = self.flow.options().of(kind);
                self.demos
                    .advance_card(setup, size, &conditions, self.flow.store());
            }
        }
        self.toasts.animate(conditions.seconds());
        self.picture.animate(&self.flow, conditions.seconds());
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
