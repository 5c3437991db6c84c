//! The real binary, on a machine with no display.

// Elsewhere a process cannot be denied a display.
#![cfg(target_os = "linux")]

use std::process::{Command, Output};

fn run(args: &[&str]) -> (Option<i32>, String) {
    let home = tempfile::tempdir().unwrap();
    let Output {
        status,
        stdout,
        stderr,
    } = Command::new(env!("CARGO_BIN_EXE_tricade"))
        .args(args)
        .env("TRICADE_HOME", home.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert!(stdout.is_empty());
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
fn it_says_so_in_a_line_that_names_the_text_command() {
    let (status, message) = run(&[]);
    assert_eq!((status, message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("display") && message.contains("tricade-cli"));
}

#[test]
fn bad_data_exits_with_one_and_bad_usage_with_two() {
    let (status, message) = run(&["load", "nothing"]);
    assert!(
        status == Some(1) && message.contains("nothing"),
        "{message}"
    );
    assert_eq!(run(&["--size", "big"]).0, Some(2));
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for (args, flag) in [
        (&["hero", "--from", "50"][..], "--from"),
        (&["today", "--bot"], "--bot"),
    ] {
        let (status, message) = run(args);
        assert!(status == Some(2) && message.contains(flag), "{message}");
    }
}
