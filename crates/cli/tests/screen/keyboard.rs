//! The kitty keyboard protocol, which tells a held key's repeats from presses.

use tempfile::tempdir;

use crate::terminal::{ENTER, ESCAPE, Terminal};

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
        .see("Press Space to start")
        .press(&[SPACE_REPEATS, SPACE_UP, QUESTION_MARK].concat())
        .see("How to play")
        .press(ESCAPE)
        .see("Space dash")
        .press(&[SPACE_REPEATS, SPACE_UP, ENTER, SPACE_DOWN].concat())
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
        assert!(!terminal.press("ps").see("Name:").marks_repeats());
        assert!(terminal.press("a\r").see("Space dash").marks_repeats());
        assert_eq!(end(&mut terminal).exit_status(), 0);
        assert!(terminal.is_as_it_was());
    }
}
