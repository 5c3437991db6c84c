//! Collects the window system's events in order, which macroquad's polling functions lose.

use macroquad::math::vec2;
use macroquad::miniquad::window::clipboard_get;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::{Key, Report, Stroke};

const FUNCTION_KEYS: [KeyCode; 12] = {
    use KeyCode::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

/// More than any field holds.
const MOST_PASTED: usize = 128;

#[derive(Default)]
pub struct Listener {
    pub reports: Vec<Report>,
    /// The clipboard is read only for a text field, where its characters cannot work controls.
    pub typing: bool,
}

impl Listener {
    fn stroke(&mut self, stroke: Stroke, repeat: bool) {
        self.reports.push(if repeat {
            Report::Repeat(stroke)
        } else {
            Report::Stroke(stroke)
        });
    }

    fn paste(&mut self) {
        let text: String = clipboard_get().unwrap_or_default();
        let printable = text
            .trim()
            .chars()
            .filter(|character| !character.is_control());
        self.reports.extend(
            printable
                .take(MOST_PASTED)
                .map(Stroke::Char)
                .map(Report::Stroke),
        );
    }
}

/// Ctrl with Alt is how Windows reports AltGr, which types characters.
fn is_shortcut(modifiers: KeyMods) -> bool {
    modifiers.logo || (modifiers.ctrl && !modifiers.alt)
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.reports.push(Report::Point(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.reports.push(Report::Click(vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.reports.push(Report::Scroll(-y.signum() as i32));
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // macOS sends its arrow and function keys as characters of the private use area too.
        let private: bool = ('\u{e000}'..='\u{f8ff}').contains(&character);
        if !character.is_control() && !private && !is_shortcut(modifiers) {
            self.stroke(Stroke::Char(character), repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let key: Key = match code {
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Tab if modifiers.shift => Key::Previous,
            KeyCode::Tab => Key::Next,
            KeyCode::Enter | KeyCode::KpEnter => Key::Confirm,
            KeyCode::Escape => Key::Back,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::V if self.typing && is_shortcut(modifiers) => return self.paste(),
            _ => {
                if let Some(index) = FUNCTION_KEYS.iter().position(|&key| key == code) {
                    self.stroke(Stroke::Function(index as u8 + 1), repeat);
                }
                return;
            }
        };
        self.stroke(Stroke::Key(key), repeat);
    }

    fn window_minimized_event(&mut self) {
        self.reports.push(Report::Left);
    }
}
