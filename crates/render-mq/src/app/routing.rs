//! Takes each report from the window system to the screen or the scene that it is meant for.

use macroquad::math::{Rect, Vec2};

use super::{App, Command};
use crate::input::{Control, Input, Key, Report, Stroke};
use crate::kit::canvas::size_in_units;
use crate::kit::focus;
use crate::screens::Screen;
use crate::screens::ui::Target;
use crate::sound::Sound;

impl App {
    pub(super) fn report(&mut self, report: Report) {
        // By the size of the last picture, not of the window now: a click is aimed at what was drawn.
        let in_units = |pixel: Vec2| pixel * size_in_units(self.drawn_on) / self.drawn_on;
        let inputs: Vec<Input> = match report {
            Report::Point(pixel) => vec![Input::Point(in_units(pixel))],
            Report::Click(pixel) => vec![Input::Click(in_units(pixel))],
            Report::Scroll(rows) => vec![Input::Scroll(rows)],
            Report::Stroke(stroke) if matches!(self.screen(), Screen::Keys(Some(_))) => {
                return self.rebind(stroke);
            }
            Report::Stroke(stroke) | Report::Repeat(stroke @ Stroke::Char(_))
                if self.is_typing() =>
            {
                Vec::from_iter(stroke.typed(&self.bindings))
            }
            Report::Stroke(stroke) => stroke.pressed(&self.bindings),
            Report::Repeat(stroke) => Vec::from_iter(stroke.held()),
            Report::Left => return self.pause_if_running(),
            Report::Close => return self.quit(),
        };
        for input in inputs {
            // A press that has changed the screen is spent, whatever else its key means.
            if !self.screen_changed {
                self.input(input);
            }
        }
    }

    fn input(&mut self, input: Input) {
        match (input, self.screen()) {
            (Input::Control(Control::Mute), _) => {
                self.change_settings(|settings| settings.muted = !settings.muted);
                self.toasts.say(if self.settings.muted {
                    "Sound off"
                } else {
                    "Sound on"
                });
            }
            (Input::Control(Control::Fullscreen), _) => {
                self.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
            }
            (Input::Key(Key::Back), Screen::Play) if self.is_typing() => self.scene_input(input),
            (
                Input::Key(Key::Back) | Input::Control(Control::Pause),
                Screen::Play | Screen::Ready | Screen::Offer | Screen::Results,
            ) => {
                self.run(Command::Pause);
            }
            (Input::Control(Control::Pause), Screen::Pause) => self.run(Command::Back),
            (Input::Control(Control::Pause), Screen::Watch(_)) => self.run(Command::PauseOrResume),
            (Input::Key(Key::Home), Screen::Watch(_)) => self.run(Command::Seek(0.0)),
            (Input::Char(','), Screen::Watch(viewer)) => self.run(viewer.skip(-1)),
            (Input::Char('.'), Screen::Watch(viewer)) => self.run(viewer.skip(1)),
            (Input::Key(Key::Back), Screen::Title(_)) => {}
            (Input::Key(Key::Back), _) => self.run(Command::Back),
            (_, Screen::Play | Screen::Ready) => self.play_input(input),
            _ => self.menu_input(input),
        }
    }

    /// In play the only button is Pause, and it is for the pointer.
    fn play_input(&mut self, input: Input) {
        if let Input::Point(at) | Input::Click(at) = input {
            self.layer_mut().focus = self.drawn.at(at);
        }
        match (input, self.screen()) {
            (Input::Click(at), _) if self.drawn.at(at).is_some() => self.run(Command::Pause),
            (
                Input::Click(_) | Input::Key(Key::Confirm) | Input::Control(Control::Dash),
                Screen::Ready,
            ) => self.close(),
            (_, Screen::Play) => self.scene_input(input),
            _ => {}
        }
    }

    fn scene_input(&mut self, input: Input) {
        let moment = super::moment(&self.settings, &self.bindings, self.elapsed);
        if let Some(play) = &mut self.play {
            play.input(input, size_in_units(self.drawn_on), &moment, &mut self.cues);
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
        if is_tap && !self.layer_mut().guard.admits_tap() {
            return;
        }
        match input {
            Input::Point(at) => self.focus(
                self.drawn
                    .at(at)
                    .filter(|&index| self.drawn.targets[index].takes_focus),
            ),
            Input::Click(at) => self.press(self.drawn.at(at)),
            Input::Key(Key::Confirm) => self.press(self.layer().focus),
            Input::Scroll(rows) => self.scroll(rows),
            Input::Key(key) if self.layer().guard.is_open() => self.move_focus(key),
            _ => {}
        }
    }

    fn focus(&mut self, index: Option<usize>) {
        if index.is_some() && index != self.layer().focus {
            self.layer_mut().focus = index;
            self.cues.play(Sound::Focus);
        }
    }

    fn press(&mut self, index: Option<usize>) {
        let Some(Target {
            command,
            takes_focus,
            ..
        }) = index
            .and_then(|index| self.drawn.targets.get(index))
            .cloned()
        else {
            return;
        };
        if takes_focus {
            self.layer_mut().focus = index;
        }
        self.run(command);
        // What comes next is aimed at buttons that this command may have changed.
        self.needs_drawing = true;
    }

    fn move_focus(&mut self, key: Key) {
        let stops: Vec<usize> = (0..self.drawn.targets.len())
            .filter(|&index| self.drawn.targets[index].takes_focus)
            .collect();
        let rects: Vec<Rect> = stops
            .iter()
            .map(|&index| self.drawn.targets[index].rect)
            .collect();
        let Some(from) = stops
            .iter()
            .position(|&index| Some(index) == self.layer().focus)
        else {
            return self.focus(stops.first().copied());
        };
        let to: Option<usize> = focus::step(&rects, from, key);
        let rows = i32::from(key == Key::Down) - i32::from(key == Key::Up);
        // An arrow scrolls a list to its end before it leaves it.
        if let Some(list) = self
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

    pub(super) fn scroll(&mut self, rows: i32) {
        if let Some(list) = self.drawn.list {
            self.layer_mut().scroll = list.scrolled(rows);
            self.needs_drawing = true;
        }
    }

    fn rebind(&mut self, stroke: Stroke) {
        if let (&Screen::Keys(Some(control)), Some(key)) = (self.screen(), stroke.bindable()) {
            self.change_settings(|settings| settings.keys.bind(control, key));
            self.cues.play(Sound::Select);
        }
        *self.screen_mut() = Screen::Keys(None);
    }
}
