//! From crossterm's events to inputs.

use std::io;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use tricade_host::Key;

use super::{Arrival, Input, Press};

/// The next input, or `None` if the terminal stays quiet for all of `patience`.
pub fn read(patience: Option<Duration>) -> io::Result<Option<Arrival>> {
    while patience.map_or(Ok(true), event::poll)? {
        if let Some(input) = translate(event::read()?) {
            return Ok(Some(Arrival::now(input)));
        }
    }
    Ok(None)
}

fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) => translate_key(key),
        Event::Mouse(mouse) if is_plain(mouse.modifiers) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Input::Press(Press::Previous)),
            MouseEventKind::ScrollDown => Some(Input::Press(Press::Next)),
            _ => None,
        },
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Resize),
        Event::FocusLost => Some(Input::FocusLost),
        Event::Mouse(_) | Event::FocusGained => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Input> {
    let held: KeyModifiers = key.modifiers - KeyModifiers::SHIFT;
    let press: Press = match key.code {
        code if held.is_empty() => plain_press(code)?,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            match (Key::typing(letter).latin(), key.kind) {
                (Key::Char('c'), KeyEventKind::Press) => return Some(Input::Stop),
                (Key::Char('z'), KeyEventKind::Press) => return Some(Input::SuspendJob),
                // Some terminals send these two for the keys themselves.
                (Key::Char('h'), _) => Press::Backspace,
                (Key::Char('j'), _) => Press::Enter,
                _ => return None,
            }
        }
        // Windows reports AltGr as these two. It never types a plain letter, digit or space.
        KeyCode::Char(typed)
            if held == KeyModifiers::CONTROL | KeyModifiers::ALT
                && !typed.is_ascii_alphanumeric()
                && typed != ' ' =>
        {
            Press::Char(typed)
        }
        _ => return None,
    };
    Some(match key.kind {
        KeyEventKind::Press => Input::Press(press),
        KeyEventKind::Repeat => Input::Repeat(press),
        KeyEventKind::Release => Input::Release(press),
    })
}

fn is_plain(modifiers: KeyModifiers) -> bool {
    KeyModifiers::SHIFT.contains(modifiers)
}

fn plain_press(code: KeyCode) -> Option<Press> {
    Some(match code {
        KeyCode::Char(character) => Press::Char(character),
        KeyCode::Enter => Press::Enter,
        KeyCode::Esc => Press::Escape,
        KeyCode::Tab => Press::Tab,
        KeyCode::BackTab => Press::Previous,
        KeyCode::Backspace => Press::Backspace,
        KeyCode::Delete => Press::Delete,
        KeyCode::Up => Press::Up,
        KeyCode::Down => Press::Down,
        KeyCode::Left => Press::Left,
        KeyCode::Right => Press::Right,
        KeyCode::Home | KeyCode::PageUp => Press::Home,
        KeyCode::End | KeyCode::PageDown => Press::End,
        KeyCode::F(number @ 1..=12) => Press::F(number),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    const ALT: KeyModifiers = KeyModifiers::ALT;

    fn input(code: KeyCode, held: KeyModifiers) -> Option<Input> {
        translate(Event::Key(KeyEvent::new(code, held)))
    }

    #[test]
    fn control_c_and_z_work_on_any_layout_and_altgr_types() {
        for letter in ['c', 'C', 'с', 'ψ'] {
            assert_eq!(input(KeyCode::Char(letter), CONTROL), Some(Input::Stop));
        }
        for letter in ['z', 'я'] {
            assert_eq!(
                input(KeyCode::Char(letter), CONTROL),
                Some(Input::SuspendJob)
            );
        }
        assert_eq!(
            input(KeyCode::Char('@'), CONTROL | ALT),
            Some(Input::Press(Press::Char('@')))
        );
    }

    #[test]
    fn a_key_with_any_modifier_but_shift_does_nothing() {
        let characters = [' ', '1', 'r'].map(KeyCode::Char);
        let others = [KeyCode::Enter, KeyCode::Tab, KeyCode::Up, KeyCode::F(4)];
        for code in characters.into_iter().chain(others) {
            assert!(input(code, KeyModifiers::SHIFT).is_some(), "{code}");
            for held in [
                ALT,
                CONTROL,
                CONTROL | ALT,
                KeyModifiers::SUPER,
                KeyModifiers::META,
            ] {
                assert_eq!(input(code, held), None, "{held}+{code}");
            }
        }
    }
}
