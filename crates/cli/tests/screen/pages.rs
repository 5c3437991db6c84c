//! The pages that host's flow offers, through the real binary.

use tempfile::tempdir;
use tricade_host::{Control, Key, Store};

use crate::terminal::{ENTER, ESCAPE, LEFT, Terminal};

#[test]
fn the_decoder_takes_any_room_code_and_a_typed_master() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "");
    terminal
        .click("Escape Room")
        .click("More")
        .click("Decoder")
        .click("Type a master");
    terminal
        .see("Type a master code")
        .press("30-key\r")
        .see("2 digits");
    terminal
        .press(ESCAPE)
        .see("New master")
        .press(ENTER)
        .see("Type a master code");
    terminal
        .press("300-clock\r")
        .see("New master")
        .see("300-CLOCK");
    terminal
        .press("\x1b[200~zoo-415-clock\x1b[201~\r")
        .see("ZOO");
    terminal
        .see("+1, positive: go right")
        .see("it lets the team out");
}

#[test]
fn settings_and_keys_are_changed_at_once_and_kept() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7");
    terminal
        .see("Esc pause")
        .press("p")
        .click("Settings")
        .see("◄ 100% ►");
    terminal
        .press(LEFT)
        .see("◄  90% ►")
        .click("ASCII only")
        .see("* on");
    terminal.click("Keys").click("Reveal").see("Press a key");
    terminal.press("1").see("so Reveal cannot have it");
    terminal.press(ENTER).see("Press a key").press("V");
    terminal.press(&ESCAPE.repeat(3)).see("V reveal");

    let (settings, mistake) = Store::at(home.path()).settings();
    assert!(mistake.is_none() && settings.ascii);
    assert_eq!(settings.game_speed, 90);
    assert_eq!(settings.keys.get(Control::Reveal), [Key::Char('v')]);
}

#[test]
fn a_new_game_keeps_the_old_one_and_counts_no_loss() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    terminal
        .see("15 left")
        .press("1p")
        .click("Change mode")
        .click("Play");
    terminal
        .see("15 left")
        .press("12p")
        .click("Menu")
        .click("Unfinished");
    terminal
        .see("2 clicks")
        .click("1 click")
        .press(ENTER)
        .see("14 left");
    assert_eq!(Store::at(home.path()).records().unwrap(), []);
}

#[test]
fn giving_up_a_puzzle_shows_its_results_and_counts_a_loss() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "escape");
    assert!(!terminal.see("Searches left 3").text().contains("Seed"));
    terminal
        .press("1p")
        .click("Give up")
        .see("Give up?")
        .press("y");
    terminal.see("You gave up at room 1").see("Seed: ");
    let records = Store::at(home.path()).records().unwrap();
    assert_eq!((records[0].played, records[0].won), (1, 0));
}
