//! What the game's own calls cost in CPU time, on a real data folder that holds ten years of play.
//!
//! `cargo bench -p tricade-host --bench folder -- 1 10` measures that folder, and one ten times its size.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use cpu_time::ProcessTime;
use serde_json::Value;
use tempfile::TempDir;
use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Grade, Seed};
use tricade_host::pages::{Flow, Frontend, Medium};
use tricade_host::platform::{Platform, Simulated};
use tricade_host::play::{NoShow, Shows};
use tricade_host::store::Existing;
use tricade_host::{AnySession, Playable, Session, Setup, Store, each_game};

const FINISHED: usize = 73_000;
const UNFINISHED: usize = 500;
const SAVES: usize = 1_000;
/// So many games are really played. The rest of the log repeats their facts under other runs and seeds.
const PLAYED: usize = 100;
const REPEATS: usize = 5;
/// With this first argument, the program only times the one call that the other arguments name.
const ALONE: &str = "alone";

/// A frontend that draws nothing.
struct Blind;

impl Shows for Blind {
    type Hero = NoShow<HeroGame>;
    type Matching = NoShow<MatchingGame>;
    type Escape = NoShow<EscapeGame>;
}

impl Frontend for Blind {
    type Widgets = ();

    const MEDIUM: Medium = Medium::Window;
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).collect();
    if let [first, call, folder] = &words[..]
        && first == ALONE
    {
        println!("{}", time_call(call, Path::new(folder)).as_micros());
        return Ok(());
    }
    let sizes: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    for size in if sizes.is_empty() { vec![1] } else { sizes } {
        let home = TempDir::new()?;
        let folder: PathBuf = home.path().join("data");
        fill(&folder, size)?;
        println!(
            "{} finished games, {} unfinished and {} saves",
            size * FINISHED,
            size * UNFINISHED,
            size * SAVES
        );
        measure_play(&folder);
        measure_transfer(&folder, home.path())?;
    }
    Ok(())
}

/// The three games in turn.
fn setup(number: usize) -> Setup {
    match number % 3 {
        0 => Setup::Hero(hero::Options::default()),
        1 => Setup::Matching(matching::Options::default().with_riddle(Grade::Medium)),
        _ => Setup::Escape(escape::Options::default().with_mystery(Grade::Medium)),
    }
}

/// Plays all but the last `left` of the bot's actions, or only its first `count`.
fn play(any: &mut AnySession, count: usize, left: usize) {
    each_game!(any, session => {
        let plan = session.game().plan().expect("every game can be won");
        for &action in plan[..plan.len() - left].iter().take(count) {
            session.apply(action).expect("the plan is legal");
        }
    });
}

/// Plays in memory, where a write costs nothing, and then copies the files to the disk.
fn fill(folder: &Path, size: usize) -> Result<(), Box<dyn Error>> {
    let platform: Arc<Simulated> = Arc::default();
    platform.set_clock(1_900_000_000_000);
    let store = Store::on(platform.clone(), folder);
    for number in 0..PLAYED {
        play(&mut setup(number).start(&store, None), usize::MAX, 0);
    }
    for number in 0..size * (UNFINISHED + SAVES) {
        let is_save: bool = number >= size * UNFINISHED;
        // A script's game is not kept for Continue as well.
        let store: Store = if is_save {
            store.clone().for_script()
        } else {
            store.clone()
        };
        let mut session: AnySession = setup(number).start(&store, None);
        play(&mut session, 300, 1);
        each_game!(&mut session, session => session.note_move());
        session.keep();
        if is_save {
            session.save(&format!("Save {number}"))?;
        }
    }
    for inner in ["saves", "unfinished"].map(|name| folder.join(name)) {
        fs::create_dir_all(&inner)?;
        for path in platform.storage().list(&inner)? {
            fs::write(&path, platform.storage().read(&path, usize::MAX)?)?;
        }
    }
    let path: PathBuf = folder.join("progress.log");
    let played = String::from_utf8(platform.storage().read(&path, usize::MAX)?)?;
    let facts = played
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line[9..]));
    let facts: Vec<Value> = facts.collect::<Result<_, _>>()?;
    let rounds = 0..(size * FINISHED / PLAYED) as u64;
    let log: String = rounds
        .flat_map(|round| facts.iter().filter_map(move |fact| repeated(fact, round)))
        .collect();
    Ok(fs::write(path, log)?)
}

/// A fact's line, for another run and level in each round.
fn repeated(fact: &Value, round: u64) -> Option<String> {
    let mut fact: Value = fact.clone();
    if let Some(ending) = fact.get_mut("ended") {
        ending["run"] = (ending["run"].as_u64()? ^ round).into();
        ending["at"] = (ending["at"].as_u64()? + round * 1_000_000).into();
    } else if let Some(ghost) = fact.get_mut("ghost") {
        ghost["level"] = format!("{}{round}", ghost["level"].as_str()?).into();
    } else if round > 0 {
        return None;
    }
    let json: String = fact.to_string();
    let checksum: u32 = crc32fast::hash(json.as_bytes());
    Some(format!("{checksum:08x} {json}\n"))
}

/// The CPU time of all threads, in the program and in the kernel.
fn cpu_time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = ProcessTime::now();
    let result: T = work();
    (start.elapsed(), result)
}

/// Prints the median of some timings.
fn report(what: &str, time_once: impl FnMut(usize) -> Duration) {
    let mut times: Vec<Duration> = (0..REPEATS).map(time_once).collect();
    times.sort();
    println!(
        "  {what:<32}{:>9.2} ms",
        times[REPEATS / 2].as_secs_f64() * 1000.0
    );
}

/// Makes a call in a new process, as a player does. In this one it would find its memory ready.
fn time_alone(call: &str, folder: &Path) -> Duration {
    let program: PathBuf = env::current_exe().expect("the benchmark can find itself");
    let child: Output = (Command::new(program).args([ALONE, call]).arg(folder))
        .output()
        .expect("the benchmark can run itself");
    assert!(child.status.success(), "{child:?}");
    let micros = String::from_utf8_lossy(&child.stdout).trim().parse::<u64>();
    Duration::from_micros(micros.expect("it prints a time"))
}

fn time_call(call: &str, folder: &Path) -> Duration {
    let (store, file): (Store, PathBuf) = (Store::at(folder), export_beside(folder));
    match call {
        "export" => {
            cpu_time(|| {
                store
                    .export(&file, Existing::Replace)
                    .expect("there is room")
            })
            .0
        }
        "import" => cpu_time(|| store.import(&file).expect("it is an export")).0,
        _ => cpu_time(|| Flow::<Blind>::new(store)).0,
    }
}

fn export_beside(folder: &Path) -> PathBuf {
    folder.with_file_name("export.json")
}

fn measure_play(folder: &Path) {
    report("from start to the title", |_| time_alone("start", folder));
    let mut flow = Flow::<Blind>::new(Store::at(folder));
    let store: Store = flow.store().clone();
    let settle = || store.platform().finish_background();
    for setup in (0..3).map(setup) {
        let name = |what: &str| format!("{}: {what}", setup.kind());
        let fresh = || setup.start(&store, Some(Seed::from(store.platform().entropy())));
        report(&name("a new game"), |_| {
            cpu_time(|| flow.start(setup.start(&store, None))).0
        });
        report(&name("a move"), |_| {
            let mut any: AnySession = fresh();
            each_game!(&mut any, session => {
                let plan = session.game().plan().expect("every game can be won");
                // The time includes keeping the game for Continue.
                cpu_time(|| (session.apply(plan[0]), session.note_move(), settle())).0
            })
        });
        report(&name("an ending"), |_| {
            let mut any: AnySession = setup.start(&store, None);
            each_game!(&mut any, session => {
                let mut plan = session.game().plan().expect("every game can be won");
                let last = plan.pop().expect("a game takes a move");
                plan.into_iter().for_each(|action| drop(session.apply(action)));
                settle();
                cpu_time(|| session.apply(last)).0
            })
        });
        report(&name("a Retry"), |_| {
            let mut any: AnySession = fresh();
            play(&mut any, 300, 1);
            settle();
            cpu_time(|| each_game!(&mut any, session => Session::retry(session))).0
        });
    }
}

fn measure_transfer(folder: &Path, home: &Path) -> Result<(), Box<dyn Error>> {
    report("export", |_| time_alone("export", folder));
    report("import into an empty folder", |_| {
        let empty = TempDir::new_in(home).expect("the disk has room");
        time_alone("import", empty.path())
    });
    report("import into the same folder", |_| {
        time_alone("import", folder)
    });
    let file: PathBuf = export_beside(folder);
    let megabytes = |path: &Path| fs::metadata(path).map(|file| file.len() / 1_000_000);
    let (log, export) = (megabytes(&folder.join("progress.log"))?, megabytes(&file)?);
    println!("  the log is {log} MB, and the export {export} MB");
    Ok(())
}
