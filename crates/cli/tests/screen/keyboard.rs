//! Any keyboard works: layouts, modifiers, bindings, pastes, and the kitty keyboard protocol.

use tempfile::tempdir;

use crate::terminal::{ESCAPE, Terminal};

const SPACE_DOWN: &str = "\x1b[32u";
const SPACE_REPEATS: &str = "\x1b[32;1:2u";
const SPACE_UP: &str = "\x1b[32;1:3u";
const QUESTION_MARK: &str = "\x1b[47:63;2u";
const CONTROL_C: &str = "\x1b[99;5u";

#[test]
fn only_the_press_of_a_held_key_counts() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "hero --seed 7");
    // A repeat taken for a press would make the real press after it seem a repeat, with no dash.
    terminal
        .see("Press Space to dash")
        .press(&[SPACE_REPEATS, SPACE_UP, QUESTION_MARK].concat())
        .see("How to play")
        .press(ESCAPE)
        .see("Space dash")
        .press(&[SPACE_REPEATS, SPACE_UP, SPACE_DOWN].concat())
        .see("Location   1 ");
}

#[test]
fn it_is_on_only_while_the_hero_is_played_and_off_after_any_ending() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; 2] = [
        |terminal| terminal.press(CONTROL_C),
        |terminal| terminal.signal("TERM"),
    ];
    for end in endings {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::start(home.path(), "hero --seed 7");
        assert!(terminal.see("Space dash").marks_repeats());
        assert!(!terminal.press("ps\r").see("Name the save").marks_repeats());
        assert!(
            terminal
                .press("a\r")
                .see("Paused")
                .press(ESCAPE)
                .see("Space dash")
                .marks_repeats()
        );
        assert_eq!(end(&mut terminal).exit_status(), 0);
        assert!(terminal.is_as_it_was());
    }
}

#[test]
fn russian_letters_and_french_digits_do_what_their_keys_are_marked_with() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    terminal.see("15 left").press("&").see("14 left");
    terminal.press("к").see("Secret:").press("З").see("Paused");
    terminal
        .press("ы\r")
        .see("Name the save")
        .press("ы&")
        .see("> ы&_");
}

#[test]
fn a_key_with_alt_or_control_spends_nothing() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    terminal
        .see("15 left")
        .press("\x1b1\x1br\x1b\r\x1b[50;5u")
        .press("p")
        .see("Paused");
    assert!(
        !terminal
            .press(ESCAPE)
            .see("Esc pause")
            .see("15 left")
            .text()
            .contains("Secret")
    );
}

#[test]
fn the_bindings_are_obeyed_and_shown() {
    let home = tempdir().unwrap();
    let bindings = "[keys]\nreveal = \"F2\"\npause = \"x\"\ndash = \"j\"\n";
    std::fs::write(home.path().join("settings.toml"), bindings).unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    assert!(
        !terminal
            .see("F2 reveal")
            .press("rp1")
            .see("14 left")
            .text()
            .contains("Secret")
    );
    terminal
        .press("\x1bOQ")
        .see("Secret:")
        .press("x")
        .see("Paused");

    let mut terminal = Terminal::start(home.path(), "hero --seed 7");
    terminal
        .see("Press J to dash")
        .press("j")
        .see("Location   1 ");
}

#[test]
fn a_paste_that_arrives_as_keys_is_whole_and_spends_nothing() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "escape --seed 7");
    terminal.see("Searches left 3").press("TIME-415-HATCH\r");
    terminal.see("> TIME-415-HATCH_").see("Searches left 3");

    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    terminal
        .see("15 left")
        .press("RIVER-415\r")
        .press(ESCAPE)
        .see("Paused");
    assert!(
        !terminal
            .press(ESCAPE)
            .see("Esc pause")
            .see("15 left")
            .text()
            .contains("Secret")
    );
}

#[test]
fn one_control_c_ends_it_after_a_huge_paste() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "escape --seed 7");
    terminal
        .see("Searches left 3")
        .press(&("lorem ipsum ".repeat(330) + "\x03"));
    assert_eq!(terminal.exit_status(), 0);
}
