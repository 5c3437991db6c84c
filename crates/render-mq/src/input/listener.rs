//! Collects the window system's events in order, which macroquad's polling functions lose.

use std::time::Duration;

use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::press::{Press, Typist};
use super::wheel::Wheel;
use super::{Family, Report, System, Touch};

enum Event {
    Report(Report),
    Wheel(f32),
    /// A key, without its character.
    Down(Press),
    /// A character, without its key.
    Typed(Press),
    /// It parts a key from a character that has none.
    Up,
}

#[derive(Default)]
pub struct Listener {
    events: Vec<Event>,
    typist: Typist,
    wheel: Wheel,
}

impl Listener {
    /// What was done in the frame that took `elapsed`.
    pub fn take_reports(
        &mut self,
        system: &mut dyn System,
        is_typing: bool,
        elapsed: Duration,
    ) -> Vec<Report> {
        let family = system.family();
        self.wheel.pass(elapsed);
        let mut reports = Vec::new();
        let mut events = self.events.drain(..).peekable();
        while let Some(event) = events.next() {
            // A key and its character are two events. On X11 the character comes first.
            let pair = match (&event, events.peek(), family == Family::X11) {
                (Event::Typed(text), Some(Event::Down(key)), true)
                | (Event::Down(key), Some(Event::Typed(text)), false) => Some(Press {
                    typed: text.typed,
                    ..*key
                }),
                _ => None,
            };
            match (pair.inspect(|_| _ = events.next()), event) {
                (Some(press), _) | (None, Event::Down(press)) => {
                    let detail = system.detail(press.code);
                    reports.extend(self.typist.press(press, detail, system, is_typing));
                }
                (None, Event::Typed(press)) => {
                    reports.extend(self.typist.press(press, <_>::default(), system, is_typing));
                }
                (None, Event::Wheel(up)) => match self.wheel.turn(up, family) {
                    0 => {}
                    rows => reports.push(Report::Scroll(rows)),
                },
                (None, Event::Up) => {}
                (None, Event::Report(report)) => reports.push(report),
            }
        }
        reports
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Report(Report::Point(vec2(x, y))));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Report(Report::Click(vec2(x, y))));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Report(Report::Release));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.events.push(Event::Wheel(y));
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        self.events.push(Event::Typed(Press {
            code: KeyCode::Unknown,
            typed: Some(character),
            modifiers,
            is_repeat,
        }));
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.events.push(Event::Down(Press {
            code,
            typed: None,
            modifiers,
            is_repeat,
        }));
    }

    fn key_up_event(&mut self, _code: KeyCode, _modifiers: KeyMods) {
        self.events.push(Event::Up);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = vec2(x, y);
        self.events
            .push(Event::Report(Report::Touch(Touch { phase, id, at })));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Report(Report::Left));
    }
}
