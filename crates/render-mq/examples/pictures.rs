//! Remakes docs/pictures from the real window: `cargo run --example pictures`.
//!
//! It needs Xvfb, xdotool, ImageMagick and software GL.

#[path = "../tests/driver/mod.rs"]
mod driver;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

use tricade_core::escape::{self, Action, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, World};
use tricade_core::matching::{self, Ball, MatchingGame, Pattern};
use tricade_core::{Game, Seed, TICKS_PER_SECOND};

use driver::{Window, output_of};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/pictures");

const HERO_SEED: u64 = 7;

/// Seconds after which the controls of a watched game have slid out of the picture.
const CONTROLS_GONE: f32 = 3.6;

fn main() {
    let mut build: Command = Command::new(env!("CARGO"));
    build.args(["build", "--workspace", "--bin", "tricade"]);
    output_of(build.args((!cfg!(debug_assertions)).then_some("--release")));
    fs::create_dir_all(FOLDER).expect("docs/ is writable");

    let sittings: [fn(&Path); 5] = [title, hero, hero_win, matching, escape];
    sittings.into_iter().for_each(driver::steadily);
}

fn picture(name: &str) -> PathBuf {
    println!("docs/pictures/{name}.png");
    Path::new(FOLDER).join(format!("{name}.png"))
}

/// Lets the animation run for some seconds, and photographs the screen.
fn photograph(window: &Window, seconds: f32, file: &Path) {
    thread::sleep(Duration::from_secs_f32(seconds));
    let file: String = format!("PNG24:{}", file.display());
    window.run(
        "import",
        &[
            "-silent", "-window", "root", "-strip", "-quality", "95", &file,
        ],
    );
}

fn title(home: &Path) {
    photograph(&Window::open(home, ""), 6.0, &picture("title"));
}

/// Photographs the bot's run, from about where it reaches `location`.
///
/// Of several frames, the largest file is kept. It has the most going on, whatever the level holds.
fn watch_bot(home: &Path, options: hero::Options, location: u8, file: &Path) {
    let mut game: HeroGame = HeroGame::new(options, Seed::from(HERO_SEED));
    let plan: Vec<hero::Action> = hero::solve(&game).expect("every level can be won");
    let ticks: usize = plan
        .iter()
        .take_while(|&&action| game.apply(action).is_ok() && game.location() < location)
        .count();
    let lead: usize = (CONTROLS_GONE * TICKS_PER_SECOND as f32) as usize;
    let percent: usize = 100 * ticks.saturating_sub(lead) / plan.len();
    let arguments: String = format!(
        "hero --bot --seed {HERO_SEED} --world {} --helmet {} --from {percent}",
        options.world().name(),
        options.helmet().name()
    );

    let window: Window = Window::open(home, &arguments);
    let frames: [Vec<u8>; 4] = [CONTROLS_GONE, 0.1, 0.1, 0.1].map(|seconds| {
        photograph(&window, seconds, file);
        fs::read(file).expect("it was just written")
    });
    let busiest: Option<Vec<u8>> = frames.into_iter().max_by_key(Vec::len);
    fs::write(file, busiest.unwrap_or_default()).expect("it was writable a moment ago");
}

fn hero(home: &Path) {
    let meadow: hero::Options = hero::Options::default();
    watch_bot(home, meadow, 30, &picture("hero-meadow"));
    let underworld: hero::Options = meadow.with_world(World::Underworld);
    watch_bot(
        home,
        underworld.with_helmet(Helmet::Viking),
        107,
        &picture("hero-boss"),
    );

    let mut sheet: Command = Command::new("montage");
    for (&world, &helmet) in World::ALL.iter().zip(Helmet::ALL.iter().cycle()) {
        let file: PathBuf = home.join(format!("{world}.png"));
        watch_bot(
            home,
            meadow.with_world(world).with_helmet(helmet),
            50,
            &file,
        );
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
    photograph(&window, 0.6, &picture("hero-win"));
}

fn matching(home: &Path) {
    let mut game: MatchingGame = MatchingGame::new(matching::Options::default(), Seed::from(3_u64));
    game.apply(matching::Action::Reveal)
        .expect("a new game can reveal");
    let secret: Pattern = game.secret().expect("it is revealed");
    let down = (1..)
        .zip(secret.iter())
        .filter(|&(_, ball)| ball == Ball::Down);
    let keys: Vec<String> = down.map(|(pole, _): (u8, Ball)| pole.to_string()).collect();
    let (last, first): (&String, &[String]) = keys.split_last().expect("some ball is down");

    let mut window: Window = Window::open(home, "matching --seed 3");
    first.iter().for_each(|key| window.keys(key));
    photograph(&window, 1.5, &picture("matching-play"));
    window.keys(last);
    window.event(&["matched"]);
    photograph(&window, 3.0, &picture("matching-win"));
}

fn escape(home: &Path) {
    let game: EscapeGame = EscapeGame::new(escape::Options::default(), Seed::from(3_u64));
    let plan: Vec<Action> = escape::solve(&game).expect("a new maze can be escaped");
    // Five actions make a room, so this stops in the third, with two of its codes found.
    let (early, late): (&[Action], &[Action]) = plan.split_at(12);

    let mut window: Window = Window::open(home, "escape --seed 3");
    early
        .iter()
        .for_each(|&action| window.click_in_maze(action, 1.0));
    if let Some(Action::Search(next)) = late.first() {
        window.point(window.place_of(&format!("spot Object({next:?})")));
    }
    photograph(&window, 1.2, &picture("escape-room"));
    late.iter()
        .for_each(|&action| window.click_in_maze(action, 1.0));
    window.wait_for("screen results");
    photograph(&window, 0.6, &picture("escape-win"));
}
