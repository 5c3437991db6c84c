//! Files and checksums from the first release, which every later one must still agree with.
//!
//! A failure here means that a player's saves, replays or seeds would break. Change the code, or
//! add a rules version: `docs/formats.md` explains.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use tricade_core::escape::{self, Difficulty, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, Level, Status, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameAction, Grade, Recorder, Replay, Rules, Seed};

const SEEDS: [u64; 4] = [0, 7, 20_300_301, u64::MAX];

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    if env::var_os("TRICADE_ADD_GOLDEN").is_some() {
        add::missing(&folder);
    }
    folder
});

#[test]
fn golden_files_open_and_play_as_they_did() {
    assert_same_lines(&describe_files(&FOLDER), "files");
}

#[test]
fn seeds_give_the_games_they_gave() {
    assert_same_lines(&describe_seeds(), "seeds");
}

#[test]
fn actions_keep_their_numbers_and_names() {
    assert_same_lines(&describe_actions(), "actions");
}

#[test]
fn every_game_and_world_has_a_save_and_a_replay() {
    let worlds = World::ALL
        .iter()
        .flat_map(|world| ["hero", "hero-2"].map(|rules| format!("{rules}-{}", world.name())));
    for name in worlds.chain(
        [
            "matching-classic",
            "matching-riddle",
            "matching-skill",
            "escape",
            "escape-mystery",
        ]
        .map(String::from),
    ) {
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
    let golden = recorded(&FOLDER, file);
    let (found, golden) = (by_case(found), by_case(&golden));
    for case in found.keys().chain(golden.keys()) {
        assert_eq!(found.get(case), golden.get(case), "{case} in {file}");
    }
}

/// A released list never changes, so each release's new cases have a file of their own.
fn parts(folder: &Path, list: &str) -> [PathBuf; 2] {
    ["", "-2"].map(|release| folder.join(format!("{list}{release}.txt")))
}

fn recorded(folder: &Path, list: &str) -> String {
    parts(folder, list)
        .map(|path| fs::read_to_string(path).unwrap())
        .concat()
}

/// Each line is `case: result`.
fn by_case(lines: &str) -> BTreeMap<&str, &str> {
    let cases = BTreeMap::from_iter(lines.lines().map(|line| line.split_once(": ").unwrap()));
    assert_eq!(
        cases.len(),
        lines.lines().count(),
        "two cases have one name"
    );
    cases
}

/// A line for each file. On the way it checks that writing what was read gives the same bytes.
fn describe_files(folder: &Path) -> String {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        // tests/learn/golden.rs opens these.
        .filter(|path| !path.ends_with("pools"))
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
            Some("json") => {
                let text = String::from_utf8(bytes).unwrap();
                match AnyGame::from_bytes(&fs::read(path.with_extension("save")).unwrap()).unwrap()
                {
                    AnyGame::Hero(_) => from_json::<HeroGame>(&text).into(),
                    AnyGame::Matching(_) => from_json::<MatchingGame>(&text).into(),
                    _ => from_json::<EscapeGame>(&text).into(),
                }
            }
            _ => continue,
        };
        writeln!(lines, "{name}: {}", describe(game)).unwrap();
    }
    lines
}

fn from_json<G: Game>(text: &str) -> G {
    let game = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&game).unwrap(), text);
    game
}

fn describe_actions() -> String {
    fn of<G: Game>() -> impl Iterator<Item = String> {
        G::Action::all().map(|action| {
            let json = serde_json::to_string(&action).unwrap();
            format!("{} {}: {json}\n", G::KIND.name(), action.number())
        })
    }
    of::<HeroGame>()
        .chain(of::<MatchingGame>())
        .chain(of::<EscapeGame>())
        .collect()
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

/// A checksum covers a riddle's seed but not the cards and ribbons that it deals, so they have their own.
fn describe_riddles(grade: Grade) -> String {
    let options = matching::Options::default().with_riddle(grade);
    let crc = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    let mut digest = crc.digest();
    for seed in (0..200).chain(SEEDS) {
        let game = MatchingGame::new(options, seed.into());
        let dealt = (game.facts(), game.ribbons(), game.checksum());
        digest.update(&serde_json::to_vec(&dealt).unwrap());
    }
    format!(
        "matching riddle {}: {:016x}\n",
        grade.name(),
        digest.finalize()
    )
}

/// The same goes for a mystery's evidence and facts, and for the codes that they lead to.
fn describe_mysteries(grade: Grade) -> String {
    let options = escape::Options::default().with_mystery(grade);
    let crc = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    let mut digest = crc.digest();
    for seed in (0..100).chain(SEEDS) {
        let mut game = EscapeGame::new(options, seed.into());
        for action in escape::solve(&game).unwrap() {
            game.apply(action).unwrap();
            if action == escape::Action::Try {
                let room = game.mystery().unwrap();
                let evidence = Vec::from_iter(room.evidence());
                let dealt = (
                    game.objects(),
                    evidence,
                    room.facts(),
                    room.words(),
                    game.report(),
                );
                digest.update(&serde_json::to_vec(&dealt).unwrap());
            }
        }
    }
    format!(
        "escape mystery {}: {:016x}\n",
        grade.name(),
        digest.finalize()
    )
}

/// Many levels of rules 2 in one number, so that a change to any sketch shows.
fn describe_second_rules(&world: &World) -> String {
    let crc = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    let mut digest = crc.digest();
    for (seed, &helmet) in (0..100)
        .chain(SEEDS)
        .zip(Helmet::under(Rules::V2).iter().cycle())
    {
        for &level in Level::ALL {
            let options = second_rules(world).with_level(level).with_helmet(helmet);
            digest.update(checksums(HeroGame::new(options, seed.into())).as_bytes());
        }
    }
    format!(
        "hero rules 2 {}: {:016x}\n",
        world.name(),
        digest.finalize()
    )
}

fn second_rules(world: World) -> hero::Options {
    hero::Options::default()
        .with_rules(Rules::V2)
        .with_world(world)
}

fn describe_seeds() -> String {
    let mut lines: String = Grade::ALL.iter().copied().map(describe_riddles).collect();
    lines.extend(Grade::ALL.iter().copied().map(describe_mysteries));
    lines.extend(World::ALL.iter().map(describe_second_rules));
    for (number, &helmet) in SEEDS.into_iter().zip(Helmet::under(Rules::V1)) {
        let seed = Seed::from(number);
        let mut line = |name: String, checksums: String| {
            writeln!(lines, "{name} seed {seed}: {checksums}").unwrap()
        };
        for &world in World::ALL {
            for &level in Level::ALL {
                let options = hero::Options::default()
                    .with_rules(Rules::V1)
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

/// Writes the cases that are not there yet, and leaves the others as they are.
mod add {
    use super::*;

    pub fn missing(folder: &Path) {
        let seed = Seed::from(7_u64);
        for (place, &world) in World::ALL.iter().enumerate() {
            let options = hero::Options::default()
                .with_rules(Rules::V1)
                .with_world(world)
                .with_level(Level::ALL[place / 2 % Level::ALL.len()])
                .with_helmet(Helmet::under(Rules::V1)[place % Helmet::under(Rules::V1).len()]);
            let game = HeroGame::new(options, seed);
            let plan = hero::solve(&game).unwrap();
            // Each world is saved further on than the one before, and the sixth in the boss fight.
            let saved_at = plan.len() * (place % 6 + 1) / 6 - 40;
            write(
                folder,
                &format!("hero-{}", world.name()),
                game,
                &plan,
                saved_at,
            );
        }
        resurrection(folder);
        hero_under_second_rules(folder);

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
        let game = MatchingGame::new(classic.with_riddle(Grade::Hard), seed);
        let plan = [vec![matching::Action::Hint; 2], matching::solve(&game)].concat();
        write(folder, "matching-riddle", game, &plan, plan.len() - 1);
        let game = EscapeGame::new(escape::Options::default(), seed);
        let plan = [vec![escape::Action::Hint], escape::solve(&game).unwrap()].concat();
        write(folder, "escape", game, &plan, plan.len() - 1);
        let game = EscapeGame::new(escape::Options::default().with_mystery(Grade::Hard), seed);
        let mut plan = [vec![escape::Action::Hint], escape::solve(&game).unwrap()].concat();
        // At the exit: two hints, and a wrong entry that the last turn of the first dial corrects.
        let first_turn = plan[plan.len() - 5];
        let wrong = escape::Action::from_number(52).unwrap();
        let detour = [
            escape::Action::Hint,
            escape::Action::Hint,
            wrong,
            escape::Action::Try,
            first_turn,
        ];
        plan.splice(plan.len() - 1..plan.len() - 1, detour);
        write(folder, "escape-mystery", game, &plan, plan.len() - 1);

        append(folder, "files", &describe_files(folder));
        append(folder, "seeds", &describe_seeds());
        append(folder, "actions", &describe_actions());
    }

    /// Each world is saved in its last stand, and Endless between two legs.
    fn hero_under_second_rules(folder: &Path) {
        let seed = Seed::from(7_u64);
        for (&world, &helmet) in World::ALL.iter().zip(Helmet::under(Rules::V2)) {
            let options = second_rules(world)
                .with_level(Level::Three)
                .with_helmet(helmet);
            let game = HeroGame::new(options, seed);
            let plan = hero::solve(&game).unwrap();
            write(
                folder,
                &format!("hero-2-{}", world.name()),
                game,
                &plan,
                plan.len() - 60,
            );
        }

        let options = second_rules(World::Underworld).with_endless(true);
        let start = HeroGame::new(options.with_purse(60).unwrap(), seed);
        let (mut game, mut plan) = (start.clone(), Vec::new());
        for _leg in 0..4 {
            let leg = hero::solve(&game).unwrap();
            assert!(leg.iter().all(|&action| game.apply(action).is_ok()));
            plan.extend(leg);
        }
        write(folder, "hero-2-endless", start, &plan, plan.len() - 60);

        let course: hero::Course = "###!\n..#gn##\n:v---#&".parse().unwrap();
        let game = course.start(second_rules(World::Tropics), seed);
        let plan = hero::solve(&game).unwrap();
        write(folder, "hero-2-course", game, &plan, 100);
    }

    fn append(folder: &Path, list: &str, lines: &str) {
        let (all, [.., path]) = (recorded(folder, list), parts(folder, list));
        let mut text = fs::read_to_string(&path).unwrap();
        let known = by_case(&all);
        let cases = lines.lines().filter_map(|line| line.split_once(": "));
        let new = Vec::from_iter(cases.filter(|(case, _)| !known.contains_key(case)));
        for (case, result) in new {
            writeln!(text, "{case}: {result}").unwrap();
        }
        fs::write(path, text).unwrap();
    }

    fn create(path: PathBuf, bytes: Vec<u8>) {
        if !path.exists() {
            fs::write(path, bytes).unwrap();
        }
    }

    /// He idles in the arena until he is down, is saved during the offer, returns and wins.
    fn resurrection(folder: &Path) {
        let start = HeroGame::new(
            hero::Options::default().with_rules(Rules::V1),
            Seed::from(8_u64),
        );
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
                create(path.with_extension("save"), recorder.game().to_bytes());
                // One world is enough, and its boss fight has the most in it.
                if !name.starts_with("hero") || name == "hero-underworld" {
                    create(
                        path.with_extension("json"),
                        serde_json::to_vec(recorder.game()).unwrap(),
                    );
                }
            }
            recorder.apply(action).unwrap();
        }
        create(path.with_extension("replay"), recorder.replay().to_bytes());
    }
}
