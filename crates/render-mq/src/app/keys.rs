//! What the keyboard, or a gamepad, does to a page.

use std::collections::BTreeSet;

use tricade_host::pages::{Frame, Node, Role, View};

use super::App;
use crate::input::{Control, Input, Key};
use crate::sound::Sound;

impl App {
    pub(super) fn key_input(&mut self, input: Input) {
        if self.edit(input) {
            return;
        }
        self.send_edit();
        self.screen.follow(&mut self.flow);
        let is_the_scenes: bool = self.is_in_play() && self.is_typing();
        match input {
            Input::Control(Control::Mute) => self.flow.toggle_mute(),
            Input::Control(Control::Fullscreen) => {
                self.flow.set_fullscreen(!self.settings().fullscreen);
            }
            _ if self.is_editing() && self.editor_key(input) => {}
            _ if is_the_scenes => self.scene_input(input),
            Input::Control(Control::Pause) => {
                if self.flow.toggle_pause() {
                    self.cues.play(Sound::Select);
                }
            }
            Input::Key(Key::Back) if self.flow.can_go_back() => {
                self.cues.play(Sound::Back);
                self.flow.back();
            }
            Input::Char(typed) => match self.shortcut(typed) {
                Some(id) => self.press(&id),
                None => self.other_key(input),
            },
            _ => self.other_key(input),
        }
    }

    /// Gives an input to the page's text field, and says whether there is one that took it.
    pub(super) fn edit(&mut self, input: Input) -> bool {
        let field = self.flow.widgets_mut().field.as_mut();
        let is_taken: bool = field.is_some_and(|(_, field)| field.input(input));
        if is_taken && !std::mem::replace(&mut self.is_edited, true) {
            self.cues.play(Sound::Type);
        }
        is_taken
    }

    /// Tells the flow the field's text. A paste is thousands of edits, and the flow hears of it once.
    pub(super) fn send_edit(&mut self) {
        if std::mem::take(&mut self.is_edited)
            && let Some((id, field)) = &self.flow.widgets().field
        {
            let (id, text): (String, String) = (id.clone(), field.text().to_owned());
            self.flow.edit(&id, &text);
        }
    }

    /// The control that a letter presses. A key that the player may be hammering presses none.
    fn shortcut(&self, typed: char) -> Option<String> {
        let key = tricade_host::Key::typing(typed);
        let tricade_host::Key::Char(letter) = key else {
            return None;
        };
        let control: Option<Control> = self.bindings().keys.control(key);
        if !matches!(control, None | Some(Control::Reveal | Control::Hint)) {
            return None;
        }
        let (view, focus): (&View, Option<&String>) =
            (self.flow.view(), self.flow.widgets().focus.as_ref());
        // A row's tool answers only while the row, or one of its tools, has the focus.
        let has_focus = |row: &Node| row.descendants().any(|it| Some(&it.id) == focus);
        let asleep: BTreeSet<&String> = (view.controls().filter(|row| !has_focus(row)))
            .flat_map(|row| &row.children)
            .map(|tool| &tool.id)
            .collect();
        let found =
            (view.controls()).find(|it| it.shortcut == Some(letter) && !asleep.contains(&it.id));
        found.map(|node| node.id.clone())
    }

    fn other_key(&mut self, input: Input) {
        let (view, layout) = (&self.screen.view, &self.screen.layout);
        let focused: Option<&Node> =
            (self.flow.widgets().focus.as_ref()).and_then(|id| view.node(id));
        let is_placed =
            |node: &&Node| !view.corner.contains(node) && layout.place_of(&node.id).is_some();
        if view.frame == Frame::Play {
            let is_for_nodes: bool = match input {
                Input::Key(Key::Confirm) => focused.filter(is_placed).is_some(),
                // At an open door these walk.
                Input::Key(Key::Left | Key::Right) if view.node("door").is_some() => false,
                Input::Key(key) if key.moves() => view.controls().any(|it| is_placed(&it)),
                _ => false,
            };
            if !is_for_nodes {
                return self.scene_input(input);
            }
        }
        let id_of = |node: &Node| node.id.clone();
        let is_slider = |node: &&Node| matches!(node.role, Role::Slider { .. });
        let slider: Option<String> = focused.filter(is_slider).map(id_of);
        // A dock's timeline has keys of its own, wherever the focus is.
        let timeline: Option<String> = (view.controls().find(is_slider))
            .filter(|_| view.frame == Frame::Dock)
            .map(id_of);
        let confirmed: Option<String> = match focused {
            Some(node) if view.frame != Frame::Sign && !matches!(node.role, Role::Field { .. }) => {
                Some(node)
            }
            _ => view.primary(),
        }
        .map(id_of);
        match (input, slider, timeline) {
            (Input::Control(Control::Dash), ..) if view.frame != Frame::Sign => {
                self.flow.press_nothing()
            }
            (Input::Key(Key::Confirm) | Input::Control(Control::Dash), ..) => {
                confirmed.iter().for_each(|id| self.press(id));
            }
            (Input::Key(Key::Left), Some(id), _) | (Input::Char(','), _, Some(id)) => {
                self.step_slider(&id, -1)
            }
            (Input::Key(Key::Right), Some(id), _) | (Input::Char('.'), _, Some(id)) => {
                self.step_slider(&id, 1)
            }
            (Input::Key(Key::Home), _, Some(id)) => self.flow.slide(&id, 0),
            (Input::Key(key), ..) if key.moves() && self.flow.is_ready() => {
                let has_moved: bool = self.flow.widgets_mut().step(key, view, layout);
                if has_moved {
                    self.cues.play(Sound::Focus);
                }
            }
            _ => {}
        }
    }

    pub(super) fn step_slider(&mut self, id: &str, steps: i32) {
        self.cues.play(Sound::Select);
        self.flow.step_slider(id, steps);
    }
}
