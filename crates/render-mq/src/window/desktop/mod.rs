//! The real window: opens it, and runs frames until the player leaves.

mod args;
mod cost;
mod emblem;
pub mod launch;
mod pace;

use std::any::Any;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::math::IVec2;
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::window::dpi_scale;
use macroquad::window::next_frame;
use thiserror::Error;

use self::cost::Meter;
use self::pace::Pace;
use crate::app::App;
use crate::input::Report;
use crate::sound::Speaker;
use crate::trace;
use crate::window::frame::Frames;
use crate::window::platform::{Desktop, Native, Signals};

/// What the window is called among a desktop's programs.
pub const CLASS: &str = "tricade";

static OPENED: AtomicBool = AtomicBool::new(false);

/// The window system or GL gave no window, for this reason.
#[derive(Debug, Error)]
#[error(
    "cannot open a window: {0}; to play in the terminal, run tricade-cli, or `cargo run -p tricade-cli`"
)]
pub struct NoWindow(String);

/// Opens a window of `size`, or else of the size that suits the desktop.
pub fn run(
    app: App,
    desktop: Native,
    size: Option<IVec2>,
    meter: Option<Meter>,
) -> Result<(), NoWindow> {
    let opening_size: IVec2 = size.unwrap_or_else(|| desktop.usual_size());
    let conf = Conf {
        window_title: "Tricade".to_owned(),
        window_width: opening_size.x,
        window_height: opening_size.y,
        high_dpi: true,
        fullscreen: app.settings().fullscreen,
        sample_count: if app.settings().msaa { 4 } else { 1 },
        icon: Some(emblem::window_icon()),
        platform: Platform {
            linux_wm_class: CLASS,
            ..Platform::default()
        },
        ..Conf::default()
    };
    // miniquad reports a missing display by panicking. Later panics are bugs, and print as usual.
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        if OPENED.load(Ordering::Relaxed) {
            print_panic(details);
        }
    }));
    let frames = frames(app, desktop, Signals::catch(), size.is_none(), meter);
    let open = AssertUnwindSafe(|| macroquad::Window::from_config(conf, frames));
    match panic::catch_unwind(open) {
        Ok(()) => Ok(()),
        Err(bug) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(bug),
        Err(failure) => Err(NoWindow(Native::explain_failure(message_of(&*failure)))),
    }
}

fn message_of(panic: &dyn Any) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted
        .or_else(|| panic.downcast_ref().copied())
        .unwrap_or_default()
}

async fn frames(
    mut app: App,
    mut desktop: Native,
    signals: Signals,
    is_usual_size: bool,
    mut meter: Option<Meter>,
) {
    OPENED.store(true, Ordering::Relaxed);
    prevent_quit();
    desktop.window_opened(is_usual_size && !app.settings().fullscreen);
    trace::line(|| format!("dpi scale {}", dpi_scale()));
    let mut frames = Frames::new(&app);
    let mut speaker = Speaker::new();
    let mut pace = Pace::start(desktop.has_gpu());
    let mut elapsed = Duration::ZERO;

    while !app.has_quit() {
        let started = ThreadTime::now();
        let ends = is_quit_requested()
            || signals.asks_to_end()
            || meter.as_ref().is_some_and(Meter::is_done);
        frames.update(
            &mut app,
            &mut desktop,
            &mut speaker,
            elapsed,
            ends.then_some(Report::Close),
        );
        let work: Duration = started.elapsed() + frames.draw(&mut app, dpi_scale());

        let drawn = Instant::now();
        next_frame().await;
        if let Some(meter) = &mut meter {
            meter.frame_shown(work);
        }
        elapsed = pace.lap(drawn);
    }
    for warning in app.last_warnings() {
        // After a hang-up there is no terminal, and `eprintln` would panic.
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    if let Some(meter) = meter {
        let _ = writeln!(io::stdout(), "{meter}");
    }
}
