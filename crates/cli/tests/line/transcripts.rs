//! Each game won and lost, word for word.
//!
//! A transcript's first line is the command line. After it, `> ` starts what is typed.

use std::fs;

use crate::player::Player;

fn read(name: &str) -> String {
    let path = format!(
        "{}/tests/line/transcripts/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::read_to_string(path).unwrap()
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
