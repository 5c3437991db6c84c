//! Tricade in a window.
//!
//! `window` runs frames of an `app`, which shows `screens` over a `stage`. A stage runs one game's
//! `scene`: `hero`, `matching` or `escape`. All of them draw with the `kit`.

mod app;
mod args;
mod cost;
mod emblem;
mod escape;
mod hero;
mod input;
mod kit;
mod matching;
mod pace;
mod scene;
mod screens;
mod setup;
mod sound;
mod stage;
mod trace;
mod window;

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use tricade_host::args::{Play, fresh_seed};
use tricade_host::{AnySession, Store, read_replay};

use app::App;
use args::{Args, Opening};
use cost::Meter;
use setup::Setup;

fn main() -> ExitCode {
    let launched = Instant::now();
    let args = Args::parse();
    let meter: Option<Meter> = args
        .measure
        .map(|seconds| Meter::new(launched, Duration::from_secs(seconds.into())));
    match open(&args).and_then(|app| Ok(window::run(app, args.size, meter)?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The app, on the screen that the arguments ask for.
fn open(args: &Args) -> Result<App, Box<dyn Error>> {
    let mut store = Store::open();
    let session: Option<AnySession> = match &args.opening {
        Some(Opening::Play(play)) => Some(play.open(&mut store)?),
        _ => None,
    };
    let mut app = App::new(store);
    match (&args.opening, session) {
        (Some(Opening::Replay { file }), _) => app.watch_replay(&read_replay(file)?)?,
        (_, Some(session)) if args.bot => app.watch_bot(session.to_game()),
        (Some(Opening::Play(Play::Load { .. })), Some(session)) => app.resume(Ok(session)),
        (_, Some(session)) => app.start(session),
        _ if args.bot => app.watch_bot(Setup::Hero(app.settings().hero).game(fresh_seed())),
        _ => {}
    }
    if let Some(percent) = args.from {
        app.seek(f32::from(percent) / 100.0);
    }
    Ok(app)
}
