//! A pseudo-terminal with the program running on it, and an emulator that reads its screen.

use std::io::{BufReader, Read, Write};
use std::mem;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const DOUBLE_CLICK: Duration = Duration::from_secs(1);

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const RESTORED: &[u8] = b"\x1b[?25h";

pub const ENTER: &str = "\r";
/// In the form that cannot be mistaken for the start of the key after it.
pub const ESCAPE: &str = "\x1b[27u";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const DELETE: &str = "\x1b[3~";

pub struct Terminal {
    ends: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    emulator: vt100::Parser,
    first_modes: String,
    last_click: Option<(usize, usize, Instant)>,
    /// Every byte that has been read from the program.
    pub bytes: Vec<u8>,
}

impl Terminal {
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::start_with(home, arguments, &[("COLORTERM", "truecolor")])
    }

    pub fn start_with(home: &Path, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tricade-cli"));
        command.args(arguments.split_whitespace());
        Self::run(home, command, variables)
    }

    /// A shell with job control runs `script`, in which `$0` is the program.
    pub fn in_shell(home: &Path, script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-mc", script, env!("CARGO_BIN_EXE_tricade-cli")]);
        Self::run(home, command, &[])
    }

    fn run(home: &Path, mut command: CommandBuilder, variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = modes(&*pair.master);
        command.env_clear();
        command.env("TRICADE_HOME", home);
        command.env("TERM", "xterm");
        variables
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let reader = BufReader::new(pair.master.try_clone_reader().unwrap());
        thread::spawn(move || {
            // Whole frames only, so that no test sees half of one page and half of the next.
            let mut frame = Vec::new();
            for byte in reader.bytes().map_while(Result::ok) {
                frame.push(byte);
                let is_whole =
                    frame.ends_with(END_OF_FRAME) || frame.ends_with(RESTORED) || byte == b'\n';
                if is_whole && sender.send(mem::take(&mut frame)).is_err() {
                    return;
                }
            }
            sender.send(frame).ok();
        });
        let writer = pair.master.take_writer().unwrap();
        Self {
            ends: Some((pair.master, writer)),
            output,
            child,
            emulator: vt100::Parser::new(24, 80, 0),
            first_modes,
            last_click: None,
            bytes: Vec::new(),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen()
            .rows(0, u16::MAX)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.ends
            .as_mut()
            .unwrap()
            .1
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Clicks on the first place where the screen shows `text`, once it does.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.see(text).text();
        let (row, line) = screen
            .lines()
            .enumerate()
            .find(|(_, line)| line.contains(text))
            .unwrap();
        let column = line[..line.find(text).unwrap()].chars().count();
        // A second click on the same spot would be taken for half of a double click.
        if let Some((x, y, time)) = self.last_click.take()
            && x.abs_diff(column) < 4
            && y.abs_diff(row) < 2
        {
            thread::sleep(DOUBLE_CLICK.saturating_sub(time.elapsed()));
        }
        self.last_click = Some((column, row, Instant::now()));
        let place = format!("{};{}", column + 1, row + 1);
        self.press(&format!("\x1b[<0;{place}M\x1b[<0;{place}m"))
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            match self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(chunk) if Instant::now() < deadline => self.take_in(chunk),
                _ => panic!("waited in vain for {what:?} on:\n{}", self.text()),
            }
        }
        self
    }

    fn take_in(&mut self, chunk: Vec<u8>) {
        self.emulator.process(&chunk);
        self.bytes.extend(chunk);
    }

    /// Whether the kitty keyboard protocol is on, which the emulator does not follow.
    pub fn marks_repeats(&self) -> bool {
        let output = String::from_utf8_lossy(&self.bytes);
        let depth = output.matches("\x1b[>15u").count() - output.matches("\x1b[<1u").count();
        assert!(depth <= 1);
        depth == 1
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, cols);
        self.ends
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &command])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    pub fn wait_until_stopped(&self) {
        let deadline = Instant::now() + PATIENCE;
        let id = self.child.process_id().unwrap().to_string();
        let state = || {
            Command::new("ps")
                .args(["-o", "state=", "-p", &id])
                .output()
                .unwrap()
        };
        while !state().stdout.starts_with(b"T") {
            assert!(Instant::now() < deadline, "it never stopped");
        }
    }

    /// Closes our end, as closing a terminal's window does.
    pub fn hang_up(&mut self) -> &mut Self {
        // The reading thread lets go of its copy at the next output, which the resize brings on.
        self.output = mpsc::channel().1;
        self.resize(81, 25).ends = None;
        self
    }

    pub fn is_as_it_was(&self) -> bool {
        let screen = self.screen();
        modes(&*self.ends.as_ref().unwrap().0) == self.first_modes
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && !self.marks_repeats()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && screen.bgcolor() == vt100::Color::Default
    }

    /// Waits for the program to end, reads the rest of its output and returns its exit status.
    pub fn exit_status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "still running:\n{}", self.text());
            match self.output.recv_timeout(PATIENCE) {
                Ok(chunk) => self.take_in(chunk),
                Err(_) => match self.child.try_wait().unwrap() {
                    Some(status) => return status.exit_code(),
                    None => thread::yield_now(),
                },
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("KILL").child.wait().ok();
        }
    }
}

fn modes(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios().unwrap())
}
