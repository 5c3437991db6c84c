//! Files and paths that are not as this release would have made them.

use std::fs;

use serde_json::{Value, json};
use tricade_core::hero::HeroGame;
use tricade_core::{AnyGame, Game};

use crate::{files, level, store};

fn meadow_row(played: u32) -> Value {
    json!({
        "game": "hero", "mode": "Meadow 1", "place": 1, "rules": 1, "assisted": false,
        "best": {"distance": {"location": 122, "ticks": 2606, "orcs": 9}},
        "played": played, "won": 1, "streak": 0, "longest_streak": 1, "best_at": 123,
    })
}

#[test]
fn old_records_are_read_past_the_rows_and_fields_that_are_not_understood() {
    let mut other_game = meadow_row(5);
    other_game["game"] = json!("chess");
    let mut other_score = meadow_row(6);
    (other_score["rules"], other_score["best"]) = (json!(9), json!({"points": 5}));
    let file = |played| {
        let records = json!([other_game, other_score, 17, meadow_row(played)]);
        json!({"version": 1, "achievements": ["x"], "records": records})
    };
    let text = file(2).to_string();
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16,
        text.into_bytes(),
    ] {
        let (_folder, store) = store();
        let path = store.folder().join("records.json");
        fs::create_dir(store.folder()).unwrap();
        fs::write(&path, &bytes).unwrap();
        let played = Vec::from_iter(store.records().unwrap().iter().map(|it| it.played));
        assert_eq!(played, [2]);
        let warning = store.take_warnings()[0].to_string();
        assert!(
            warning.ends_with("3 rows of the records in records.json"),
            "{warning}"
        );
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_copied_file_and_a_save_of_the_same_name_are_two_rows_with_two_names() {
    let (_folder, store) = store();
    level(&store, 1).save("friend.save").unwrap();
    let copied = store.folder().join("saves/friend.save");
    let friends = HeroGame::new(Default::default(), 2_u64.into());
    fs::write(&copied, friends.to_bytes()).unwrap();
    let seed = |name| u64::from(store.load(name).unwrap().seed());
    let names = Vec::from_iter(store.saves().unwrap().into_iter().map(|save| save.name));
    assert_eq!(names, ["friend.save", "friend.save (2)"]);
    assert_eq!((seed("friend.save"), seed("friend.save (2)")), (1, 2));

    level(&store, 3).save_over("friend.save (2)").unwrap();
    assert_eq!((seed("friend.save"), seed("friend.save (2)")), (1, 3));
    store.delete("friend.save (2)").unwrap();
    assert!(!copied.exists() && seed("friend.save") == 1);
}

#[test]
fn renaming_changes_the_name_and_nothing_else_in_a_note() {
    let game = HeroGame::new(Default::default(), 2_u64.into());
    let ours = |name| format!("{{\"name\":\"{name}\",\"saved_at_ms\":5,\"medal\":[1]}}\nmore");
    let theirs =
        ["episode 42", "{\"name\":\"episode 42\"}", ""].map(|note| (note.into(), note.into()));
    for (before, after) in [(ours("old"), ours("Ä b"))].into_iter().chain(theirs) {
        let (_folder, store) = store();
        let saves = store.folder().join("saves");
        fs::create_dir_all(&saves).unwrap();
        fs::write(
            saves.join("in.save"),
            game.to_bytes_with_note(before.as_bytes()),
        )
        .unwrap();
        store.rename("in.save", "between").unwrap();
        store.rename("between", "Ä b").unwrap();

        assert_eq!(store.saves().unwrap()[0].name, "Ä b");
        let path = files(&saves).into_iter().max().unwrap();
        let bytes = fs::read(path).unwrap();
        assert_eq!(
            AnyGame::from_bytes_with_note(&bytes).unwrap().1,
            after.as_bytes()
        );
        store.delete("Ä b").unwrap();
        assert!(files(&saves).is_empty());
    }
}

#[test]
fn a_data_folder_that_is_a_file_is_called_one() {
    let (_folder, store) = store();
    fs::write(store.folder(), "").unwrap();
    let error = level(&store, 1).save("slot").unwrap_err().to_string();
    assert!(
        error.ends_with("data is a file, and must be a folder"),
        "{error}"
    );
}

#[test]
fn a_save_is_replaced_while_another_program_has_it_open() {
    let (_folder, store) = store();
    level(&store, 1).save("slot").unwrap();
    let _reader = fs::File::open(&files(store.folder())[0]).unwrap();
    level(&store, 2).save("slot").unwrap();
    assert_eq!(u64::from(store.load("slot").unwrap().seed()), 2);
}

#[cfg(unix)]
fn recording_into_a_pipe(store: &tricade_host::Store, path: &std::path::Path) -> u64 {
    use tricade_core::hero::Action;

    use crate::play;

    let made = std::process::Command::new("mkfifo").arg(path).status();
    assert!(made.unwrap().success());
    store.record_to(path).unwrap();
    let mut session = level(store, 7);
    play(&mut session, [Action::Dash]);
    session.keep();
    session.restart(None);
    play(&mut session, [Action::Dash, Action::Wait]);
    session.keep();
    session.game().checksum()
}

#[cfg(unix)]
#[test]
fn a_pipe_gets_one_whole_replay_at_the_end() {
    let (folder, store) = store();
    let pipe = folder.path().join("pipe");
    let checksum = recording_into_a_pipe(&store, &pipe);
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    store.close();
    let replay = tricade_core::Replay::from_bytes(&reader.join().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().checksum(), checksum);
}

#[cfg(unix)]
#[test]
fn a_pipe_with_no_reader_is_reported_and_hangs_nothing() {
    let (folder, store) = store();
    recording_into_a_pipe(&store, &folder.path().join("pipe"));
    store.close();
    assert_eq!(
        store.take_warnings()[0].cause(),
        "nothing is reading from this pipe"
    );
    assert!(store.has_lost_recording());
}
