//! Starting on a desktop, from the command line.

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use tricade_core::GameKind;
use tricade_host::args::{Play, SeedChoice};
use tricade_host::pages::Link;
use tricade_host::progress::Challenge;
use tricade_host::{AnySession, Setup, Store};

use super::run;
use crate::app::{App, Flow};
use crate::window::desktop::args::{Args, Opening};
use crate::window::desktop::cost::Meter;
use crate::window::platform::{Desktop, Native};

pub fn main() -> ExitCode {
    let launched = Instant::now();
    Native::attach_console();
    let args = Args::read();
    let meter: Option<Meter> = args
        .measure
        .map(|seconds| Meter::new(launched, Duration::from_secs(seconds.into())));
    let desktop = Native::new();
    match open(&args, &desktop).and_then(|app| Ok(run(app, desktop, args.size, meter)?)) {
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
            let race = Challenge::Race(store.read_shared(file)?.code()?);
            flow.follow(Link::Challenge(race))?;
        }
        Some(Opening::Today { game }) => {
            let day = store.today();
            let play = |kind: GameKind| Link::Challenge(Challenge::Daily(kind, day));
            flow.follow(game.map_or(Link::Day(day), play))?;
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
        None if args.bot => {
            let setup: Setup = flow.options().of(GameKind::Hero);
            flow.watch_bot(setup.game(SeedChoice::Fresh.seed(&store)));
        }
        None => {}
    }
    if let Some(percent) = args.from {
        flow.slide("timeline", percent.into());
    }
    Ok(App::new(flow))
}
