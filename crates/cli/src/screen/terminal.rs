//! Takes the terminal over, and gives it back as it was however the program ends.

use std::io::{self, IsTerminal, StdoutLock, Write};
use std::panic::{self, PanicHookInfo};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode, size,
};
use crossterm::{execute, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

/// The most columns or rows that are drawn on, whatever size the terminal claims.
const LARGEST: u16 = 1000;

/// Whether there is anything to restore. A panic restores first, and the guard must not do it
/// again: leaving the alternate screen twice would move the cursor back over the message.
static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// Whether the kitty keyboard protocol has been asked for, and so must be switched off again.
static REPEATS_MARKED: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its alternate screen, until this is dropped.
///
/// It sends frames itself. ratatui's own terminal spells even the 16 basic colours as 256-colour
/// codes, and panics when it is dropped after a hang-up.
pub struct Terminal {
    shown: Buffer,
}

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(restore_before_panic_messages);
        enable_raw_mode()?;
        TAKEN_OVER.store(true, Ordering::SeqCst);
        let terminal = Self {
            shown: Buffer::default(),
        };
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Hide,
            DisableLineWrap,
            EnableMouseCapture,
            EnableFocusChange
        )?;
        // An old Windows console has no such mode, and pasted text arrives there as keys.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(terminal)
    }

    /// An empty frame of the terminal's present size.
    pub fn blank_frame(&self) -> io::Result<Buffer> {
        let (columns, rows): (u16, u16) = match size()? {
            // A serial line does not know its size.
            (0, 0) => (80, 24),
            known => known,
        };
        Ok(Buffer::empty(Rect::new(
            0,
            0,
            columns.min(LARGEST),
            rows.min(LARGEST),
        )))
    }

    /// Makes the next frame a whole one, for a terminal that may have reflowed its contents.
    pub fn forget_frame(&mut self) {
        self.shown = Buffer::default();
    }

    /// Asks for a held key's repeats to be told from presses, or stops asking. Terminals without
    /// the kitty keyboard protocol ignore it. It bypasses dead keys and input methods, so it must
    /// be off wherever text is typed.
    pub fn mark_repeats(&mut self, wanted: bool) {
        if switch_repeat_marks(wanted) {
            // A sloppy terminal prints part of a sequence that it does not know.
            self.forget_frame();
        }
    }

    /// Offers text to the clipboard by OSC 52. A terminal that does not allow that says nothing.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        // A sloppy terminal prints part of a sequence that it does not know.
        self.forget_frame();
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Sends the cells that differ from the last frame.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        let mut bytes: Vec<u8> = Vec::new();
        if frame.area != self.shown.area {
            queue!(bytes, ResetColor, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        let mut cursor: Option<(u16, u16)> = None;
        let mut pen: Option<&Cell> = None;
        for (column, row, cell) in self.shown.diff(&frame) {
            if cursor != Some((column, row)) {
                queue!(bytes, MoveTo(column, row))?;
            }
            change_pen(&mut bytes, pen, cell)?;
            bytes.extend(cell.symbol().as_bytes());
            (cursor, pen) = (Some((column + 1, row)), Some(cell));
        }
        self.shown = frame;
        if bytes.is_empty() {
            return Ok(());
        }
        // Terminals that know these marks show a frame only when it is whole.
        let mut output: StdoutLock = io::stdout().lock();
        queue!(output, BeginSynchronizedUpdate)?;
        output.write_all(&bytes)?;
        execute!(output, EndSynchronizedUpdate)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Whether the terminal has gone, which a signal does not always announce.
pub fn has_hung_up() -> bool {
    !io::stdout().is_terminal()
}

/// A message printed on the alternate screen would vanish with it.
fn restore_before_panic_messages() {
    let print_message: Box<dyn Fn(&PanicHookInfo) + Send + Sync> = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        print_message(panic);
    }));
}

/// Returns whether that was a change. A Windows console refuses, and is left as it is.
fn switch_repeat_marks(wanted: bool) -> bool {
    // Space repeats as plain text unless every key is sent as a code, and then `?` needs its
    // shifted form.
    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS
        | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    match (REPEATS_MARKED.swap(wanted, Ordering::SeqCst), wanted) {
        (false, true) => execute!(io::stdout(), PushKeyboardEnhancementFlags(flags)).is_ok(),
        (true, false) => execute!(io::stdout(), PopKeyboardEnhancementFlags).is_ok(),
        _ => false,
    }
}

/// Every step is tried whatever became of the others, and there is nowhere to report a failure.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        // Before the alternate screen is left, since each screen has its own keyboard mode.
        switch_repeat_marks(false);
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), DisableMouseCapture, DisableFocusChange).ok();
        execute!(
            io::stdout(),
            ResetColor,
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        )
        .ok();
        disable_raw_mode().ok();
    }
}

fn change_pen(bytes: &mut Vec<u8>, from: Option<&Cell>, to: &Cell) -> io::Result<()> {
    let colors: (Color, Color) = match from {
        Some(from) if from.modifier == to.modifier => (from.fg, from.bg),
        _ => {
            write!(bytes, "\x1b[0")?;
            for (modifier, code) in [
                (Modifier::BOLD, 1),
                (Modifier::REVERSED, 7),
                (Modifier::CROSSED_OUT, 9),
            ] {
                if to.modifier.contains(modifier) {
                    write!(bytes, ";{code}")?;
                }
            }
            write!(bytes, "m")?;
            (Color::Reset, Color::Reset)
        }
    };
    for (old, new, base) in [(colors.0, to.fg, 30), (colors.1, to.bg, 40)] {
        match new {
            _ if new == old => {}
            Color::Indexed(number @ ..8) => write!(bytes, "\x1b[{}m", base + number)?,
            Color::Indexed(number @ ..16) => write!(bytes, "\x1b[{}m", base + 60 + (number - 8))?,
            Color::Indexed(number) => write!(bytes, "\x1b[{};5;{number}m", base + 8)?,
            Color::Rgb(red, green, blue) => {
                write!(bytes, "\x1b[{};2;{red};{green};{blue}m", base + 8)?;
            }
            _ => write!(bytes, "\x1b[{}m", base + 9)?,
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no panic to set off, so this test runs itself on a pseudo-terminal.
    #[test]
    fn a_panic_restores_the_terminal_and_its_message_stays_in_view() {
        if std::env::var_os("TRICADE_TEST_CHILD").is_some() {
            let mut terminal = Terminal::take_over().unwrap();
            terminal.mark_repeats(true);
            panic!("a fault in a page");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("TRICADE_TEST_CHILD", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();
        assert!(!child.wait().unwrap().success());

        let mut emulator = vt100::Parser::new(50, 120, 0);
        emulator.process(output.as_bytes());
        let screen = emulator.screen();
        assert!(
            output.contains("\x1b[?1049h"),
            "it never took the terminal over"
        );
        assert!(output.contains("\x1b[>15u\x1b[<1u"));
        assert!(screen.contents().contains("a fault in a page"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pair.master.get_termios().unwrap(), modes);
    }
}
