//! `--json`, as a program sees it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::player::Player;
use crate::transcripts::script;

#[test]
fn each_command_gets_one_object_at_once_with_the_shared_fields() {
    for (name, rules) in [("hero", 2), ("matching", 1), ("escape", 1)] {
        let player = Player::new();
        let mut game = player.converse(&format!("{name} --seed 18446744073709551615 --json"));
        let start = game.answer();
        assert_eq!(start["seed"], "18446744073709551615");
        assert!(u64::from_str_radix(start["checksum"].as_str().unwrap(), 16).is_ok());
        for command in [
            "help",
            "show",
            "save a",
            "saves",
            "load a",
            "\n# skipped\nshow",
            "quit",
        ] {
            let answer = game.ask(command);
            assert_eq!(answer.get("error"), None, "{command}");
            assert_eq!(
                ["game", "rules", "status", "events", "checksum"]
                    .map(|field| answer[field].clone()),
                [
                    json!(name),
                    json!(rules),
                    json!("playing"),
                    json!([]),
                    start["checksum"].clone()
                ]
            );
        }
        assert!(game.child.wait().unwrap().success());
    }
}

#[test]
fn the_secret_shows_for_240_ticks_and_after_the_end() {
    let answers = Player::new().answers("matching --seed 7", "reveal\nwait 239\nwait 1\n1\n2\n3");
    let shown: Vec<_> = answers
        .iter()
        .map(|answer| answer.to_string().contains("secret"))
        .collect();
    assert_eq!(shown, [false, true, true, false, false, false, true]);
    assert_eq!(answers[1]["secret"], json!(["down", "down", "down"]));
    assert_eq!(answers[6]["secret"], answers[6]["balls"]);
}

#[test]
fn input_is_still_read_after_the_game_is_over() {
    let answers = Player::new().answers("matching --seed 7", "1\n2\n3\n1\nnew 7\nquit\nshow");
    assert_eq!(answers.len(), 7);
    assert!(answers[4]["error"].is_string());
    assert_eq!(answers[5], answers[0]);
}

#[test]
fn a_seed_is_any_text_and_daily_is_the_date() {
    let player = Player::new();
    let seed = |args: &str, input: &str| {
        player.last_answer(args, input)["seed"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        seed("hero --seed Coconut", ""),
        seed("hero", "new  COCONUT ")
    );
    assert_eq!(seed("hero --seed DAILY", "").len(), "YYYYMMDD".len());
    assert_ne!(seed("hero --seed -1", ""), seed("hero --seed 1", ""));
}

fn collect_names(value: &Value, names: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_names(item, names)),
        Value::Object(fields) => {
            names.extend(fields.keys().cloned());
            names.extend(fields.get("type").and_then(Value::as_str).map(String::from));
            fields
                .values()
                .for_each(|field| collect_names(field, names));
        }
        _ => {}
    }
}

#[test]
fn every_field_and_event_that_play_produces_is_in_the_manual() {
    let player = Player::new();
    let mut answers = player.answers(
        "escape --seed 7",
        script("escape-won") + "save a\nsaves\nhelp",
    );
    answers.extend(player.answers("matching --seed 7", script("matching-lost")));
    for world in ["meadow", "ghostville", "underworld"] {
        let args = format!("hero --seed 7 --level 3 --helmet ninja --world {world}");
        answers.extend(player.answers(&args, player.text(&format!("solve {args}"), "")));
    }
    for world in tricade_core::hero::World::ALL {
        let args = format!("hero --seed 7 --level 3 --rules 2 --world {}", world.name());
        answers.extend(player.answers(&args, player.text(&format!("solve {args}"), "")));
    }
    for args in [
        "hero --seed 7 --endless",
        "matching --seed 7 --riddle hard",
        "escape --seed 7 --mystery easy",
        "escape --seed 7 --mystery hard",
    ] {
        let script = player.text(&format!("solve {args}"), "");
        answers.extend(player.answers(args, format!("hint\nhint\n{script}share")));
    }
    for args in [
        "records",
        "saves",
        "replay",
        "solve hero",
        "share",
        "today",
        "profile",
    ] {
        answers.extend(player.answers(args, ""));
    }
    let mut names = BTreeSet::new();
    collect_names(&Value::Array(answers), &mut names);
    assert!(names.len() > 200);
    assert!(
        ["blow_parried", "chest_chosen", "leg_started", "opening"]
            .iter()
            .all(|it| names.contains(*it))
    );
    let manual = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/command-line.md"
    ))
    .unwrap();
    names.retain(|name| !manual.contains(&format!("`{name}`")));
    assert_eq!(names, BTreeSet::new());
}
