//! Remakes docs/pictures from the real window: `cargo run --example pictures`.
//!
//! It needs Xvfb, xdotool, ImageMagick and software GL.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/driver/mod.rs"]
mod driver;

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

use tricade_core::escape::{self, Action, EscapeGame};
use tricade_core::hero::{self, GroundKind, Helmet, HeroGame, Level, PropView, World};
use tricade_core::matching::{self, Ball, MatchingGame, Pattern};
use tricade_core::{Game, Seed};

use driver::{Monitor, Window, output_of};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/pictures");

const HERO_SEED: u64 = 7;

/// In this window a watched game gets 1280 × 720 pixels, above its controls.
const WATCHING: Monitor = Monitor::filled("1280x823");

/// The bot is watched from this many ticks before its picture, for the camera to settle.
const RUN_UP: usize = 90;

/// For this many ticks after one of these events, its debris may hide the hero.
const DEBRIS_TICKS: usize = 30;
const MESSY_EVENTS: [&str; 3] = ["orc_beaten", "bomb_burst", "tnt_exploded"];

fn main() {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--bin", "tricade"]);
    output_of(build.args((!cfg!(debug_assertions)).then_some("--release")));
    fs::create_dir_all(FOLDER).expect("docs/ is writable");

    let sittings: [fn(&Path); 9] = [
        title, journey, hero, hero_win, matching, riddle, escape, mystery, editor,
    ];
    sittings.into_iter().for_each(driver::steadily);
}

fn picture(name: &str) -> PathBuf {
    println!("docs/pictures/{name}.png");
    Path::new(FOLDER).join(format!("{name}.png"))
}

/// Lets the animation run for some seconds, and photographs the screen.
fn photograph(window: &Window, seconds: f32, file: &Path) {
    thread::sleep(Duration::from_secs_f32(seconds));
    let file = format!("PNG24:{}", file.display());
    window.run(
        "import",
        &[
            "-silent",
            "-window",
            "root",
            "-crop",
            "1280x720+0+0",
            "+repage",
            "-strip",
            "-quality",
            "95",
            &file,
        ],
    );
}

/// Of several frames the largest file is kept, since it has the most going on.
fn title(home: &Path) {
    let (window, file): (Window, PathBuf) = (Window::open(home, ""), picture("title"));
    let frames: [Vec<u8>; 5] = [3.5, 0.5, 0.5, 0.5, 0.5].map(|seconds| {
        photograph(&window, seconds, &file);
        fs::read(&file).expect("it was just written")
    });
    let busiest: Option<Vec<u8>> = frames.into_iter().max_by_key(Vec::len);
    fs::write(file, busiest.unwrap_or_default()).expect("it was writable a moment ago");
}

/// The map of a player who has freed two companions.
fn journey(home: &Path) {
    let stop = |number: u8| {
        let earned: [bool; 3] = [true, !number.is_multiple_of(4), number % 3 == 1];
        (
            format!("hero {number}"),
            serde_json::json!({ "earned": earned }),
        )
    };
    let stops: serde_json::Map<String, serde_json::Value> = (1..=7).map(stop).collect();
    let profile = serde_json::json!({ "version": 1, "coins": 0, "journey": stops });
    fs::create_dir_all(home).expect("the folder is writable");
    fs::write(home.join("profile.json"), profile.to_string()).expect("the folder is writable");
    let mut window = Window::open(home, "");
    window.click(window.place_of("button Journey"));
    window.wait_for("screen journey");
    photograph(&window, 1.0, &picture("journey"));
}

/// When to stop the bot: a little after the event that scores highest.
struct Cue {
    score: fn(&HeroGame, &hero::Event) -> usize,
    delay: Duration,
}

const CROWDED_VIEW: Cue = Cue {
    score: crowded_view,
    delay: Duration::from_millis(120),
};

const SPIKES: Cue = Cue {
    score: first_spikes,
    delay: Duration::from_millis(900),
};

/// Lets the bot play, and pauses it for a picture.
fn watch_bot(home: &Path, options: hero::Options, cue: Cue, file: &Path) {
    let mut game = HeroGame::new(options, Seed::from(HERO_SEED));
    let plan: Vec<hero::Action> = hero::solve(&game).expect("every level can be won");
    // Each event's tick, type and score.
    let mut events: Vec<(usize, String, usize)> = Vec::new();
    for (tick, &action) in plan.iter().enumerate() {
        for event in game.apply(action).expect("the plan is legal") {
            let json: serde_json::Value = serde_json::json!(event);
            let name: &str = json["type"].as_str().expect("every event has a type");
            events.push((tick, name.to_owned(), (cue.score)(&game, &event)));
        }
    }
    let is_calm = |tick: usize| {
        !events.iter().any(|(other, name, _)| {
            (tick.saturating_sub(DEBRIS_TICKS)..tick + 10).contains(other)
                && MESSY_EVENTS.contains(&name.as_str())
        })
    };
    let (tick, name, _): &(usize, String, usize) = events
        .iter()
        .filter(|(tick, ..)| is_calm(*tick))
        .max_by_key(|&(_, _, score)| score)
        .expect("something happens");
    let percent: usize = 100 * tick.saturating_sub(RUN_UP) / plan.len();
    let watched: RangeInclusive<usize> = percent * plan.len() / 100..=*tick;
    let arguments = format!(
        "hero --bot --seed {HERO_SEED} --world {} --helmet {} --from {percent}",
        options.world().name(),
        options.helmet().name()
    );

    let mut window = Window::open_on(WATCHING, home, &arguments);
    // At half speed the pause comes only a tick or two late.
    window.click(window.place_of("button ½×"));
    events
        .iter()
        .filter(|(tick, other, _)| watched.contains(tick) && other == name)
        .for_each(|_| drop(window.event(&[name])));
    thread::sleep(cue.delay);
    window.keys("p");
    photograph(&window, 0.3, file);
}

/// Scores a move by the treasure and orcs ahead, if nothing near the hero hides him.
fn crowded_view(game: &HeroGame, event: &hero::Event) -> usize {
    let here: u8 = game.location();
    if !matches!(event, hero::Event::Moved { .. }) || !(20..95).contains(&here) {
        return 0;
    }
    let is_bulky =
        |location: u8| !matches!(game.cell(location).prop, None | Some(PropView::Coin { .. }));
    // A windmill fills the picture, and is the same in every world.
    let is_windmill =
        |location: u8| matches!(game.cell(location).prop, Some(PropView::Windmill { .. }));
    let has_company: bool = game
        .orcs()
        .any(|orc| (orc.x - game.hero().x).abs() < 2 * hero::STRIDE);
    if has_company || (here - 1..=here + 1).any(is_bulky) || (here - 1..=here + 6).any(is_windmill)
    {
        return 0;
    }
    let is_chest = |location: u8| {
        matches!(
            game.cell(location).prop,
            Some(PropView::CoinChest { .. } | PropView::WeaponChest { .. })
        )
    };
    let has_island = |location: &u8| {
        game.cell(*location)
            .ground
            .is_some_and(|ground| ground.kind == GroundKind::Island)
    };
    let ahead: RangeInclusive<i32> = game.hero().x..=game.hero().x + 5 * hero::STRIDE;
    let orcs: usize = game.orcs().filter(|orc| ahead.contains(&orc.x)).count();
    let chests: usize = (here + 2..=here + 5)
        .filter(|&location| is_chest(location))
        .count();
    let islands: usize = (here - 1..=here + 5).filter(has_island).count();
    3 * orcs.min(3) + 2 * chests.min(1) + islands.min(5)
}

/// The hero holds off then, so no blow's flash hides the boss.
fn first_spikes(game: &HeroGame, event: &hero::Event) -> usize {
    match event {
        hero::Event::BossAttacked {
            attack: hero::Attack::Spikes,
        } => game.boss().health.into(),
        _ => 0,
    }
}

fn hero(home: &Path) {
    let meadow = hero::Options::default();
    watch_bot(home, meadow, CROWDED_VIEW, &picture("hero-meadow"));
    let tropics: hero::Options = meadow
        .with_world(World::Tropics)
        .with_helmet(Helmet::Viking);
    watch_bot(home, tropics, SPIKES, &picture("hero-boss"));

    let mut sheet = Command::new("montage");
    let helmets = Helmet::ALL.iter().cycle().skip(1);
    for (&world, &helmet) in World::ALL.iter().zip(helmets) {
        let file: PathBuf = home.join(format!("{world}.png"));
        let options: hero::Options = meadow
            .with_world(world)
            .with_helmet(helmet)
            .with_level(Level::Two);
        watch_bot(home, options, CROWDED_VIEW, &file);
        sheet.arg(file);
    }
    sheet.args([
        "+set",
        "label",
        "-tile",
        "3x2",
        "-geometry",
        "640x360+0+0",
        "-depth",
        "8",
        "-strip",
    ]);
    output_of(sheet.arg(picture("hero-worlds")));
}

fn hero_win(home: &Path) {
    let mut window: Window = driver::boss::win(home);
    window.wait_for("screen results");
    photograph(&window, 0.85, &picture("hero-win"));
}

fn matching(home: &Path) {
    let mut game = MatchingGame::new(matching::Options::default(), Seed::from(3_u64));
    game.apply(matching::Action::Reveal)
        .expect("a new game can reveal");
    let secret: Pattern = game.secret().expect("it is revealed");
    let down = (1..)
        .zip(secret.iter())
        .filter(|&(_, ball)| ball == Ball::Down);
    let keys: Vec<String> = down.map(|(pole, _): (u8, Ball)| pole.to_string()).collect();
    let (last, first): (&String, &[String]) = keys.split_last().expect("some ball is down");

    let mut window = Window::open(home, "matching --seed 3");
    first.iter().for_each(|key| window.keys(key));
    photograph(&window, 1.5, &picture("matching-play"));
    window.keys(last);
    window.event(&["matched"]);
    photograph(&window, 3.0, &picture("matching-win"));
}

fn riddle(home: &Path) {
    let window = Window::open(home, "matching --riddle hard --seed 1");
    window.keys("h h");
    photograph(&window, 1.5, &picture("matching-riddle"));
}

fn escape(home: &Path) {
    let mut game = EscapeGame::new(escape::Options::default(), Seed::from(3_u64));
    let plan: Vec<Action> = escape::solve(&game).expect("a new maze can be escaped");
    // Five actions make a room, so this stops in the third, with two of its codes found.
    let (early, late): (&[Action], &[Action]) = plan.split_at(12);

    let mut window = Window::open(home, "escape --seed 3");
    early
        .iter()
        .for_each(|&action| window.click_in_maze(&mut game, action));
    if let Some(Action::Search(next)) = late.first() {
        let at: [f32; 2] = window.await_button(&format!("Search the {next}"));
        window.point(at);
    }
    photograph(&window, 1.2, &picture("escape-room"));
    late.iter()
        .for_each(|&action| window.click_in_maze(&mut game, action));
    window.wait_for("screen results");
    photograph(&window, 0.6, &picture("escape-win"));
}

fn mystery(home: &Path) {
    let mut window = Window::open(home, "escape --mystery medium --seed 4");
    for object in escape::Theme::Sea.objects() {
        window.click_button(&format!("Search the {object}"));
        window.event(&["examined"]);
    }
    photograph(&window, 2.0, &picture("escape-mystery"));
}

fn editor(home: &Path) {
    let mut window = Window::open(home, "");
    for label in ["Courses", "Short Fuse", "Remix"] {
        // A click that follows another too soon is taken for half of a double click.
        thread::sleep(Duration::from_millis(600));
        window.click_button(label);
    }
    window.wait_for("screen editor");
    photograph(&window, 4.0, &picture("editor"));
}
