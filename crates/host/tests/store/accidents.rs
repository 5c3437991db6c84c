//! Kills, a full disk, a read-only folder and a second running copy.
//!
//! Each test starts this program again, to run only that test as the copy that the accident befalls.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tricade_core::hero::Action;
use tricade_host::Store;

use crate::{as_hero, files, level, play, store};

const FOLDER_VARIABLE: &str = "TRICADE_TEST_CHILD_FOLDER";

/// The store to work on, if this process is the child.
fn childs_store() -> Option<Store> {
    env::var_os(FOLDER_VARIABLE).map(Store::at)
}

fn this_program() -> Command {
    Command::new(env::current_exe().unwrap())
}

fn as_child(mut program: Command, test: &str, store: &Store) -> Command {
    program.args(["--exact", &format!("accidents::{test}"), "--nocapture"]);
    program
        .env(FOLDER_VARIABLE, store.folder())
        .stdout(Stdio::piped());
    program
}

#[track_caller]
fn assert_passes(child: Child) {
    let output = child.wait_with_output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(text.contains("1 passed"), "{text}");
}

fn saved_tick(store: &Store) -> u64 {
    as_hero(store.load("slot").unwrap()).game().tick()
}

/// `TRICADE_KILLS` sets how many.
#[test]
fn a_kill_during_saving_leaves_the_old_save_or_the_new() {
    if let Some(store) = childs_store() {
        let mut session = as_hero(store.load("slot").unwrap());
        loop {
            play(&mut session, [Action::Wait]);
            session.save("slot").unwrap();
            println!("saved {}", session.game().tick());
        }
    }
    let kills: u64 = env::var("TRICADE_KILLS").map_or(40, |kills| kills.parse().unwrap());
    let (_folder, store) = store();
    level(&store, 7).save("slot").unwrap();
    let drafts = || files(store.folder()).len() - 1;
    // On a fast disk few kills land inside a write. It goes on until one has.
    for kill in (0..kills + 2000).take_while(|&kill| kill < kills || drafts() == 0) {
        let mut child = as_child(
            this_program(),
            "a_kill_during_saving_leaves_the_old_save_or_the_new",
            &store,
        )
        .spawn()
        .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut confirmed =
            lines.filter_map(|line| line.unwrap().split_once("saved ")?.1.parse::<u64>().ok());
        let first = confirmed.next().unwrap();
        thread::sleep(Duration::from_micros(kill * 397 % 3000));
        child.kill().unwrap();
        child.wait().unwrap();

        let last = confirmed.last().unwrap_or(first);
        assert!((last..=last + 1).contains(&saved_tick(&store)));
        assert_eq!(store.saves().unwrap().len(), 1);
    }
    let drafts = drafts();
    println!("{drafts} of {kills} kills came between a draft's creation and its rename");
    assert!(drafts > 0);
}

#[test]
fn two_copies_lose_no_record_and_damage_no_save() {
    const GAMES: u32 = 25;
    if let Some(store) = childs_store() {
        for seed in 0..GAMES {
            let mut session = level(&store, seed.into());
            session.save("slot").unwrap();
            store.load("slot").unwrap();
            session.keep();
            play(&mut session, [Action::GiveUp]);
            assert_eq!(format!("{:?}", store.take_warnings()), "[]");
            store.last_replay().unwrap().unwrap().verify().unwrap();
        }
        return;
    }
    let (_folder, store) = store();
    let start = |_| {
        as_child(
            this_program(),
            "two_copies_lose_no_record_and_damage_no_save",
            &store,
        )
        .spawn()
        .unwrap()
    };
    [0, 1].map(start).into_iter().for_each(assert_passes);
    assert_eq!(store.records().unwrap()[0].played, 2 * GAMES);
    assert_eq!(store.saves().unwrap().len(), 1);
}

/// Every write must fail and be reported, the game must go on, and the old save must stay.
#[cfg(unix)]
fn play_without_a_disk(store: &Store, reason: &str) {
    let mut session = as_hero(store.load("slot").unwrap());
    play(&mut session, [Action::Dash]);
    let error = session.save("slot").unwrap_err().to_string();
    assert!(
        error.starts_with("cannot write") && error.contains(reason),
        "{error}"
    );
    session.keep();
    assert!(!store.take_warnings().is_empty());
    play(&mut session, [Action::Wait, Action::GiveUp]);
    assert!(session.verdict().is_some());
    store.rename("slot", "other").unwrap_err();
    assert_eq!(saved_tick(store), 0);
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_save() {
    if let Some(store) = childs_store() {
        return play_without_a_disk(&store, "too large");
    }
    let (_folder, store) = store();
    level(&store, 7).save("slot").unwrap();
    // A limit on file size fails a write part-way, as a full disk does, and needs no privilege.
    let mut limited = Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\""])
        .arg(env::current_exe().unwrap());
    assert_passes(
        as_child(
            limited,
            "a_write_that_runs_out_of_room_leaves_the_old_save",
            &store,
        )
        .spawn()
        .unwrap(),
    );
    assert_eq!(files(&store.folder().join("saves")).len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_leaves_the_old_save() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    if let Some(store) = childs_store() {
        return play_without_a_disk(&store, "permission is denied");
    }
    let (folder, store) = store();
    level(&store, 7).save("slot").unwrap();
    let mut paths = files(store.folder());
    paths.extend([
        folder.path().into(),
        store.folder().into(),
        store.folder().join("saves"),
    ]);
    let set_mode = |mode| {
        paths
            .iter()
            .for_each(|path| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap())
    };
    set_mode(0o555);
    // Permissions do not bind root, so there the child gives root up.
    let mut program = Command::new("/proc/self/exe");
    if fs::metadata(folder.path()).unwrap().uid() == 0 {
        program.uid(NOBODY);
    }
    assert_passes(
        as_child(program, "a_read_only_folder_leaves_the_old_save", &store)
            .spawn()
            .unwrap(),
    );
    set_mode(0o755);
}
