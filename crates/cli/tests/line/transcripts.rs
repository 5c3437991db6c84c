//! Snapshots of each game won and lost, word for word.
//!
//! A transcript's first line is the command line. After it, `> ` starts what is typed. When the
//! wording changes on purpose, run these tests with `TRICADE_UPDATE_SNAPSHOTS=1` and read the diff.

use std::{env, fs};

use crate::player::Player;

fn path(name: &str) -> String {
    let folder = env!("CARGO_MANIFEST_DIR");
    format!("{folder}/tests/line/transcripts/{name}.txt")
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// Plays ever longer starts of the script, to learn which output answers which line.
fn record(args: &str, script: &str) -> String {
    let mut transcript = format!(
        "$ tricade-cli {args}
"
    );
    let mut typed = String::new();
    let mut printed = Player::new().text(args, "");
    transcript += &printed;
    for line in script.lines() {
        typed += &format!(
            "{line}
"
        );
        let longer = Player::new().text(args, typed.as_str());
        let answer = longer.strip_prefix(&printed).unwrap();
        transcript += &format!(
            "> {line}
{answer}"
        );
        printed = longer;
    }
    transcript
}

/// What is typed in a transcript.
pub fn script(name: &str) -> String {
    let transcript = read(name);
    let typed = transcript
        .lines()
        .filter_map(|line| line.strip_prefix("> "));
    typed.map(|line| format!("{line}\n")).collect()
}

fn check(name: &str, status: &str) {
    let transcript = read(name);
    let (command, rest) = transcript.split_once('\n').unwrap();
    let args = command.trim_end().strip_prefix("$ tricade-cli ").unwrap();
    if env::var_os("TRICADE_UPDATE_SNAPSHOTS").is_some() {
        return fs::write(path(name), record(args, &script(name))).unwrap();
    }
    let expected: Vec<_> = rest
        .lines()
        .filter(|line| !line.starts_with("> "))
        .collect();
    let printed = Player::new().text(args, script(name));
    for (printed, expected) in printed.lines().zip(&expected) {
        assert_eq!(printed, *expected);
    }
    assert_eq!(printed.lines().count(), expected.len());
    assert_eq!(
        Player::new().last_answer(args, script(name))["status"],
        status
    );
}

#[test]
fn island_hero_is_lost() {
    check("hero-lost", "lost");
}

#[test]
fn matching_code_is_won() {
    check("matching-won", "won");
}

#[test]
fn matching_code_is_lost() {
    check("matching-lost", "lost");
}

#[test]
fn escape_room_is_won() {
    check("escape-won", "won");
}

#[test]
fn escape_room_is_lost() {
    check("escape-lost", "lost");
}
