//! Terminals of other sizes, with fewer colours, or without Unicode.

use std::collections::BTreeSet;

use tempfile::tempdir;

use crate::terminal::Terminal;

/// Everything that the program sends while each game and the menu are shown.
fn output(flags: &str, variables: &[(&str, &str)]) -> String {
    let home = tempdir().unwrap();
    let show = |game: &str| {
        let mut terminal = Terminal::start_with(home.path(), &format!("{flags} {game}"), variables);
        terminal.see(if game.is_empty() {
            "Q quit"
        } else {
            "Esc pause"
        });
        String::from_utf8_lossy(&terminal.bytes).into_owned()
    };
    ["", "hero", "matching", "escape"].map(show).concat()
}

/// The first number of every code that sets a colour or a style.
fn style_codes(output: &str) -> BTreeSet<u32> {
    let codes = output.split("\x1b[").filter_map(|code| {
        let rest = code.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == ';');
        code.split([';', 'm'])
            .next()?
            .parse()
            .ok()
            .filter(|_| rest.starts_with('m'))
    });
    codes.collect()
}

#[test]
fn a_rich_terminal_gets_coloured_half_blocks() {
    let output = output("", &[("COLORTERM", "truecolor")]);
    assert!(output.contains("\x1b[38;2;") && output.contains('▄'));
}

#[test]
fn a_256_colour_terminal_gets_no_more() {
    let output = output("", &[("TERM", "xterm-256color")]);
    assert!(output.contains("\x1b[38;5;") && !output.contains("8;2;"));
}

#[test]
fn a_16_colour_terminal_gets_only_the_basic_codes() {
    let codes = style_codes(&output("", &[]));
    assert!(codes.len() > 10, "{codes:?}");
    assert!(
        codes
            .iter()
            .all(|code| matches!(code, 0 | 30..=37 | 39..=47 | 49 | 90..=97 | 100..=107))
    );
}

#[test]
fn no_color_means_no_colour() {
    let output = output("", &[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]);
    assert_eq!(style_codes(&output), BTreeSet::from([0]));
}

#[test]
fn ascii_mode_sends_nothing_else() {
    assert!(output("--ascii", &[]).is_ascii());
    assert!(output("", &[("LC_ALL", "C")]).is_ascii());
}

#[test]
fn it_follows_a_resize_and_waits_while_there_is_too_little_room() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "hero --seed 7");
    terminal.see("Press Space to dash");
    terminal
        .resize(50, 12)
        .see("More room, please.")
        .see("has 50x12");
    terminal
        .resize(120, 40)
        .see("Paused")
        .wait_until("hints on the last row", |terminal| {
            terminal
                .text()
                .lines()
                .nth(39)
                .is_some_and(|row| row.contains("Esc back"))
        });
}
