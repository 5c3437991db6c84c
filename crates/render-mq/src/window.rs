//! The real window: opens it, and runs frames until the player leaves.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpu_time::ThreadTime;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_quit_requested, prevent_quit};
use macroquad::math::{IVec2, Vec2};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::window::{clear_background, next_frame, set_fullscreen};
use thiserror::Error;
use tricade_host::Settings;

use crate::app::App;
use crate::cost::Meter;
use crate::input::{Listener, Report};
use crate::kit::Canvas;
use crate::kit::color::INK;
use crate::pace::Pace;
use crate::sound::Speaker;
use crate::trace;

static OPENED: AtomicBool = AtomicBool::new(false);

/// The window system or GL gave no window.
#[derive(Debug, Error)]
#[error(
    "cannot open a window (is there a display with OpenGL?); to play in the terminal, run tricade-cli, or `cargo run -p tricade-cli`"
)]
pub struct NoWindow;

pub fn run(app: App, size: IVec2, meter: Option<Meter>) -> Result<(), NoWindow> {
    let conf = Conf {
        window_title: "Tricade".to_owned(),
        window_width: size.x,
        window_height: size.y,
        high_dpi: true,
        fullscreen: app.settings().fullscreen,
        sample_count: if app.settings().msaa { 4 } else { 1 },
        icon: Some(crate::emblem::window_icon()),
        ..Conf::default()
    };
    // miniquad reports a missing display by panicking. Later panics are bugs, and print as usual.
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        if OPENED.load(Ordering::Relaxed) {
            print_panic(details);
        }
    }));
    let open = AssertUnwindSafe(|| macroquad::Window::from_config(conf, frames(app, meter)));
    match panic::catch_unwind(open) {
        Ok(()) => Ok(()),
        Err(bug) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(bug),
        Err(_) => Err(NoWindow),
    }
}

async fn frames(mut app: App, mut meter: Option<Meter>) {
    OPENED.store(true, Ordering::Relaxed);
    prevent_quit();
    trace::line(|| format!("dpi scale {}", dpi_scale()));
    let subscriber: usize = register_input_subscriber();
    let mut listener = Listener::default();
    let mut canvas = Canvas::on_window();
    if app.settings().msaa {
        canvas = canvas.without_feathering();
    }
    let mut speaker = Speaker::new();
    let mut fullscreen: bool = app.settings().fullscreen;
    let mut pace = Pace::start();
    let mut elapsed = Duration::ZERO;

    while !app.has_quit() {
        let work = ThreadTime::now();
        listener.typing = app.is_typing();
        repeat_all_miniquad_input(&mut listener, subscriber);
        // macroquad keeps every typed character until it is asked for.
        clear_input_queue();
        if is_quit_requested() || meter.as_ref().is_some_and(Meter::is_done) {
            listener.reports.push(Report::Close);
        }
        app.update(listener.reports.drain(..), elapsed);
        sound(&mut app, &mut speaker);
        let work: Duration = work.elapsed();

        if fullscreen != app.settings().fullscreen {
            fullscreen = !fullscreen;
            set_fullscreen(fullscreen);
        }
        clear_background(INK);
        let drawing = ThreadTime::now();
        app.draw(&mut canvas, Vec2::from(screen_size()));
        let work: Duration = work + drawing.elapsed().saturating_sub(canvas.take_driver_time());

        next_frame().await;
        if let Some(meter) = &mut meter {
            meter.frame_shown(work);
        }
        elapsed = pace.lap();
    }
    for warning in app.last_warnings() {
        eprintln!("warning: {warning}");
    }
    if let Some(meter) = meter {
        println!("{meter}");
    }
}

fn sound(app: &mut App, speaker: &mut Speaker) {
    let settings: &Settings = app.settings();
    let volume = |percent: u8| {
        if settings.muted {
            0.0
        } else {
            f32::from(percent) / 100.0
        }
    };
    speaker.set_volumes(
        volume(settings.effects_volume),
        volume(settings.music_volume),
    );
    speaker.set_music(Some(app.music()));
    app.take_sounds().for_each(|sound| speaker.play(sound));
}
