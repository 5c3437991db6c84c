//! The folders of earlier releases, and damage to those and to the log.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use tricade_core::hero::Helmet;
use tricade_core::{GameKind, Grade, matching};
use tricade_host::journey::Track;
use tricade_host::platform::{Simulated, Storage};
use tricade_host::progress::{Attempt, Challenge, Item, Look};
use tricade_host::store::Existing;
use tricade_host::{AnySession, Playable, Session, Store, each_game};

use crate::model::device::{FOLDER, Process};
use crate::{files, log_line, play};

const LOG: &str = "data/progress.log";
/// The evening of 28 December 2026, in UTC, on which the golden folder was last played.
const LAST_PLAYED: i64 = 1_798_480_000_000;

fn golden_files() -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden-2/folder");
    let file = |path: std::path::PathBuf| {
        let name = Path::new(FOLDER).join(path.strip_prefix(&folder).unwrap());
        (name.display().to_string(), fs::read(path).unwrap())
    };
    files(&folder).into_iter().map(file).collect()
}

fn device_with(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Arc<Simulated> {
    let device = Arc::<Simulated>::default();
    device.set_clock(LAST_PLAYED);
    for (name, bytes) in files {
        device
            .files
            .replace(name.as_ref().as_ref(), bytes.as_ref())
            .unwrap();
    }
    device
}

fn start(device: &Arc<Simulated>) -> Store {
    Store::on(device.clone(), FOLDER)
}

fn read(device: &Simulated, path: &str) -> Vec<u8> {
    device.files.read(path.as_ref(), usize::MAX).unwrap()
}

fn warnings(store: &Store) -> String {
    store
        .take_warnings()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn finish(mut any: AnySession) {
    each_game!(&mut any, session => {
        let plan = session.game().plan().unwrap();
        play(session, plan);
    });
}

fn win_a_riddle(store: &Store) {
    let options = matching::Options::default().with_riddle(Grade::Easy);
    finish(Session::<matching::MatchingGame>::start(store, options, None).into());
}

/// Compares a store with what e7b67e1 itself printed of the golden folder.
#[track_caller]
fn assert_is_golden(store: &Store) {
    let printed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let (old, profile) = (
        printed(include_str!("../golden-2/printed/profile.json")),
        store.profile().unwrap(),
    );
    assert_eq!(json!(profile.coins), old["coins"]);
    assert_eq!(json!(profile.streak(store.today())), old["streak"]);
    let owned = Item::all()
        .filter(|&item| profile.owns(item))
        .map(Item::name);
    assert_eq!(json!(Vec::from_iter(owned)), old["bought"]);
    assert_eq!(profile.look(GameKind::Matching), Some(Look::Watermelons));
    assert_eq!(
        profile.attempt(GameKind::Escape, store.today()),
        Attempt::Begun
    );
    let plain = |score| {
        json!(score)
            .get("distance")
            .cloned()
            .unwrap_or(json!(score))
    };
    for &kind in GameKind::ALL {
        let stops = Track::new(kind, &profile).stops.into_iter().map(|stop| {
            json!({"best": plain(stop.best), "earned": stop.earned, "open": stop.is_open, "title": stop.title})
        });
        assert_eq!(Value::from_iter(stops), old["journey"][kind.name()]);
    }
    let records = profile.records.iter().map(|record| {
        let mut row = json!(record);
        row["best"] = plain(record.best);
        row.as_object_mut().unwrap().remove("place");
        row
    });
    assert_eq!(
        Value::from_iter(records),
        printed(include_str!("../golden-2/printed/records.json"))["records"]
    );
    let saves = store.saves().unwrap().into_iter().map(|save| {
        let it = save.summary.unwrap();
        json!({"game": it.kind, "name": save.name, "progress": it.progress, "saved_at": it.saved_at})
    });
    assert_eq!(
        Value::from_iter(saves),
        printed(include_str!("../golden-2/printed/saves.json"))["saves"]
    );
    let kinds = Vec::from_iter(
        store
            .unfinished()
            .iter()
            .map(|game| game.summary().as_ref().unwrap().kind.name()),
    );
    assert_eq!(kinds, ["hero", "escape", "escape", "matching"]);
}

#[test]
fn a_folder_of_the_last_release_opens_whole_and_its_files_are_kept() {
    let device = device_with(&golden_files());
    for store in [start(&device), start(&device)] {
        assert_is_golden(&store);
        assert_eq!(store.settings().0.hero.helmet(), Helmet::Pirate);
        assert_eq!(warnings(&store), "");
        let AnySession::Hero(level) = Challenge::Level(0).start(&store, Helmet::Knight).unwrap()
        else {
            panic!("no level")
        };
        assert!(tricade_host::play::Ghost::against(&level, true).is_some());
    }
    assert!(
        golden_files()
            .iter()
            .all(|(name, bytes)| read(&device, name) == *bytes)
    );
}

#[test]
fn its_export_opens_whole_and_adds_nothing_to_the_folder_that_it_came_from() {
    for files in [Vec::new(), golden_files()] {
        let store = start(&device_with(&files));
        let export = include_bytes!("../golden-2/folder-export.json");
        store
            .open_bytes(Path::new("export"), export)
            .map(drop)
            .unwrap();
        assert_is_golden(&store);
    }
}

#[test]
fn its_unfinished_games_can_be_finished_and_paid() {
    let store = start(&device_with(&golden_files()));
    finish(
        Challenge::Daily(GameKind::Escape, store.today())
            .start(&store, Helmet::Knight)
            .unwrap(),
    );
    assert_eq!(
        (store.profile().unwrap().coins, store.unfinished().len()),
        (17 + 450, 3)
    );
}

#[test]
fn a_migration_that_is_killed_at_any_point_can_be_run_again() {
    let mut kills = 0;
    for kill in (0..3).flat_map(|write| (0..=100).step_by(4).map(move |percent| (write, percent))) {
        let device = device_with(&golden_files());
        let (process, store) = Process::on(&device, None);
        process.set_kill(Some(kill));
        assert_eq!(store.profile().unwrap().coins, 17);
        kills += u32::from(process.is_dead());
        assert_is_golden(&start(&device));
        assert_eq!(start(&device).settings().0.hero.helmet(), Helmet::Pirate);
    }
    assert_eq!(
        kills, 52,
        "a migration writes the settings, and then the log"
    );
}

#[test]
fn old_folders_that_overlap_are_never_below_either_and_never_add_up() {
    let profile =
        |coins: u64, paid: &[u64]| json!({"version": 1, "coins": coins, "paid": paid}).to_string();
    let device = device_with(&[("data/profile.json", profile(500, &[1, 2]))]);
    win_a_riddle(&start(&device));
    // The last release is run on the same folder again.
    for (coins, bank) in [(400, 620), (700, 820)] {
        device
            .files
            .replace(
                "data/profile.json".as_ref(),
                profile(coins, &[1, 2, 3]).as_bytes(),
            )
            .unwrap();
        assert_eq!(start(&device).profile().unwrap().coins, bank);
    }
}

#[test]
fn the_old_ghost_switch_moves_to_the_settings_once() {
    let device = device_with(&[(
        "data/profile.json",
        r#"{"version":1,"coins":5,"shows_ghost":false}"#,
    )]);
    let store = start(&device);
    let mut settings = store.settings().0;
    assert!(!settings.ghost);
    settings.ghost = true;
    store.save_settings(&settings).unwrap();
    assert!(start(&device).settings().0.ghost);
}

#[test]
fn an_old_profile_with_an_odd_part_loses_only_that_part_and_says_so_once() {
    let odd_row = include_str!("../samples/profile-odd-row.json");
    let utf16 = Vec::from_iter(
        format!("\u{feff}{odd_row}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    for (bytes, part) in [
        (
            odd_row.as_bytes(),
            r#"the row "2030-03-01 chess" of profile.json"#,
        ),
        (&utf16, r#"the row "2030-03-01 chess" of profile.json"#),
        (
            include_bytes!("../samples/profile-cut.json"),
            "the damaged part of profile.json",
        ),
    ] {
        let device = device_with(&[("data/profile.json", bytes)]);
        for told in [
            format!("this could not be read, and was set aside: {part}"),
            String::new(),
        ] {
            let store = start(&device);
            let profile = store.profile().unwrap();
            assert!(profile.coins == 9000 && profile.owns(Item::Look(Look::RedCape)));
            assert_eq!(warnings(&store), told);
        }
    }
}

#[test]
fn one_damaged_byte_of_an_old_profile_costs_at_most_one_part() {
    let (name, whole) = golden_files()
        .into_iter()
        .find(|it| it.0.ends_with("profile.json"))
        .unwrap();
    let parts = |bytes: &[u8]| {
        let store = start(&device_with(&[(&name, bytes)]));
        let profile = store.profile().unwrap();
        let stops = [
            Challenge::Level(0),
            Challenge::Level(1),
            Challenge::Rung(GameKind::Escape, 0),
        ];
        let days =
            [0, -1, -2].map(|back| profile.attempt(GameKind::Matching, store.today().plus(back)));
        let owned = Item::all().filter(|&item| profile.owns(item)).count();
        (stops.iter().map(|stop| profile.earned(stop)[0]))
            .chain(days.map(Attempt::has_ended))
            .chain([profile.coins == 17, owned == 2])
            .filter(|&is_whole| is_whole)
            .count()
    };
    assert_eq!(parts(&whole), 8);
    for place in (0..whole.len())
        .filter(|&place| whole[place].is_ascii_punctuation())
        .step_by(3)
    {
        let mut damaged = whole.clone();
        damaged[place] = 0xff;
        assert!(parts(&damaged) >= 7, "byte {place}");
    }
}

#[test]
fn one_damaged_byte_of_the_log_costs_its_line_and_is_reported_once() {
    let device = device_with(&[] as &[(&str, &str)]);
    (0..3).for_each(|_| win_a_riddle(&start(&device)));
    let whole = read(&device, LOG);
    let lines = Vec::from_iter(whole.split_inclusive(|&byte| byte == b'\n'));
    let third = lines[0].len() + lines[1].len();
    let mut cut = whole.clone();
    cut.remove(third + 30);
    let store = start(&device_with(&[(LOG, cut)]));
    store.profile().unwrap();
    assert!(warnings(&store).contains("line 3 (a finished game) of data"));
    for place in third..third + lines[2].len() - 1 {
        let mut damaged = whole.clone();
        damaged[place] ^= 1;
        let device = device_with(&[(LOG, damaged)]);
        for told in ["the rest of your progress is whole, but line 3 ", ""] {
            let store = start(&device);
            assert_eq!(store.profile().unwrap().coins, 340, "byte {place}");
            let warnings = warnings(&store);
            assert!(warnings.starts_with(told) && warnings.is_empty() == told.is_empty());
        }
    }
}

#[test]
fn a_damaged_line_that_came_from_the_old_files_is_restored_from_them() {
    let device = device_with(&golden_files());
    start(&device).profile().unwrap();
    let mut log = read(&device, LOG);
    log[20] ^= 1;
    device.files.replace(LOG.as_ref(), &log).unwrap();
    assert_is_golden(&start(&device));
}

#[test]
fn a_log_that_an_editor_has_saved_or_a_later_release_has_added_to_loses_nothing() {
    let device = device_with(&[] as &[(&str, &str)]);
    (0..2).for_each(|_| win_a_riddle(&start(&device)));
    let later = log_line(r#"{"adopted":{"pet":"owl"}}"#);
    let text = later.clone() + &String::from_utf8(read(&device, LOG)).unwrap();
    let edited = format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n\r\n"));
    let (device, other) = (
        device_with(&[(LOG, edited)]),
        device_with(&[] as &[(&str, &str)]),
    );
    device.set_device(2);
    let store = start(&device);
    win_a_riddle(&store);
    store.export("out".as_ref(), Existing::Refuse).unwrap();
    start(&other)
        .open_bytes("in".as_ref(), &read(&device, "out"))
        .map(drop)
        .unwrap();
    for device in [device, other] {
        let store = start(&device);
        assert_eq!(
            (store.profile().unwrap().coins, warnings(&store)),
            (460, String::new())
        );
        assert!(
            String::from_utf8(read(&device, LOG))
                .unwrap()
                .contains(later.trim())
        );
    }
}

#[test]
fn a_log_that_is_replaced_under_a_running_copy_is_read_afresh() {
    let device = device_with(&[] as &[(&str, &str)]);
    let store = start(&device);
    win_a_riddle(&store);
    let backup = read(&device, LOG);
    win_a_riddle(&store);
    device.files.replace(LOG.as_ref(), &backup).unwrap();
    win_a_riddle(&store);
    assert_eq!(
        [&store, &start(&device)].map(|it| it.profile().unwrap().coins),
        [340, 340]
    );
}

#[test]
fn an_export_larger_than_any_other_file_can_be_imported() {
    let device = device_with(&[] as &[(&str, &str)]);
    let store = start(&device);
    let game = tricade_core::AnyGame::from(<matching::MatchingGame as tricade_core::Game>::new(
        Default::default(),
        1_u64.into(),
    ));
    for number in 0..4 {
        let path = format!("data/saves/{number}.save");
        let note = vec![b'0' + number; tricade_core::MAX_FILE_BYTES / 5];
        device
            .files
            .replace(path.as_ref(), &game.to_bytes_with_note(&note))
            .unwrap();
    }
    store.export("out".as_ref(), Existing::Refuse).unwrap();
    assert!(read(&device, "out").len() > tricade_core::MAX_FILE_BYTES);
    assert_eq!(
        Store::on(device, "other")
            .import("out".as_ref())
            .unwrap()
            .games,
        4
    );
}
