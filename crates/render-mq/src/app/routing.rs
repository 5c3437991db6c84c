//! Sends each report from the window system to the pointer, the keys or the flow.

use tricade_host::pages::{Emphasis, Node, Role};

use super::App;
use crate::input::{Input, Report, Stroke};
use crate::page::{Act, ROW};
use crate::scene::show;
use crate::sound::Sound;

/// What a key is pressed on: a page, or the text field in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Addressee {
    turns: u64,
    is_typing: bool,
}

impl App {
    pub(super) fn report(&mut self, report: Report) {
        self.note_device(&report);
        if self.is_editing() && self.editor_report(&report) {
            return;
        }
        match report {
            Report::Point(pixel) => self.point(self.screen.in_page_units(pixel)),
            Report::Click(pixel) => self.mouse_down(self.screen.in_page_units(pixel)),
            Report::Release => self.pointer.release(),
            Report::Touch(touch) => self.touch(touch),
            Report::Scroll(rows) => self.scroll_rows(rows),
            Report::Stroke(stroke) => self.stroke(stroke),
            Report::Repeat(stroke) => self.repeat(stroke),
            Report::NoPaste => self.toasts.warn("the clipboard did not answer"),
            Report::Left => {
                self.pointer.forget();
                self.flow.look_away();
            }
            Report::Close => self.flow.quit(),
            Report::Input(input) => self.key_input(input),
            Report::Focus(id) => {
                self.focus(&id);
                self.flow.widgets_mut().show_focus(&self.screen.layout);
            }
            Report::Press(id) => self.press(&id),
            Report::Tap(id, pixel) => self.tap(&Act::Press(id), self.screen.in_page_units(pixel)),
            Report::Slide(id, position) => self.flow.slide(&id, position),
            Report::Edit(id, text) => self.flow.edit(&id, &text),
        }
    }

    /// Words the prompts for the device that is in use.
    fn note_device(&mut self, report: &Report) {
        match report {
            Report::Touch(_) => self.set_touch(true),
            Report::Click(_) => self.set_touch(false),
            // A phone has keys too while a field is open.
            Report::Stroke(_) if !self.is_typing() => self.set_touch(false),
            _ => {}
        }
    }

    pub fn set_touch(&mut self, is_touch: bool) {
        self.screen.bindings.is_touch = is_touch;
        self.flow.set_touch(is_touch);
    }

    fn addressee(&self) -> Option<Addressee> {
        Some(Addressee {
            turns: self.flow.turns(),
            is_typing: self.is_typing(),
        })
    }

    fn stroke(&mut self, stroke: Stroke) {
        self.pressed_on = self.addressee();
        let capture: Option<String> = (self.flow.view().nodes())
            .find(|node| node.role == Role::KeyCapture)
            .map(|node| node.id.clone());
        if let Some(id) = capture {
            self.cues.play(Sound::Select);
            self.flow.bind(&id, stroke.bindable());
            return self.screen.follow(&mut self.flow);
        }
        let inputs: Vec<Input> = if self.is_typing() {
            Vec::from_iter(stroke.typed(self.bindings()))
        } else {
            stroke.pressed(self.bindings())
        };
        for input in inputs {
            // A press that has changed the page is spent, whatever else its key means.
            if !self.has_turned() {
                self.key_input(input);
            }
        }
    }

    fn repeat(&mut self, stroke: Stroke) {
        let input: Option<Input> = match stroke {
            _ if self.pressed_on != self.addressee() => None,
            Stroke::Char(_) | Stroke::Marked { .. } if self.is_typing() => {
                stroke.typed(self.bindings())
            }
            _ => stroke.held(),
        };
        input.into_iter().for_each(|input| self.key_input(input));
    }

    pub(super) fn scroll_rows(&mut self, rows: i32) {
        if self.screen.layout.scroller.is_some() {
            (self.flow.widgets_mut()).scroll_by(rows as f32 * ROW, &self.screen.layout);
        } else {
            self.scene_input(Input::Scroll(rows));
        }
    }

    pub(super) fn focus(&mut self, id: &str) {
        let is_control: bool = self.flow.view().node(id).is_some_and(Node::is_control);
        if is_control && self.flow.widgets().focus.as_deref() != Some(id) {
            self.flow.widgets_mut().focus = Some(id.to_owned());
            self.cues.play(Sound::Focus);
        }
    }

    /// Presses a control by a key or a screen reader.
    pub(super) fn press(&mut self, id: &str) {
        self.press_by(id, |flow| flow.press(id));
    }

    /// Presses a control in some way, and sounds what came of it. A scene makes its own sounds.
    pub(super) fn press_by(&mut self, id: &str, press: impl FnOnce(&mut super::Flow) -> bool) {
        self.send_edit();
        let (turns, depth): (u64, usize) = (self.flow.turns(), self.flow.depth());
        let is_the_scenes: bool = self.is_in_play();
        if !press(&mut self.flow) {
            return;
        }
        let has_stayed: bool = self.flow.turns() == turns;
        if has_stayed && !is_the_scenes {
            self.flow.widgets_mut().focus = Some(id.to_owned());
        }
        let is_problem =
            |it: &Node| matches!(it.role, Role::Text(_)) && it.emphasis == Emphasis::Danger;
        match has_stayed {
            true if is_the_scenes => {}
            true if self.flow.view().nodes().any(is_problem) => self.cues.play(Sound::Refused),
            false if self.flow.depth() < depth => self.cues.play(Sound::Back),
            _ => self.cues.play(Sound::Select),
        }
    }

    /// Gives an input to the game's scene, if that has the controls.
    pub(super) fn scene_input(&mut self, input: Input) {
        self.screen.follow(&mut self.flow);
        let Some(playing) = self.flow.active_game() else {
            return;
        };
        let (size, conditions) = (self.screen.stage_size(), self.screen.conditions());
        for id in show::give_input(playing, input, size, &conditions) {
            self.press(&id);
        }
    }
}
