//! Takes what the player does to the top page. An id that names no control there does nothing.

use super::page::{Input, Reaction};
use super::{Context, Delivery, Flow, Frontend, Spot, Step, Tone};
use crate::pages::{Frame, Node, Role};
use crate::{Key, Settings};

impl<F: Frontend> Flow<F> {
    /// Presses a control by a key, a command or a screen reader. It says whether the press counted.
    pub fn press(&mut self, id: &str) -> bool {
        self.admits_press(id) && self.give(id, Input::Press)
    }

    /// Presses a control by a finger or a pointer. It says whether the press counted.
    pub fn tap(&mut self, id: &str, spot: Spot) -> bool {
        self.admits_tap(id, spot) && self.give(id, Input::Press)
    }

    /// Whether a tap on a control counts. A frontend asks this itself before a tap moves a slider.
    pub fn admits_tap(&mut self, id: &str, spot: Spot) -> bool {
        self.admits_press(id) && self.double_taps.admits_tap(self.turns, id, spot)
    }

    /// Moves a slider, as near to `position` as it goes.
    pub fn slide(&mut self, id: &str, position: u32) {
        if let Some(Role::Slider { range, .. }) = self.role_of(id) {
            let position: u32 = position.clamp(*range.start(), *range.end());
            self.give(id, Input::Slide(position));
        }
    }

    /// Moves a slider by this many of its steps.
    pub fn step_slider(&mut self, id: &str, steps: i32) {
        if let Some(&Role::Slider { position, step, .. }) = self.role_of(id) {
            let distance: i32 = steps.saturating_mul(step.cast_signed());
            self.slide(id, position.saturating_add_signed(distance));
        }
    }

    /// Gives the page the whole text of a field, after an edit.
    pub fn edit(&mut self, id: &str, text: &str) {
        self.give(id, Input::Edit(text.to_owned()));
    }

    /// Answers a [`Role::KeyCapture`] with a key, or with `None` to keep the old one.
    pub fn bind(&mut self, id: &str, key: Option<Key>) {
        self.give(id, Input::Bind(key));
    }

    /// Closes the top page. In a game, where there is nothing to close, it pauses.
    pub fn back(&mut self) {
        self.take(self.stack.top().page.go_back());
    }

    /// Does what the pause key does: pauses what is moving, or resumes it. It says whether it did.
    pub fn toggle_pause(&mut self) -> bool {
        let id: &str = if self.view.name == "pause" {
            "resume"
        } else {
            "pause"
        };
        self.press(id)
    }

    /// Whether [`back`](Self::back) has anywhere to go.
    pub fn can_go_back(&self) -> bool {
        self.view.frame != Frame::Title
    }

    /// How many pages lie over the title, counting the editor and the game in play as one each.
    pub fn depth(&self) -> usize {
        let under: [bool; 2] = [self.app.editor.is_some(), self.stage.playing.is_some()];
        self.stack.layers.len() + under.into_iter().filter(|&is_open| is_open).count()
    }

    /// Whether the page takes presses yet. One that follows play waits for the tapping to stop.
    pub fn is_ready(&self) -> bool {
        self.stack.top().guard.is_open()
    }

    /// Reports a press that hit no control. It shows that the player is still tapping at the game.
    pub fn press_nothing(&mut self) {
        self.stack.top_mut().guard.admits_press();
    }

    /// Tells the pages whether to word their prompts for a finger.
    pub fn set_touch(&mut self, is_touch: bool) {
        if self.app.is_touch != is_touch {
            self.app.is_touch = is_touch;
            self.update_view();
        }
    }

    /// Reports what came of a [`Request::Copy`](super::Request::Copy).
    pub fn copied(&mut self, has_worked: bool) {
        self.app.delivery = Some(if has_worked {
            Delivery::Copied
        } else {
            Delivery::Failed
        });
        self.update_view();
    }

    /// Reports that a [`Request::Copy`](super::Request::Copy) went out through a share sheet.
    pub fn sent(&mut self) {
        self.app.delivery = Some(Delivery::Sent);
        self.update_view();
    }

    /// Changes the settings from outside their page.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.change_settings(change);
        self.update_view();
    }

    pub fn toggle_mute(&mut self) {
        self.app.change_settings(|it| it.muted = !it.muted);
        let state: &str = if self.settings().muted { "off" } else { "on" };
        self.app.say(Tone::Plain, format!("Sound {state}"));
        self.update_view();
    }

    pub fn set_fullscreen(&mut self, is_on: bool) {
        self.app.change_settings(|it| it.fullscreen = is_on);
        self.update_view();
    }

    fn role_of(&self, id: &str) -> Option<&Role> {
        self.view.node(id).map(|node| &node.role)
    }

    /// The corner's tools were there during play too, so a press on one is meant for it.
    fn admits_press(&mut self, id: &str) -> bool {
        self.view.corner.iter().any(|node| node.id == id)
            || self.stack.top_mut().guard.admits_press()
    }

    fn give(&mut self, id: &str, input: Input) -> bool {
        if self.has_quit || !self.view.node(id).is_some_and(Node::is_control) {
            return false;
        }
        let now: Context = self.stage.context(&self.app);
        let reaction: Option<Reaction> = self.stack.top_mut().page.react(&now, id, input);
        let Some(step): Option<Step> = reaction.map(|react| react(&mut self.app)) else {
            return false;
        };
        self.take(step);
        true
    }
}
