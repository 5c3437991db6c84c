//! Keys, clicks and signals, gathered into one queue.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

/// What a page is told. A click reaches it as the press that the thing under the pointer stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Char(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    /// A click on this row of a list.
    Row(usize),
    /// A click on nothing in particular.
    Click,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Press),
    Click(Position),
    Paste(String),
    Resize,
    /// Ctrl-C, a signal to end, or the loss of the terminal.
    Stop,
}

pub struct Inputs {
    sender: Sender<Input>,
    receiver: Receiver<Input>,
}

impl Inputs {
    pub fn catch_signals() -> io::Result<Self> {
        let (sender, receiver): (Sender<Input>, Receiver<Input>) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    /// The terminal is read on a thread of its own because crossterm never returns from a read
    /// of one that has hung up, and the game must still be kept then.
    pub fn listen_to_terminal(&self) -> io::Result<()> {
        let sender: Sender<Input> = self.sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
                if translate(event).is_some_and(|input| sender.send(input).is_err()) {
                    return;
                }
            }
            sender.send(Input::Stop).ok();
        })?;
        Ok(())
    }

    /// The next input, if one comes within `patience`.
    pub fn next(&self, patience: Duration) -> Option<Input> {
        self.receiver.recv_timeout(patience).ok()
    }

    /// The inputs that have already come, but not so many that a flood holds up the next frame.
    pub fn waiting(&self) -> impl Iterator<Item = Input> {
        self.receiver.try_iter().take(256)
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        for _ in signals.forever() {
            sender.send(Input::Stop).ok();
        }
    })?;
    Ok(())
}

fn translate(event: Event) -> Option<Input> {
    match event {
        // Windows reports releases too, and the kitty keyboard protocol repeats as well.
        Event::Key(key) if key.kind == KeyEventKind::Press => translate_key(key),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Input::Press(Press::Up)),
            MouseEventKind::ScrollDown => Some(Input::Press(Press::Down)),
            _ => None,
        },
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Resize),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Input> {
    // Control with Alt is AltGr, which types a character.
    let control: bool =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    Some(Input::Press(match key.code {
        KeyCode::Char('c' | 'C') if control => return Some(Input::Stop),
        KeyCode::Char('h') if control => Press::Backspace,
        KeyCode::Char('j') if control => Press::Enter,
        KeyCode::Char(_) if control => return None,
        KeyCode::Char(character) => Press::Char(character),
        KeyCode::Enter => Press::Enter,
        KeyCode::Esc => Press::Escape,
        KeyCode::Tab => Press::Tab,
        KeyCode::Backspace => Press::Backspace,
        KeyCode::Delete => Press::Delete,
        KeyCode::Up | KeyCode::BackTab => Press::Up,
        KeyCode::Down => Press::Down,
        KeyCode::Left => Press::Left,
        KeyCode::Right => Press::Right,
        KeyCode::Home | KeyCode::PageUp => Press::Home,
        KeyCode::End | KeyCode::PageDown => Press::End,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_once_on_its_press() {
        let inputs = [
            KeyEventKind::Press,
            KeyEventKind::Repeat,
            KeyEventKind::Release,
        ]
        .map(|kind| KeyEvent::new_with_kind(KeyCode::Char(' '), KeyModifiers::NONE, kind))
        .map(|key| translate(Event::Key(key)));
        assert_eq!(inputs, [Some(Input::Press(Press::Char(' '))), None, None]);
    }

    #[test]
    fn control_c_stops_and_altgr_types() {
        let press = |character, held| translate_key(KeyEvent::new(KeyCode::Char(character), held));
        assert_eq!(press('c', KeyModifiers::CONTROL), Some(Input::Stop));
        assert_eq!(press('s', KeyModifiers::CONTROL), None);
        assert_eq!(
            press('@', KeyModifiers::CONTROL | KeyModifiers::ALT),
            Some(Input::Press(Press::Char('@')))
        );
    }
}
