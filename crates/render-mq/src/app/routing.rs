//! Takes each report from the window system to the screen or the scene that it is meant for.

use macroquad::math::{Rect, Vec2};
use tricade_core::GameKind;
use tricade_host::menu::{Intent, Page, Setting};
use tricade_host::play::ViewerControl;

use super::App;
use crate::input::{Control, Input, Key, Report, Stroke, Touch, TouchPhase};
use crate::kit::focus;
use crate::screens::ui::Target;
use crate::screens::{Command, RETRY_KEY, TRY_AGAIN};
use crate::show;
use crate::sound::Sound;

/// What a key is pressed on: a screen, or the text field in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Addressee {
    turns: u64,
    is_typing: bool,
}

impl App {
    pub(super) fn report(&mut self, report: Report) {
        let addressee = Some(Addressee {
            turns: self.flow.turns(),
            is_typing: self.is_typing(),
        });
        if let Report::Stroke(_) = report {
            self.pressed_on = addressee;
        }
        self.bindings.is_touch = match report {
            Report::Touch(_) => true,
            Report::Click(_) => false,
            // A phone has keys too while a field is open.
            Report::Stroke(_) if !self.is_typing() => false,
            _ => self.bindings.is_touch,
        };
        // By the size of the last picture, not of the window now: a click is aimed at what was drawn.
        let in_units = |pixel: Vec2| pixel * self.picture.size() / self.picture.window;
        let inputs: Vec<Input> = match report {
            Report::Point(pixel) => vec![Input::Point(in_units(pixel))],
            Report::Click(pixel) => vec![Input::Click(in_units(pixel))],
            Report::Touch(touch) => {
                let at = in_units(touch.at);
                self.touch(Touch { at, ..touch })
            }
            Report::Scroll(rows) => vec![Input::Scroll(rows)],
            Report::Repeat(_) if self.pressed_on != addressee => return,
            Report::Stroke(stroke) if matches!(self.flow.page(), Page::Keys(Some(_))) => {
                return self.run(Intent::Bind(stroke.bindable()));
            }
            Report::Stroke(stroke)
            | Report::Repeat(stroke @ (Stroke::Char(_) | Stroke::Marked { .. }))
                if self.is_typing() =>
            {
                Vec::from_iter(stroke.typed(&self.bindings))
            }
            Report::Stroke(stroke) => stroke.pressed(&self.bindings),
            Report::Repeat(stroke) => Vec::from_iter(stroke.held()),
            Report::NoPaste => return self.toasts.warn("the clipboard did not answer"),
            Report::Left => return self.flow.look_away(),
            Report::Close => return self.flow.choose(Intent::Quit),
        };
        for input in inputs {
            // A press that has changed the screen is spent, whatever else its key means.
            if !self.has_turned() {
                self.input(input);
            }
        }
    }

    /// A dash cannot wait for the finger to lift, and either thumb may make it.
    fn touch(&mut self, touch: Touch) -> Vec<Input> {
        let is_level = matches!(self.flow.page(), Page::Play)
            && self
                .flow
                .playing()
                .is_some_and(|playing| playing.kind() == GameKind::Hero);
        if is_level
            && touch.phase == TouchPhase::Started
            && self.picture.drawn.at(touch.at).is_none()
        {
            return vec![Input::Click(touch.at)];
        }
        self.finger.touch(touch, self.css_pixel)
    }

    fn input(&mut self, input: Input) {
        let viewer = |control: ViewerControl| Intent::Viewer(control);
        match (input, self.flow.page()) {
            (Input::Control(Control::Mute), _) => self.flow.choose(Intent::ToggleMute),
            (Input::Control(Control::Fullscreen), _) => {
                let is_on: bool = self.settings().fullscreen;
                self.flow
                    .choose(Intent::Change(Setting::Fullscreen(!is_on)));
            }
            (Input::Char(typed), _) if self.flow.offers_retry() && self.is_retry_key(typed) => {
                self.run(Intent::Retry)
            }
            (Input::Click(at), _) if self.picture.drawn.label_at(at) == Some(TRY_AGAIN) => {
                self.run(Intent::Retry)
            }
            (Input::Key(Key::Back), Page::Play) if self.is_typing() => self.scene_input(input),
            (
                Input::Key(Key::Back) | Input::Control(Control::Pause),
                Page::Play | Page::Ready | Page::Offer(_) | Page::Results(_),
            ) => self.run(Intent::Pause),
            (Input::Control(Control::Pause), Page::Pause) => self.run(Intent::Back),
            (Input::Control(Control::Pause), Page::Watch) => {
                self.run(viewer(ViewerControl::PauseOrResume))
            }
            (Input::Key(Key::Home), Page::Watch) => self.run(viewer(ViewerControl::Seek(0.0))),
            (Input::Char(','), Page::Watch) => self.run(viewer(ViewerControl::Skip(-1))),
            (Input::Char('.'), Page::Watch) => self.run(viewer(ViewerControl::Skip(1))),
            (Input::Key(Key::Back), Page::Title(_)) => {}
            (Input::Key(Key::Back), _) => self.run(Intent::Back),
            (_, Page::Play | Page::Ready) => self.play_input(input),
            _ => self.menu_input(input),
        }
    }

    /// Not if the player dashes with it.
    fn is_retry_key(&self, typed: char) -> bool {
        let key = tricade_host::Key::typing(typed);
        key == tricade_host::Key::Char(RETRY_KEY)
            && self.bindings.keys.control(key) != Some(Control::Dash)
    }

    fn run(&mut self, command: impl Into<Command>) {
        let command: Command = command.into();
        self.cues.play(command.sound());
        match command {
            Command::Choose(intent) => self.flow.choose(intent),
            Command::Scroll(rows) => self.scroll(rows),
            Command::Type(character) => _ = self.edit(Input::Char(character)),
            Command::Erase => _ = self.edit(Input::Key(Key::Backspace)),
            Command::Submit => self.submit(),
        }
    }

    /// Gives an input to the text field on screen, and says whether there was one that took it.
    fn edit(&mut self, input: Input) -> bool {
        let field = self.flow.widgets_mut().field.as_mut();
        field.is_some_and(|field| field.input(input))
    }

    fn submit(&mut self) {
        let Some(field) = &self.flow.widgets().field else {
            return;
        };
        let text = field.text().to_owned();
        self.flow.choose(Intent::Submit(text.clone()));
        if matches!(self.flow.page(), Page::Prompt(prompt) if prompt.problem(&text).is_some()) {
            self.cues.play(Sound::Refused);
        }
    }

    /// In play the only button is Pause, and it is for the pointer.
    fn play_input(&mut self, input: Input) {
        if let Input::Point(at) | Input::Click(at) = input {
            self.flow.widgets_mut().focus = self.picture.drawn.at(at);
        }
        match (input, self.flow.page()) {
            (Input::Click(at), _) if self.picture.drawn.at(at).is_some() => self.run(Intent::Pause),
            (
                Input::Click(_) | Input::Key(Key::Confirm) | Input::Control(Control::Dash),
                Page::Ready,
            ) => self.flow.choose(Intent::Back),
            (_, Page::Play) => self.scene_input(input),
            _ => {}
        }
    }

    fn scene_input(&mut self, input: Input) {
        let conditions =
            super::conditions(&self.flow, &self.bindings, self.elapsed, self.css_pixel);
        if let Some(playing) = self.flow.hands_on() {
            show::give_input(playing, input, self.picture.size(), &conditions);
        }
    }

    fn menu_input(&mut self, input: Input) {
        if self.edit(input) {
            return self.cues.play(Sound::Type);
        }
        let is_tap: bool = matches!(
            input,
            Input::Click(_) | Input::Key(Key::Confirm) | Input::Control(Control::Dash)
        );
        if is_tap && !self.flow.admits_tap() {
            return;
        }
        match input {
            Input::Point(at) => self.focus(
                self.picture
                    .drawn
                    .at(at)
                    .filter(|&index| self.picture.drawn.targets[index].takes_focus),
            ),
            Input::Click(at) => self.press(self.picture.drawn.at(at)),
            Input::Key(Key::Confirm) => self.press(self.flow.widgets().focus),
            Input::Scroll(rows) => self.scroll(rows),
            Input::Key(key) if self.flow.is_ready() => self.move_focus(key),
            _ => {}
        }
    }

    fn focus(&mut self, index: Option<usize>) {
        if index.is_some() && index != self.flow.widgets().focus {
            self.flow.widgets_mut().focus = index;
            self.cues.play(Sound::Focus);
        }
    }

    fn press(&mut self, index: Option<usize>) {
        let Some(Target {
            command,
            takes_focus,
            ..
        }) = index
            .and_then(|index| self.picture.drawn.targets.get(index))
            .cloned()
        else {
            return;
        };
        if takes_focus {
            self.flow.widgets_mut().focus = index;
        }
        self.run(command);
        // What comes next is aimed at buttons that this command may have changed.
        self.picture.is_stale = true;
    }

    fn move_focus(&mut self, key: Key) {
        let stops: Vec<usize> = (0..self.picture.drawn.targets.len())
            .filter(|&index| self.picture.drawn.targets[index].takes_focus)
            .collect();
        let rects: Vec<Rect> = stops
            .iter()
            .map(|&index| self.picture.drawn.targets[index].rect)
            .collect();
        let Some(from) = stops
            .iter()
            .position(|&index| Some(index) == self.flow.widgets().focus)
        else {
            return self.focus(stops.first().copied());
        };
        let to: Option<usize> = focus::step(&rects, from, key);
        let rows = i32::from(key == Key::Down) - i32::from(key == Key::Up);
        // An arrow scrolls a list to its end before it leaves it.
        if let Some(list) = self
            .picture
            .drawn
            .list
            .filter(|list| list.scrolled(rows) != list.scrolled(0))
        {
            let listed = |stop: usize| list.area().contains(rects[stop].center());
            let has_no_buttons: bool = !(0..rects.len()).any(listed);
            if has_no_buttons || (listed(from) && !to.is_some_and(listed)) {
                return self.run(Command::Scroll(rows));
            }
        }
        self.focus(to.map(|stop| stops[stop]));
    }

    fn scroll(&mut self, rows: i32) {
        if let Some(list) = self.picture.drawn.list {
            self.flow.widgets_mut().scroll = list.scrolled(rows);
            self.picture.is_stale = true;
        }
    }
}
