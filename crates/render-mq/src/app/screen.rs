//! What is on the player's screen, which is what their input is aimed at.

use std::time::Duration;

use macroquad::math::{Rect, Vec2};
use tricade_host::Setup;
use tricade_host::pages::{Frame, View};

use super::Flow;
use crate::input::Bindings;
use crate::kit::canvas::size_in_units;
use crate::kit::ease;
use crate::kit::layout::scaled;
use crate::page::{self, Circumstances, Display, Layout, Room, Target, Widgets};
use crate::scene::Pane;
use crate::scene::show::{self, Conditions};
use crate::trace;
use crate::window::platform::USUAL_SIZE;

/// Longer than the time between two clicks on a slider's button.
const SIZE_HOLD_SECONDS: f32 = 0.8;

pub(super) struct Screen {
    /// The view that has been laid out.
    pub(super) view: View,
    pub(super) layout: Layout,
    pub(super) display: Display,
    pub(super) bindings: Bindings,
    /// The length of the last frame.
    pub(super) elapsed: Duration,
    /// Seconds since its page came up.
    pub(super) age: f32,
    pub(super) dimming: f32,
    /// Copies of what the flow keeps, which a scene reads while the flow lends it the game.
    focus: Option<String>,
    scroll: f32,
    reduced_motion: bool,
    /// For this many more seconds the page keeps its size, whatever the settings say.
    size_held_for: f32,
    /// What the layout was made from: the flow's turn and revision, and all the rest.
    source: Option<(u64, u64)>,
    circumstances: Option<Circumstances>,
    /// Which of the flow's turns was last drawn.
    drawn_turn: Option<u64>,
    /// The lines for this page's buttons that the trace has been given.
    traced: Option<Vec<String>>,
}

impl Screen {
    pub(super) fn new(flow: &Flow) -> Self {
        let display = Display {
            window: USUAL_SIZE.as_vec2(),
            pixel_ratio: 1.0,
            text_scale: 1.0,
            follows_zoom: false,
            is_touch: false,
        };
        Self {
            view: flow.view().clone(),
            layout: Layout::new(Room::new(display)),
            display,
            bindings: Bindings::default(),
            elapsed: Duration::ZERO,
            age: 0.0,
            dimming: 0.0,
            focus: None,
            scroll: 0.0,
            reduced_motion: false,
            size_held_for: 0.0,
            source: None,
            circumstances: None,
            drawn_turn: None,
            traced: None,
        }
    }

    pub(super) fn resize(&mut self, window: Vec2, pixel_ratio: f32) {
        (self.display.window, self.display.pixel_ratio) = (window.max(Vec2::ONE), pixel_ratio);
    }

    /// Puts off a change of text size, which would move a button from under the pointer.
    pub(super) fn hold_size(&mut self) {
        self.size_held_for = SIZE_HOLD_SECONDS;
    }

    /// Catches up with the flow. The page is laid out again only if its view has changed.
    pub(super) fn follow(&mut self, flow: &mut Flow) {
        if self.source == Some((flow.turns(), flow.revisions())) {
            self.copy_from(flow);
        } else {
            self.lay_out(flow);
        }
    }

    /// Lays the page out, unless nothing that its layout depends on has changed.
    pub(super) fn lay_out(&mut self, flow: &mut Flow) {
        let source: Option<(u64, u64)> = Some((flow.turns(), flow.revisions()));
        let is_new: bool = std::mem::replace(&mut self.source, source) != source;
        let mut has_focus_moved: bool = false;
        if is_new {
            self.view = flow.view().clone();
            has_focus_moved = flow.widgets_mut().follow(&self.view);
        }
        if !self.has_drawn(flow) {
            (self.age, self.layout.card_top) = (0.0, None);
        }
        self.copy_from(flow);
        let room = Room::new(self.display);
        if room != self.layout.room {
            // What had the focus stays in sight as the page changes size.
            has_focus_moved |= room.size != self.layout.room.size;
            self.layout = Layout::new(room);
        }
        let circumstances: Circumstances = self.circumstances(flow, room);
        if is_new || self.circumstances.as_ref() != Some(&circumstances) {
            self.layout = page::lay_out(&self.view, &circumstances, self.layout.card_top);
            self.circumstances = Some(circumstances);
            let widgets: &mut Widgets = flow.widgets_mut();
            widgets.scroll_by(0.0, &self.layout);
            if has_focus_moved {
                widgets.show_focus(&self.layout);
            }
            self.scroll = widgets.scroll;
        }
    }

    /// What every scene on screen is told about this frame.
    pub(super) fn conditions(&self) -> Conditions<'_> {
        let room: &Room = &self.layout.room;
        // A scene that has only part of the window has smaller units.
        let unit: f32 = self.layout.stage.h / self.stage_size().y;
        let is_the_scenes: bool = matches!(self.view.frame, Frame::Play | Frame::Sign);
        Conditions {
            elapsed: self.elapsed,
            reduced_motion: self.reduced_motion,
            bindings: &self.bindings,
            view: is_the_scenes.then_some(&self.view),
            focus: self.focus.as_deref().filter(|_| is_the_scenes),
            scroll: if is_the_scenes {
                self.scroll / unit
            } else {
                0.0
            },
            css_pixel: room.css_pixel / unit,
            text_scale: self.display.text_scale,
        }
    }

    /// The size of the scene behind the page, in the scene's units.
    pub(super) fn stage_size(&self) -> Vec2 {
        size_in_units(self.layout.stage.size())
    }

    /// The scene's place in the window's units, if it does not fill the window.
    pub(super) fn inset_stage(&self) -> Option<Rect> {
        let Layout { room, stage, .. } = self.layout;
        (stage != room.bounds()).then(|| scaled(stage, 1.0 / room.scene_unit))
    }

    /// A point of the window as it was last drawn, from device pixels to the page's units.
    pub(super) fn in_page_units(&self, pixel: Vec2) -> Vec2 {
        pixel * self.layout.room.size / self.display.window
    }

    /// The same point in the units of the scene.
    pub(super) fn in_scene_units(&self, point: Vec2) -> Vec2 {
        (point - self.layout.stage.point()) * self.stage_size() / self.layout.stage.size()
    }

    /// The clock of decoration, which stands still under reduced motion.
    pub(super) fn time(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { self.age }
    }

    pub(super) fn covers_backdrop(&self) -> bool {
        page::covers_backdrop(&self.view, &self.layout.room)
    }

    /// Where cards hide the scene, in the window's units.
    pub(super) fn covers(&self) -> Vec<Rect> {
        let in_window = |cover: Rect| scaled(cover, 1.0 / self.layout.room.scene_unit);
        let covers = self.layout.covers().into_iter();
        covers
            .filter(|_| self.has_settled())
            .map(in_window)
            .collect()
    }

    /// The demos that are playing, each with its size in a scene's units.
    pub(super) fn live_demos(&self) -> Vec<(Setup, Vec2)> {
        let demos = self.layout.live_demos(self.age, self.focus.as_deref());
        (demos
            .into_iter()
            .map(|(setup, size)| (setup, size_in_units(size))))
        .collect()
    }

    /// Each target that is in sight, with the part of it that is.
    pub(super) fn visible_targets(&self) -> impl Iterator<Item = (&Target, Rect)> {
        let targets = self.layout.targets.iter();
        targets.filter_map(|it| Some((it, self.layout.visible(it.place, self.scroll)?)))
    }

    pub(super) fn has_drawn(&self, flow: &Flow) -> bool {
        self.drawn_turn == Some(flow.turns())
    }

    pub(super) fn animate(&mut self, flow: &Flow, seconds: f32) {
        self.dimming = ease::approach(self.dimming, page::dimming(&self.view), 18.0, seconds);
        self.size_held_for -= seconds;
        if self.has_drawn(flow) {
            self.age += seconds;
        }
    }

    pub(super) fn note_drawn(&mut self, flow: &Flow) {
        if !self.has_drawn(flow) {
            (self.drawn_turn, self.traced) = (Some(flow.turns()), None);
        }
        let is_still: bool = self.has_settled() || self.view.frame == Frame::Play;
        if trace::is_on() && is_still && flow.is_ready() {
            self.trace();
        }
    }

    /// Logs the page's buttons and then its name, whenever the buttons have changed.
    fn trace(&mut self) {
        let pixels_per_unit: f32 = self.display.window.x / self.layout.room.size.x;
        let line = |(target, rect): (&Target, Rect)| {
            let at: Vec2 = rect.center() * pixels_per_unit;
            format!("button {} {:.0} {:.0}", target.name, at.x, at.y)
        };
        let lines: Vec<String> = self.visible_targets().map(line).collect();
        if self.traced.as_ref() != Some(&lines) {
            lines.iter().for_each(|line| trace::line(|| line.clone()));
            trace::line(|| format!("screen {}", self.view.name));
            self.traced = Some(lines);
        }
    }

    fn has_settled(&self) -> bool {
        self.age >= page::SLIDE_SECONDS
    }

    fn copy_from(&mut self, flow: &Flow) {
        let (settings, widgets) = (flow.settings(), flow.widgets());
        self.focus.clone_from(&widgets.focus);
        self.scroll = widgets.scroll;
        self.reduced_motion = settings.reduced_motion;
        if self.size_held_for <= 0.0 {
            self.display.text_scale = f32::from(settings.text_size) / 100.0;
        }
        self.display.is_touch = self.bindings.is_touch;
        if self.bindings.keys != settings.keys {
            self.bindings.keys = settings.keys.clone();
        }
    }

    fn circumstances(&mut self, flow: &Flow, room: Room) -> Circumstances {
        let in_page = |places: Vec<(String, Rect)>| {
            let places = places.into_iter();
            (places.map(|(id, rect)| (id, scaled(rect, room.scene_unit)))).collect()
        };
        let (places, pane): (Vec<(String, Rect)>, Option<Pane>) = match flow.playing() {
            Some(playing) if matches!(self.view.frame, Frame::Play | Frame::Sign) => {
                self.layout.stage = room.bounds();
                show::places(playing, self.stage_size(), &self.conditions())
            }
            _ => (Vec::new(), None),
        };
        Circumstances {
            room,
            is_ready: flow.is_ready(),
            story_part: page::story_part(&self.view, self.age),
            scene_places: in_page(places),
            scene_pane: pane.map(|pane| Pane {
                port: scaled(pane.port, room.scene_unit),
                height: pane.height * room.scene_unit,
                places: in_page(pane.places),
            }),
        }
    }
}
