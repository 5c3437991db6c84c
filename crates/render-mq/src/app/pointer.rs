//! What a mouse or a finger does to a page. Every point here is in the page's units.

use macroquad::math::{Rect, Vec2};
use tricade_core::GameKind;
use tricade_host::pages::{Role, Spot};

use super::App;
use crate::input::{Finger, Input, Touch, TouchPhase};
use crate::kit::ease;
use crate::kit::layout::inset;
use crate::page::{Act, Scroller, Target};

/// How far beside a scroll bar a click still takes hold of it.
const BAR_REACH: f32 = 6.0;
/// How quickly the measured speed of a swipe follows the finger, in e-folds a second.
const SWIPE_SMOOTHING: f32 = 25.0;

/// What the pointer is dragging.
#[derive(Clone)]
enum Grip {
    ScrollBar,
    /// A target that follows the pointer, with its place on screen.
    Target(Act, Rect),
}

#[derive(Default)]
pub(super) struct Pointer {
    finger: Finger,
    grip: Option<Grip>,
    /// How far a finger has scrolled the page in this frame, and how fast it has lately been going.
    swiped: f32,
    swipe_speed: f32,
}

impl Pointer {
    /// Lets go, so that what came down on one page does nothing on the next.
    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }

    pub(super) fn release(&mut self) {
        self.grip = None;
    }

    pub(super) fn pass(&mut self, seconds: f32) {
        if seconds > 0.0 {
            let speed: f32 = std::mem::take(&mut self.swiped) / seconds;
            self.swipe_speed = ease::approach(self.swipe_speed, speed, SWIPE_SMOOTHING, seconds);
        }
    }
}

impl App {
    pub(super) fn point(&mut self, at: Vec2) {
        match self.pointer.grip.clone() {
            Some(Grip::ScrollBar) => return self.drag_scroll_bar(at),
            Some(Grip::Target(act, rect)) => return self.drag(&act, rect, at),
            None => {}
        }
        let id: Option<String> = self
            .target_at(at)
            .and_then(|it| it.act.node().map(str::to_owned));
        match id {
            Some(id) => self.focus(&id),
            // In play, a tool in the corner has the focus only while the pointer is over it.
            None if self.is_in_play() => {
                let corner = &self.screen.view.corner;
                (self.flow.widgets_mut().focus).take_if(|id| corner.iter().any(|it| it.id == *id));
            }
            None => {}
        }
        self.scene_input(Input::Point(self.screen.in_scene_units(at)));
    }

    pub(super) fn mouse_down(&mut self, at: Vec2) {
        let is_on_bar = |it: &Scroller| inset(it.track(), -BAR_REACH).contains(at);
        if self.screen.layout.scroller.as_ref().is_some_and(is_on_bar) {
            self.pointer.grip = Some(Grip::ScrollBar);
            self.drag_scroll_bar(at);
        } else if !self.take_hold(at) {
            self.click(at);
        }
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        let at: Vec2 = self.screen.in_page_units(touch.at);
        let is_level: bool = self.is_in_play()
            && self
                .flow
                .playing()
                .is_some_and(|it| it.kind() == GameKind::Hero);
        match touch.phase {
            // A dash cannot wait for the finger to lift, and either thumb may make it.
            TouchPhase::Started if is_level && self.target_at(at).is_none() => {
                return self.click(at);
            }
            TouchPhase::Started if self.take_hold(at) => return,
            TouchPhase::Moved if self.pointer.grip.is_some() => return self.point(at),
            TouchPhase::Started => self.flow.widgets_mut().speed = 0.0,
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.pointer.release();
                self.flow.widgets_mut().speed = std::mem::take(&mut self.pointer.swipe_speed);
            }
        }
        let css_pixel: f32 = self.screen.layout.room.css_pixel;
        let inputs: Vec<Input> = self.pointer.finger.touch(Touch { at, ..touch }, css_pixel);
        let swiped: f32 = self.pointer.finger.take_swipe();
        if swiped != 0.0 && self.screen.layout.scroller.is_some() {
            self.pointer.swiped += swiped;
            (self.flow.widgets_mut()).scroll_by(swiped, &self.screen.layout);
            return;
        }
        for input in inputs {
            match input {
                Input::Point(at) => self.point(at),
                Input::Click(at) => self.click(at),
                _ => self.scene_input(input),
            }
        }
    }

    /// Does what a target does, unless this is the stray half of a double tap.
    pub(super) fn tap(&mut self, act: &Act, at: Vec2) {
        let spot: Spot = self.spot(at);
        match act {
            Act::Press(id) => self.press_by(id, |flow| flow.tap(id, spot)),
            _ if !self.flow.admits_tap(act.node().unwrap_or_default(), spot) => {}
            Act::Focus(id) | Act::Slide(id) => self.focus(id),
            Act::Step(id, steps) => {
                self.focus(id);
                self.screen.hold_size();
                self.step_slider(id, *steps);
            }
            Act::Type(input) => _ = self.edit(*input),
        }
    }

    pub(super) fn spot(&self, at: Vec2) -> Spot {
        let Vec2 { x, y } = at / self.screen.layout.room.css_pixel;
        Spot { x, y }
    }

    fn target_at(&self, at: Vec2) -> Option<&Target> {
        self.screen.layout.target_at(at, self.flow.widgets().scroll)
    }

    fn click(&mut self, at: Vec2) {
        match self.target_at(at).map(|target| target.act.clone()) {
            Some(act) => self.tap(&act, at),
            None if self.is_in_play() => {
                self.scene_input(Input::Click(self.screen.in_scene_units(at)));
            }
            None => self.flow.press_nothing(),
        }
    }

    /// Starts to drag the target under a point. It says whether there is one that can be dragged.
    fn take_hold(&mut self, at: Vec2) -> bool {
        let Some(Target {
            act: act @ Act::Slide(id),
            place,
            ..
        }) = &self.target_at(at).cloned()
        else {
            return false;
        };
        if self.flow.admits_tap(id, self.spot(at)) {
            let rect: Rect = self
                .screen
                .layout
                .on_screen(*place, self.flow.widgets().scroll);
            self.pointer.grip = Some(Grip::Target(act.clone(), rect));
            self.drag(act, rect, at);
        }
        true
    }

    fn drag(&mut self, act: &Act, rect: Rect, at: Vec2) {
        if let Act::Slide(id) = act
            && let Some(Role::Slider {
                position, range, ..
            }) = self.flow.view().node(id).map(|it| &it.role)
        {
            let share: f32 = ease::progress(at.x, rect.x, rect.right());
            let to: u32 =
                range.start() + (share * (range.end() - range.start()) as f32).round() as u32;
            if to != *position {
                self.flow.slide(id, to);
            }
        }
    }

    fn drag_scroll_bar(&mut self, at: Vec2) {
        if let Some(scroller) = self.screen.layout.scroller {
            (self.flow.widgets_mut()).scroll_to(scroller.scroll_at(at.y), &self.screen.layout);
        }
    }
}
