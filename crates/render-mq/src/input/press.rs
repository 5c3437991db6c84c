//! Which stroke a press is, given its layout, its modifiers and the dead keys before it.

use macroquad::miniquad::{KeyCode, KeyMods};
use tricade_host::Key as Bindable;

use super::accent::Waiting;
use super::{Control, Family, Key, KeyDetail, Report, Stroke, System};

const FUNCTION_KEYS: [KeyCode; 12] = {
    use KeyCode::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

/// More than any field holds.
const MAX_PASTED: usize = 16_000;
/// How far Page Up and Page Down scroll.
const PAGE_ROWS: i32 = 4;
/// Latin letters come before this one, and those of other scripts from it on.
const FIRST_GREEK: char = '\u{370}';

/// A key going down, as miniquad tells it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    pub code: KeyCode,
    pub typed: Option<char>,
    pub modifiers: KeyMods,
    pub is_repeat: bool,
}

impl Press {
    fn printable(self) -> Option<char> {
        // macOS sends its arrow and function keys as characters of the private use area too.
        let is_private = |character: &char| ('\u{e000}'..='\u{f8ff}').contains(character);
        self.typed
            .filter(|typed| !typed.is_control() && !is_private(typed))
    }

    /// Whether Ctrl, Alt or the logo key makes this a command, and no longer the key itself.
    fn is_chord(self, family: Family) -> bool {
        let KeyMods {
            ctrl, alt, logo, ..
        } = self.modifiers;
        let alt_types = self.printable().is_some()
            && match family {
                Family::X11 | Family::Browser => false,
                // This is how AltGr is reported.
                Family::Windows => ctrl && alt,
                Family::MacOs => !ctrl,
            };
        logo || ((ctrl || alt) && !alt_types)
    }

    /// The key, if it is one that moves or edits. The keypad's do so while they type no digits.
    fn key(self) -> Option<Key> {
        Some(match self.code {
            KeyCode::Up | KeyCode::Kp8 => Key::Up,
            KeyCode::Down | KeyCode::Kp2 => Key::Down,
            KeyCode::Left | KeyCode::Kp4 => Key::Left,
            KeyCode::Right | KeyCode::Kp6 => Key::Right,
            KeyCode::Tab if self.modifiers.shift => Key::Previous,
            KeyCode::Tab => Key::Next,
            KeyCode::Enter | KeyCode::KpEnter => Key::Confirm,
            KeyCode::Escape => Key::Back,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete | KeyCode::KpDecimal => Key::Delete,
            KeyCode::Home | KeyCode::Kp7 => Key::Home,
            KeyCode::End | KeyCode::Kp1 => Key::End,
            _ => return None,
        })
    }

    /// The Latin letter of a chord. It goes by the layout, or by place where that has none.
    fn letter(self, place: Option<char>) -> Option<char> {
        match self.typed {
            // Windows and macOS type a control code for Ctrl and a letter.
            Some(code @ '\u{1}'..='\u{1a}') if place.is_some() => {
                Some((code as u8 + b'a' - 1).into())
            }
            Some(typed) if typed.is_ascii() => Some(typed.to_ascii_lowercase()),
            _ => place,
        }
    }

    fn pastes(self, place: Option<char>) -> bool {
        let KeyMods {
            shift,
            ctrl,
            alt,
            logo,
        } = self.modifiers;
        let is_insert =
            matches!(self.code, KeyCode::Insert | KeyCode::Kp0) && self.printable().is_none();
        (shift && is_insert) || ((ctrl || logo) && !alt && self.letter(place) == Some('v'))
    }

    /// Alt+Enter, or Ctrl+Cmd+F as on macOS, which keeps F11 for itself.
    fn switches_fullscreen(self, place: Option<char>) -> bool {
        let KeyMods {
            ctrl, alt, logo, ..
        } = self.modifiers;
        (alt && !ctrl && !logo && self.key() == Some(Key::Confirm))
            || (ctrl && logo && self.letter(place) == Some('f'))
    }
}

/// What earlier presses leave behind for later ones.
#[derive(Default)]
pub(super) struct Typist {
    accents: Waiting,
    /// Whether the last letter was of another script. Such layouts put punctuation on Q and W.
    is_non_latin: bool,
}

impl Typist {
    pub fn press(
        &mut self,
        press: Press,
        detail: KeyDetail,
        system: &mut dyn System,
        is_typing: bool,
    ) -> Vec<Report> {
        let is_repeat: bool = detail.is_repeat.unwrap_or(press.is_repeat);
        let report = if is_repeat {
            Report::Repeat
        } else {
            Report::Stroke
        };
        let text = |text: Vec<char>| text.into_iter().map(Stroke::Text).map(report).collect();
        if !is_typing {
            self.accents.clear();
        }
        if press.pastes(detail.place) {
            return if is_typing && !is_repeat {
                paste(system)
            } else {
                Vec::new()
            };
        }
        if press.switches_fullscreen(detail.place) {
            return vec![report(Stroke::Shortcut(Control::Fullscreen))];
        }
        if press.is_chord(system.family()) {
            return Vec::new();
        }
        if let Some(accent) = detail.accent {
            return text(self.accents.press(accent));
        }
        if let Some(typed) = press.printable() {
            let is_option = system.family() == Family::MacOs && press.modifiers.alt;
            return if self.accents.is_empty() && !is_option {
                vec![report(self.marked(typed, detail.place, press.modifiers))]
            } else {
                text(self.accents.finish(typed))
            };
        }
        if let Some(key) = press.key() {
            let only_cancels =
                !self.accents.is_empty() && matches!(key, Key::Back | Key::Backspace);
            self.accents.clear();
            return Vec::from_iter((!only_cancels).then(|| report(Stroke::Key(key))));
        }
        Vec::from_iter(match press.code {
            KeyCode::PageUp | KeyCode::Kp9 => Some(Report::Scroll(-PAGE_ROWS)),
            KeyCode::PageDown | KeyCode::Kp3 => Some(Report::Scroll(PAGE_ROWS)),
            KeyCode::Pause => Some(report(Stroke::Shortcut(Control::Pause))),
            code => (1..)
                .zip(FUNCTION_KEYS)
                .find(|&(_, key)| key == code)
                .map(|(number, _)| report(Stroke::Function(number))),
        })
    }

    /// Latin layouts move their marks with their letters. The others keep the US marks in place.
    fn marked(&mut self, typed: char, place: Option<char>, modifiers: KeyMods) -> Stroke {
        let Some(mark) = place else {
            return Stroke::Char(typed);
        };
        let is_marked = if mark.is_ascii_digit() {
            !typed.is_ascii_alphanumeric() && !modifiers.shift
        } else {
            if typed.is_alphabetic() {
                self.is_non_latin = typed >= FIRST_GREEK;
            }
            self.is_non_latin && Bindable::typing(typed) != Bindable::Char(mark)
        };
        if is_marked {
            Stroke::Marked { typed, mark }
        } else {
            Stroke::Char(typed)
        }
    }
}

fn paste(system: &mut dyn System) -> Vec<Report> {
    let Ok(text) = system.clipboard() else {
        return vec![Report::NoPaste];
    };
    let printable = text
        .trim()
        .chars()
        .filter(|character| !character.is_control());
    printable
        .take(MAX_PASTED)
        .map(Stroke::Text)
        .map(Report::Stroke)
        .collect()
}
