//! Runs the real binary on an X server of its own, and works it with real clicks and keys.
//!
//! Apart from the pause between two clicks, nothing here waits for a fixed time. It waits for lines in the log that the window writes when
//! `TRICADE_TRACE` is set, so a slow machine only makes it slower.

pub mod boss;
mod desktop;

use std::cell::Cell;
use std::fs;
use std::io::{BufRead, BufReader};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tricade_core::Game;
use tricade_core::escape::{Action, EscapeGame};

use desktop::Desktop;

/// Only a failure ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The game ignores the second half of a double click, so a click this near the last one waits.
const DOUBLE_CLICK_PIXELS: f32 = 60.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(600);

const ATTEMPTS: u32 = 5;

/// The X server's screen, and the window that opens in its corner.
#[derive(Clone, Copy)]
pub struct Monitor {
    pub size: &'static str,
    /// With none, the window chooses its size.
    pub window: Option<&'static str>,
    pub dpi: u32,
}

impl Monitor {
    /// At this size a canvas unit is a pixel.
    pub const USUAL: Self = Self::filled("1280x720");

    pub const fn filled(size: &'static str) -> Self {
        Self {
            size,
            window: Some(size),
            dpi: 96,
        }
    }
}

/// A child process that ends with its owner.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Window {
    // Dropped in this order, so that the game never sees its display go.
    game: Process,
    pub desktop: Desktop,
    _server: Process,
    scratch: TempDir,
    pub display: String,
    /// How many lines of the log have been waited past.
    seen: usize,
    last_click: Cell<[f32; 2]>,
}

/// One of the workspace's binaries, built in the same profile as the caller.
pub fn binary(name: &str) -> PathBuf {
    let caller: PathBuf = std::env::current_exe().expect("the running program has a path");
    let path: PathBuf = caller
        .ancestors()
        .nth(2)
        .expect("it is in target/")
        .join(name);
    assert!(
        path.exists(),
        "{name} is not built: run `cargo build --bins` first"
    );
    path
}

/// Runs a program to its end, and returns its standard output.
pub fn output_of(command: &mut Command) -> Vec<u8> {
    let output: Output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

/// The machine held the window up for so long that it paused its game, as it should.
struct Stalled;

/// Runs a script for a game that moves by itself. A stall makes the keys mean something else, so
/// the script then starts again, with a new data folder. Any other failure is final.
pub fn steadily(script: impl Fn(&Path)) {
    for _ in 0..ATTEMPTS {
        let home = TempDir::new().expect("a temporary folder");
        match panic::catch_unwind(AssertUnwindSafe(|| script(home.path()))) {
            Ok(()) => return,
            Err(cause) if cause.is::<Stalled>() => eprintln!("the window stalled; starting again"),
            Err(failure) => panic::resume_unwind(failure),
        }
    }
    panic!("the window stalled in each of {ATTEMPTS} attempts");
}

impl Window {
    /// Starts `tricade` with these arguments and this data folder, and waits for its first frame.
    pub fn open(home: &Path, arguments: &str) -> Self {
        Self::open_on(Monitor::USUAL, home, arguments)
    }

    pub fn open_on(monitor: Monitor, home: &Path, arguments: &str) -> Self {
        let mut server = Process(
            Command::new("Xvfb")
                .args([
                    "-displayfd",
                    "1",
                    "-nolisten",
                    "tcp",
                    "-noreset",
                    "-screen",
                    "0",
                ])
                .arg(format!("{}x24", monitor.size))
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb should be installed"),
        );
        // Xvfb prints the number of its display once it takes connections.
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().expect("it is piped"))
            .read_line(&mut number)
            .expect("Xvfb should start");
        assert!(!number.is_empty(), "Xvfb ended without opening a display");
        let display = format!(":{}", number.trim());
        let desktop = Desktop::on(&display);
        desktop.set_dpi(monitor.dpi);

        let scratch = TempDir::new().expect("a temporary folder");
        // Under `nohup` the window would inherit an ignored SIGHUP, and rightly go on ignoring it.
        let game: Child = Command::new("env")
            .arg("--default-signal")
            .arg(binary("tricade"))
            .args(arguments.split_whitespace())
            .args(monitor.window.iter().flat_map(|size| ["--size", size]))
            .env("DISPLAY", &display)
            .env("TRICADE_HOME", home)
            .env("TRICADE_TRACE", scratch.path().join("trace"))
            // Unless a test writes this file there is no device, which keeps the run silent.
            .env("ALSA_CONFIG_PATH", home.join("alsa.conf"))
            .spawn()
            .expect("tricade should start");
        let mut window = Self {
            game: Process(game),
            desktop,
            _server: server,
            scratch,
            display,
            seen: 0,
            last_click: Cell::new([f32::INFINITY; 2]),
        };
        window.wait_for("screen ");
        window.seen = 0;
        window
    }

    /// Runs an X client on this window's display.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        output_of(
            Command::new(program)
                .args(arguments)
                .env("DISPLAY", &self.display),
        )
    }

    /// The window's number on the X server.
    pub fn id(&self) -> u32 {
        let found: Vec<u8> = self.run("xdotool", &["search", "--name", "^Tricade$"]);
        String::from_utf8_lossy(&found)
            .trim()
            .parse()
            .expect("there is one window")
    }

    /// Closes the window as its frame's button does, and waits for the program to end well.
    pub fn close(self) {
        self.desktop.close(self.id());
        self.wait_for_end();
    }

    /// Sends the program a signal, such as `TERM`, and waits for it to end well.
    pub fn end_by(self, signal: &str) {
        self.run(
            "sh",
            &["-c", &format!("kill -{signal} {}", self.game.0.id())],
        );
        self.wait_for_end();
    }

    /// Puts text on the clipboard, for as long as the result is kept.
    pub fn copy(&mut self, text: &str) -> Process {
        let file = self.scratch.path().join("clipboard");
        fs::write(&file, text).expect("the folder is writable");
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(file);
        xclip.env("DISPLAY", &self.display).stderr(Stdio::null());
        let owner = Process(xclip.spawn().expect("xclip should be installed"));
        self.until("clipboard", |window| {
            window.desktop.clipboard_is_owned().then_some(())
        });
        owner
    }

    fn wait_for_end(mut self) {
        let start = Instant::now();
        while matches!(self.game.0.try_wait(), Ok(None)) {
            assert!(start.elapsed() < PATIENCE, "the window stayed open");
            thread::sleep(Duration::from_millis(15));
        }
        assert!(self.game.0.wait().is_ok_and(|status| status.success()));
    }

    /// Presses and releases each of these keys, which have their X names. With no window manager
    /// they go to the window under the pointer, which starts in the middle of the screen.
    pub fn keys(&self, keys: &str) {
        let arguments: Vec<&str> = ["key"].into_iter().chain(keys.split(' ')).collect();
        self.run("xdotool", &arguments);
    }

    pub fn point(&self, [x, y]: [f32; 2]) {
        self.run(
            "xdotool",
            &["mousemove", &format!("{x:.0}"), &format!("{y:.0}")],
        );
    }

    pub fn click(&self, at: [f32; 2]) {
        let last: [f32; 2] = self.last_click.replace(at);
        if (at[0] - last[0]).hypot(at[1] - last[1]) < DOUBLE_CLICK_PIXELS {
            thread::sleep(DOUBLE_CLICK_TIME);
        }
        self.point(at);
        self.run("xdotool", &["click", "1"]);
    }

    /// The middle of a `button LABEL`, in pixels.
    pub fn place_of(&self, thing: &str) -> [f32; 2] {
        let place = |line: &String| {
            let (x, y): (&str, &str) = line
                .strip_prefix(thing)?
                .strip_prefix(' ')?
                .split_once(' ')?;
            Some([x.parse().ok()?, y.parse().ok()?])
        };
        let log: Vec<String> = self.log();
        log.iter()
            .rev()
            .find_map(place)
            .unwrap_or_else(|| panic!("no {thing} in {log:#?}"))
    }

    /// The middle of a button of the page that is showing, once the page has it.
    pub fn await_button(&mut self, label: &str) -> [f32; 2] {
        let start: String = format!("button {label} ");
        self.until(&start, |window| {
            let log: Vec<String> = window.log();
            let pages = log.split_inclusive(|line| line.starts_with("screen "));
            let page: &[String] = pages
                .rev()
                .find(|it| it[it.len() - 1].starts_with("screen "))?;
            page.iter().any(|it| it.starts_with(&start)).then_some(())
        });
        self.place_of(start.trim_end())
    }

    pub fn click_button(&mut self, label: &str) {
        let at: [f32; 2] = self.await_button(label);
        self.click(at);
    }

    /// Plays one action of Escape Room with the mouse, in the window and in `game`, its twin.
    pub fn click_in_maze(&mut self, game: &mut EscapeGame, action: Action) {
        let (label, event): (String, &str) = match action {
            Action::Search(object) => (format!("Search the {object}"), "found"),
            Action::Enter(object) => {
                let (_, code) = game.found().find(|it| it.0 == object).expect("it is found");
                (format!("Enter {code}"), "decoded")
            }
            Action::Go(door) => (format!("The {door} door"), "walked"),
            _ => ("Hint".to_owned(), "hinted"),
        };
        self.click_button(&label);
        // A Mystery answers a search with another event.
        self.event(&[event, "examined"]);
        game.apply(action).expect("the window took it");
    }

    /// The whole lines of the log so far.
    pub fn log(&self) -> Vec<String> {
        let text: String =
            fs::read_to_string(self.scratch.path().join("trace")).unwrap_or_default();
        text.split_inclusive('\n')
            .filter_map(|line| line.strip_suffix('\n'))
            .map(str::to_owned)
            .collect()
    }

    /// Waits for the next line that starts with `start`.
    pub fn wait_for(&mut self, start: &str) {
        self.next_line(start, |line| line.starts_with(start));
    }

    /// Waits for the game's next event of one of these types.
    pub fn event(&mut self, types: &[&str]) -> serde_json::Value {
        let is_wanted = |line: &str| {
            types
                .iter()
                .any(|name| line.contains(&format!(r#""type":"{name}""#)))
        };
        let line: String = self.next_line(&types.join(" or "), is_wanted);
        serde_json::from_str(line.trim_start_matches("event ")).expect("events are JSON")
    }

    /// Waits until `look` finds something.
    pub fn until<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let ended: bool = self.game.0.try_wait().is_ok_and(|status| status.is_some());
            if self.log().iter().any(|line| line == "stalled") {
                panic::resume_unwind(Box::new(Stalled));
            }
            if let Some(found) = look(self) {
                return found;
            }
            assert!(
                !ended && start.elapsed() < PATIENCE,
                "no {what} (ended: {ended}) after line {} of {:#?}",
                self.seen,
                self.log()
            );
            thread::sleep(Duration::from_millis(15));
        }
    }

    fn next_line(&mut self, what: &str, is_wanted: impl Fn(&str) -> bool) -> String {
        let (index, line): (usize, String) = self.until(what, |window| {
            window
                .log()
                .into_iter()
                .enumerate()
                .skip(window.seen)
                .find(|(_, line)| is_wanted(line))
        });
        self.seen = index + 1;
        line
    }
}
