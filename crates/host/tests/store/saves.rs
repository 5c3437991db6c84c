//! Named saves: names, the list, and files that do not load.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::PathBuf;

use tricade_core::hero::Action;
use tricade_core::{Game, GameKind, Seed};
use tricade_host::{NameError, Store, StoreError};

use crate::{as_hero, files, level, play, store};

fn names(store: &Store) -> Vec<String> {
    let mut names: Vec<_> = store
        .saves()
        .unwrap()
        .into_iter()
        .map(|entry| entry.name)
        .collect();
    names.sort();
    names
}

fn seed_of(store: &Store, name: &str) -> u64 {
    store.load(name).unwrap().seed().into()
}

/// Saves in an empty store, and returns the file.
fn only_save(store: &Store, name: &str) -> PathBuf {
    level(store, 1).save(name).unwrap();
    files(&store.folder().join("saves")).pop().unwrap()
}

#[test]
fn a_loaded_game_is_the_saved_one_with_its_whole_replay() {
    let (_folder, store) = store();
    let mut session = level(&store, 7);
    play(&mut session, [Action::Wait, Action::Dash, Action::Wait]);
    session.save("mid-dash").unwrap();
    let loaded = as_hero(store.load("mid-dash").unwrap());
    assert_eq!(loaded.game(), session.game());
    assert_eq!(loaded.replay(), session.replay());

    let summary = store.saves().unwrap().remove(0).summary.unwrap();
    assert_eq!(
        (summary.kind, &*summary.progress),
        (GameKind::Hero, "Meadow 1, location 0, 100 coins")
    );
    assert_eq!(summary.date.len(), "2030-03-01 17:45".len());
}

#[test]
fn odd_names_are_separate_saves_in_portable_files_inside_the_folder() {
    let (folder, store) = store();
    let (chickens, letters) = ("🐔".repeat(64), "x".repeat(64));
    let mut odd = vec![
        "my game",
        "My Game",
        "MY-GAME",
        "../x",
        "..\\x",
        "/x",
        "C:\\x",
        ".",
        "..",
        "CON",
        "con",
        "NUL.txt",
        "a:b*?<>|\"",
        "dot.",
        "-rf",
        "保存",
        "حفظ",
        "ß",
        "ss",
        "{\"name\":\"x\"}",
        "continue-hero",
        "x.save",
        &chickens,
        &letters,
    ];
    for (seed, name) in (0..).zip(&odd) {
        level(&store, seed).save(name).unwrap();
    }
    for (seed, name) in (0..).zip(&odd) {
        assert_eq!(seed_of(&store, name), seed, "{name}");
    }
    odd.sort_unstable();
    assert_eq!(names(&store), odd);

    let mut seen = HashSet::new();
    for path in files(folder.path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert_eq!(path.parent().unwrap(), store.folder().join("saves"));
        assert!(
            name.len() < 64
                && name
                    .bytes()
                    .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.'))
        );
        assert!(
            name.find('.').unwrap() > "lpt1".len(),
            "{name} could be a device on Windows"
        );
        seen.insert(name.to_owned());
    }
    assert_eq!(seen.len(), odd.len());
}

#[test]
fn a_name_is_found_in_any_case_unless_that_is_ambiguous() {
    let (_folder, store) = store();
    level(&store, 1).save("Café run").unwrap();
    assert_eq!(seed_of(&store, " CAFE\u{301}   RUN "), 1);
    level(&store, 2).save("café run").unwrap();
    assert_eq!(
        (seed_of(&store, "Café run"), seed_of(&store, "café run")),
        (1, 2)
    );
    assert!(matches!(
        store.delete("CAFÉ RUN"),
        Err(StoreError::NoSuchSave { .. })
    ));
}

#[test]
fn a_bad_or_unknown_name_says_why() {
    let (_folder, store) = store();
    assert!(matches!(
        level(&store, 1).save(" "),
        Err(StoreError::Name(NameError::Empty))
    ));
    assert!(!store.folder().exists());
    level(&store, 1).save("before the boss").unwrap();
    assert_eq!(
        store.load("befor the boss").unwrap_err().to_string(),
        "there is no save named \"befor the boss\"; did you mean \"before the boss\"?"
    );
    assert_eq!(
        store.load("zzz").unwrap_err().to_string(),
        "there is no save named \"zzz\""
    );
}

#[test]
fn saving_replaces_and_renaming_does_not() {
    let (_folder, store) = store();
    for (seed, name) in [(1, "a"), (2, "a"), (3, "b")] {
        level(&store, seed).save(name).unwrap();
    }
    assert!(matches!(
        store.rename("a", "b"),
        Err(StoreError::NameInUse(_))
    ));
    store.rename("a", "A").unwrap();
    store.rename("b", "b").unwrap();
    assert_eq!(names(&store), ["A", "b"]);
    assert_eq!((seed_of(&store, "A"), seed_of(&store, "b")), (2, 3));
    store.delete("b").unwrap();
    assert!(store.has_save("A") && !store.has_save("b"));
}

#[test]
fn a_file_that_does_not_load_is_marked_under_its_name_and_hides_no_other() {
    type Harm = fn(&mut Vec<u8>);
    let harms: [(Harm, &str); 4] = [
        (|bytes| bytes[40] ^= 1, "damaged"),
        (|bytes| bytes.truncate(bytes.len() - 1), "cut short"),
        (|bytes| bytes[1] = b'X', "not a Tricade file"),
        (|bytes| bytes.resize((16 << 20) + 1, 0), "16 MiB"),
    ];
    for (harm, reason) in harms {
        let (_folder, store) = store();
        let path = only_save(&store, "Мой сейв");
        let mut bytes = fs::read(&path).unwrap();
        harm(&mut bytes);
        fs::write(&path, bytes).unwrap();
        level(&store, 2).save("sound").unwrap();

        let [sound, harmed] = &store.saves().unwrap()[..] else {
            panic!("two saves were made")
        };
        assert!(sound.summary.is_ok());
        assert_eq!(harmed.name, "Мой сейв");
        assert!(
            harmed
                .summary
                .as_ref()
                .unwrap_err()
                .cause()
                .contains(reason)
        );
        assert!(
            store
                .load("Мой сейв")
                .unwrap_err()
                .to_string()
                .contains(reason)
        );
        assert!(path.exists());
    }
}

#[test]
fn a_huge_file_is_refused_without_being_read_whole() {
    let (_folder, store) = store();
    // Sparse where the file system allows, as those of Linux and macOS do.
    let size: u64 = if cfg!(unix) { 1 << 36 } else { 1 << 25 };
    File::create(only_save(&store, "huge"))
        .unwrap()
        .set_len(size)
        .unwrap();
    assert!(
        store
            .load("huge")
            .unwrap_err()
            .to_string()
            .contains("16 MiB")
    );
}

#[test]
fn saving_over_a_damaged_file_keeps_it_until_the_user_deletes_it() {
    let (_folder, store) = store();
    let path = only_save(&store, "slot");
    fs::write(&path, "ruined").unwrap();
    assert_eq!(names(&store), ["slot"]);
    level(&store, 2).save("slot").unwrap();
    assert_eq!(seed_of(&store, "slot"), 2);

    let kept = store.saves().unwrap().pop().unwrap().name;
    assert_eq!(fs::read(path.with_file_name(&kept)).unwrap(), b"ruined");
    store.delete(&kept).unwrap();
    assert_eq!(names(&store), ["slot"]);
}

#[test]
fn a_file_copied_in_goes_by_its_file_name() {
    let (_folder, store) = store();
    let path = only_save(&store, "mine");
    fs::copy(&path, path.with_file_name("copy.save")).unwrap();
    let from_a_library = tricade_core::hero::HeroGame::new(Default::default(), Seed::from(9_u64));
    fs::write(path.with_file_name("bot.save"), from_a_library.to_bytes()).unwrap();
    assert_eq!(names(&store), ["bot.save", "copy.save", "mine"]);
    store.rename("bot.save", "bot").unwrap();
    assert_eq!(
        (seed_of(&store, "bot"), seed_of(&store, "copy.save")),
        (9, 1)
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_carries_no_control_codes_into_the_list() {
    let (_folder, store) = store();
    let path = only_save(&store, "mine");
    fs::rename(&path, path.with_file_name("\x1b[2J.save")).unwrap();
    assert_eq!(names(&store), ["�[2J.save"]);
    assert_eq!(seed_of(&store, "�[2J.save"), 1);
}
