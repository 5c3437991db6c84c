//! Files and checksums from the first release, which every later one must still agree with.
//!
//! A failure here means that a player's saves, replays or seeds would break. Change the code, or
//! add a rules version: `docs/formats.md` explains.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use tricade_core::escape::{self, Difficulty, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, Level, Status, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, Recorder, Replay, Seed};

const SEEDS: [u64; 4] = [0, 7, 20_300_301, u64::MAX];

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    if env::var_os("TRICADE_REMAKE_GOLDEN").is_some() {
        remake::all(&folder);
    }
    folder
});

#[test]
fn golden_files_open_and_play_as_they_did() {
    assert_same_lines(&describe_files(&FOLDER), "files.txt");
}

#[test]
fn seeds_give_the_games_they_gave() {
    assert_same_lines(&describe_seeds(), "seeds.txt");
}

#[test]
fn every_game_and_world_has_a_save_and_a_replay() {
    let worlds = World::ALL
        .iter()
        .map(|world| format!("hero-{}", world.name()));
    for name in worlds.chain(["matching-classic", "matching-skill", "escape"].map(String::from)) {
        for extension in ["save", "replay"] {
            assert!(
                FOLDER.join(&name).with_extension(extension).is_file(),
                "{name}.{extension}"
            );
        }
    }
}

#[track_caller]
fn assert_same_lines(found: &str, file: &str) {
    let golden = fs::read_to_string(FOLDER.join(file)).unwrap();
    for (found, golden) in found.lines().zip(golden.lines()) {
        assert_eq!(found, golden, "in {file}");
    }
    assert_eq!(found.lines().count(), golden.lines().count(), "in {file}");
}

/// A line for each file. On the way it checks that writing what was read gives the same bytes.
fn describe_files(folder: &Path) -> String {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let mut lines = String::new();
    for path in paths {
        let (name, bytes) = (
            path.file_name().unwrap().display(),
            fs::read(&path).unwrap(),
        );
        let game = match path.extension().and_then(|extension| extension.to_str()) {
            Some("save") => {
                let game =
                    AnyGame::from_bytes(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
                assert!(
                    game.to_bytes() == bytes,
                    "{name} is written differently now"
                );
                game
            }
            Some("replay") => {
                let replay =
                    Replay::from_bytes(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
                assert!(
                    replay.to_bytes() == bytes,
                    "{name} is written differently now"
                );
                replay
                    .verify()
                    .unwrap_or_else(|error| panic!("{name}: {error}"))
            }
            _ => continue,
        };
        writeln!(lines, "{name}: {}", describe(game)).unwrap();
    }
    lines
}

/// What a player would see, which a checksum alone cannot vouch for, and the checksums.
fn describe(game: AnyGame) -> String {
    match game {
        AnyGame::Hero(game) => format!(
            "{:?} at {} on tick {} with {} coins, {}",
            game.status(),
            game.location(),
            game.tick(),
            game.coins(),
            checksums(game)
        ),
        AnyGame::Matching(game) => format!(
            "{:?}, {} after {} clicks, {}",
            game.outcome(),
            game.balls(),
            game.clicks(),
            checksums(game)
        ),
        AnyGame::Escape(game) => format!(
            "{:?} in room {} with clue {}, {}",
            game.outcome(),
            game.room_number(),
            game.clue(),
            checksums(game)
        ),
        other => panic!("{} needs golden files", other.kind()),
    }
}

/// Now, and after a fixed script. The solvers are not used, since they are free to improve.
fn checksums<G: Game>(mut game: G) -> String {
    let now = game.checksum();
    for step in 0..2000 {
        let choices = if G::KIND == HeroGame::KIND {
            1 + usize::from(step % 19 == 0)
        } else {
            1 + step % 5
        };
        if let Some(action) = game.legal_actions().take(choices).last() {
            game.apply(action).unwrap();
        }
    }
    format!("{now:016x} then {:016x}", game.checksum())
}

fn describe_seeds() -> String {
    let mut lines = String::new();
    for (number, &helmet) in SEEDS.into_iter().zip(Helmet::ALL) {
        let seed = Seed::from(number);
        let mut line = |name: String, checksums: String| {
            writeln!(lines, "{name} seed {seed}: {checksums}").unwrap()
        };
        for &world in World::ALL {
            for &level in Level::ALL {
                let options = hero::Options::default()
                    .with_world(world)
                    .with_level(level)
                    .with_helmet(helmet);
                line(
                    format!("hero {} {level} {}", world.name(), helmet.name()),
                    checksums(HeroGame::new(options, seed)),
                );
            }
        }
        let classic = matching::Options::default();
        line(
            "matching classic".into(),
            checksums(MatchingGame::new(classic, seed)),
        );
        for poles in matching::Options::SKILL_POLES {
            line(
                format!("matching skill {poles}"),
                checksums(MatchingGame::new(classic.with_skill(poles).unwrap(), seed)),
            );
        }
        for difficulty in [Difficulty::Normal, Difficulty::Easy] {
            let options = escape::Options::default().with_difficulty(difficulty);
            line(
                format!("escape {}", difficulty.entries()),
                checksums(EscapeGame::new(options, seed)),
            );
        }
    }
    lines
}

mod remake {
    use super::*;

    pub fn all(folder: &Path) {
        let seed = Seed::from(7_u64);
        for (place, &world) in World::ALL.iter().enumerate() {
            let options = hero::Options::default()
                .with_world(world)
                .with_level(Level::ALL[place / 2 % Level::ALL.len()])
                .with_helmet(Helmet::ALL[place % Helmet::ALL.len()]);
            let game = HeroGame::new(options, seed);
            let plan = hero::solve(&game).unwrap();
            // Each world is saved further on than the one before, and the last in the boss fight.
            let saved_at = plan.len() * (place + 1) / World::ALL.len() - 40;
            write(
                folder,
                &format!("hero-{}", world.name()),
                game,
                &plan,
                saved_at,
            );
        }
        resurrection(folder);

        let classic = matching::Options::default();
        for (name, options) in [
            ("matching-classic", classic),
            ("matching-skill", classic.with_skill(8).unwrap()),
        ] {
            let game = MatchingGame::new(options, seed);
            let reveal = [matching::Action::Reveal, matching::Action::Wait];
            let plan = [&reveal[..], &matching::solve(&game)].concat();
            write(folder, name, game, &plan, plan.len() - 1);
        }
        let game = EscapeGame::new(escape::Options::default(), seed);
        let plan = [vec![escape::Action::Hint], escape::solve(&game).unwrap()].concat();
        write(folder, "escape", game, &plan, plan.len() - 1);

        fs::write(folder.join("files.txt"), describe_files(folder)).unwrap();
        fs::write(folder.join("seeds.txt"), describe_seeds()).unwrap();
    }

    /// He idles in the arena until he is down, is saved during the offer, returns and wins.
    fn resurrection(folder: &Path) {
        let start = HeroGame::new(hero::Options::default(), Seed::from(8_u64));
        let (mut game, mut plan) = (start.clone(), Vec::new());
        let mut clean = hero::solve(&start).unwrap().into_iter();
        while game.status() == Status::Playing {
            let action = clean
                .next()
                .filter(|_| !hero::ARENA.contains(&game.location()));
            plan.push(action.unwrap_or(hero::Action::Wait));
            game.apply(plan[plan.len() - 1]).unwrap();
        }
        let saved_at = plan.len();
        plan.extend(hero::solve(&game).unwrap());
        write(folder, "hero-resurrection", start, &plan, saved_at);
    }

    fn write<G: Game>(folder: &Path, name: &str, start: G, plan: &[G::Action], saved_at: usize) {
        let (path, mut recorder) = (folder.join(name), Recorder::new(start));
        for (done, &action) in plan.iter().enumerate() {
            if done == saved_at {
                fs::write(path.with_extension("save"), recorder.game().to_bytes()).unwrap();
            }
            recorder.apply(action).unwrap();
        }
        fs::write(path.with_extension("replay"), recorder.replay().to_bytes()).unwrap();
    }
}
