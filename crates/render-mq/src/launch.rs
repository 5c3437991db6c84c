//! Starting on a desktop, from the command line.

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use tricade_host::args::Play;
use tricade_host::menu::Intent;
use tricade_host::play::ViewerControl;
use tricade_host::progress::{Challenge, Day};
use tricade_host::{AnySession, Store};

use crate::app::App;
use crate::args::{Args, Opening};
use crate::cost::Meter;
use crate::platform::{Desktop, Native};
use crate::screens::Flow;
use crate::window;

pub fn main() -> ExitCode {
    let launched = Instant::now();
    Native::attach_console();
    let args = Args::parse();
    let meter: Option<Meter> = args
        .measure
        .map(|seconds| Meter::new(launched, Duration::from_secs(seconds.into())));
    let desktop = Native::new();
    match open(&args, &desktop).and_then(|app| Ok(window::run(app, desktop, args.size, meter)?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The app, on the screen that the arguments ask for.
fn open(args: &Args, desktop: &Native) -> Result<App, Box<dyn Error>> {
    let store = Store::open();
    store.set_default_msaa(desktop.has_gpu());
    let mut flow = Flow::new(store.clone());
    match &args.opening {
        Some(Opening::Replay { file }) => flow.watch_replay(store.read_shared(file)?.replay())?,
        Some(Opening::Race { file }) => {
            flow.choose(Intent::TakeOn(Challenge::Race(
                store.read_shared(file)?.code()?,
            )));
        }
        Some(Opening::Today { game }) => {
            let day = Day::today(&store);
            flow.choose(game.map_or(Intent::Today(day), |kind| {
                Intent::TakeOn(Challenge::Daily(kind, day))
            }));
        }
        Some(Opening::Play(play)) => {
            let session: AnySession = play.open(&store)?;
            match play {
                _ if args.bot => flow.watch_bot(session.to_game()),
                Play::Load { .. } => flow.resume(session),
                Play::Hero { .. } | Play::Matching { .. } | Play::Escape { .. } => {
                    flow.start(session)
                }
            }
        }
        None if args.bot => flow.choose(Intent::WatchBot),
        None => {}
    }
    if let Some(percent) = args.from {
        flow.choose(Intent::Viewer(ViewerControl::Seek(
            f32::from(percent) / 100.0,
        )));
    }
    Ok(App::new(flow))
}
